#include "storage/reading.h"

#include <QFileInfo>
#include <string>

#include "formats/any_problem.h"
#include "formats/input_formats.h"
#include "formats/inputs.h"
#include "storage/map_file.h"
#include "storage/saved_file.h"

namespace gw {
namespace {

Result<Opened> readSaved(QIODevice& device, const OpenRequest& request, Progress& progress) {
    if (request.map.isGiven) {
        return Error{Message::tr("A Gridwalk file holds its own robot and dock. Change them in the window.")};
    }
    if (!request.optionsAreHints &&
        (!request.read.legend.empty() || request.read.numbers || request.read.loop || request.read.start ||
         request.read.end || !request.read.wish.isUsual())) {
        return Error{
            Message::tr("A Gridwalk file holds its whole problem, so options such as --loop, --start and "
                        "--goal do not apply.")};
    }
    const QFileInfo file(request.input.path);
    const FileLink link{file.isFile() ? file.absoluteFilePath() : QString()};
    Result<SavedState> saved = readSavedFile(device, *link.fingerprint, progress);
    if (!saved) {
        return saved.error();
    }
    return Opened{.state = std::move(saved->state), .file = link, .step = saved->step, .known = saved->known};
}

Result<Opened> readText(QIODevice& device, std::string_view opening, const OpenRequest& request,
                        Progress& progress) {
    DeviceSource source(device, progress);
    // A file says itself whether it is a loop, whatever the window shows.
    const bool dropsHints = request.optionsAreHints && !request.input.path.isEmpty();
    Result<Fitted> fitted = readAsAnyProblem({.opening = opening,
                                              .fromStart = [&]() -> ByteSource& {
                                                  if (!device.isSequential()) {
                                                      device.reset();
                                                  }
                                                  return source;
                                              },
                                              .isReadOnce = device.isSequential(),
                                              .asked = request.format,
                                              .tryOtherFormats = request.tryOtherFormats,
                                              .optionsAreHints = request.optionsAreHints,
                                              .mayAsk = request.mayAsk},
                                             dropsHints ? ReadOptions() : request.read);
    if (!fitted) {
        return fitted.error();
    }
    if (fitted->question) {
        return Opened{.unclear = Unclear{.table = std::move(fitted->question), .alsoFits = fitted->alsoFits}};
    }
    const bool isOwnList = fitted->format == nullptr && fitted->problems.size() > 1;
    if (isOwnList && fitted->problems.size() > CaseList::mostToEdit) {
        return Error{Message::tr("A list that is edited holds at most %1 cases.").with(CaseList::mostToEdit)};
    }

    Opened opened{.state = stateOf(std::move(fitted->problems), fitted->format),
                  .remarks = std::move(fitted->remarks)};
    opened.state.cases.isEdited = isOwnList;
    return opened;
}

Result<Opened> readAsPicture(QIODevice& device, const OpenRequest& request, Progress& progress) {
    const Result<QImage> picture = readPicture(device);
    if (!picture) {
        return picture.error();
    }
    if (!request.scale) {
        return request.mayAsk
                   ? Result(Opened{.unclear = Unclear{*picture}})
                   : Error{Message::tr(
                         "This is a picture. Say with --cell-pixels how many pixels wide a cell is.")};
    }
    if (request.map.resolution) {
        return openBareMap(*picture, request, progress);
    }
    std::vector<Message> remarks;
    const Result<Problem> floor = floorOfPicture(
        pixelsOf(*picture), *request.scale, [&](Message remark) { remarks.push_back(std::move(remark)); });
    Result<Problems> problems = floor ? withOptions(*floor, request.read) : floor.error();
    problems = problems ? withWish(*problems, request.read.wish) : problems;
    return problems ? Result(Opened{.state = stateOf(*problems, &floorFormat()), .remarks = remarks})
                    : problems.error();
}

bool hasYamlName(const QString& path) {
    return path.endsWith(u".yaml", Qt::CaseInsensitive) || path.endsWith(u".yml", Qt::CaseInsensitive);
}

}  // namespace

Result<Opened> readInput(const OpenRequest& request, Progress& progress) {
    const Input& input = request.input;
    auto device = input.open();
    if (!device) {
        return device.error();
    }
    const QByteArray bytes = (*device)->peek(TextInput::openingBytes);
    const std::string opening = asUtf8({bytes.data(), static_cast<std::size_t>(bytes.size())});
    const InputKind format = inputFormatOf(opening).id;
    const bool saved = format == InputKind::Saved || input.path.endsWith(u".gridwalk", Qt::CaseInsensitive);
    // A PGM's header may be laid out as a judge's input could be, under the title "P2".
    const bool picture = format == InputKind::Picture ||
                         ((opening.starts_with("P2") || opening.starts_with("P5")) &&
                          (request.scale || input.path.endsWith(u".pgm", Qt::CaseInsensitive)));
    if (request.scale && !picture) {
        return input.named(
            {Message::tr("--cell-pixels is for a PNG, JPEG, PGM or BMP picture, and this is none.")},
            progress);
    }
    const Result<QString> settings = picture && !request.scale ? settingsBeside(input.path) : QString();
    if (!settings) {
        return input.named(settings.error(), progress);
    }
    if (!settings->isEmpty()) {
        OpenRequest ofSettings = request;
        ofSettings.input = Input::file(*settings);
        return readInput(ofSettings, progress);
    }
    const bool map = !saved && (format == InputKind::RobotMap || hasYamlName(input.path));
    const auto read = [&]() -> Result<Opened> {
        if (picture) {
            return readAsPicture(**device, request, progress);
        }
        if (map) {
            return openMapSettings(**device, request, progress);
        }
        if (request.map.isGiven && !saved) {
            return Error{
                Message::tr("Options such as --robot-width and --dock are for a robot's map or a picture.")};
        }
        return saved ? readSaved(**device, request, progress)
                     : readText(**device, opening, request, progress);
    };
    const Result<Opened> opened = read();
    return opened ? opened : input.named(opened.error(), progress);
}

}  // namespace gw
