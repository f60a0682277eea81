#include "storage/map_file.h"

#include <QDir>
#include <QFile>
#include <limits>

#include "language/wording.h"
#include "map/edges.h"
#include "map/laying.h"
#include "map/units.h"
#include "storage/map_settings.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// ROS often saves a whole path, which is wrong once the two files have been copied off the robot.
QFileInfo pictureOf(const MapSettings& settings, const QDir& folder) {
    const QFileInfo named(folder, settings.image);
    const QFileInfo beside(folder, QString(settings.image).replace(u'\\', u'/').section(u'/', -1));
    return named.exists() || !beside.exists() ? named : beside;
}

/// `groundOf` is given a pixel's grey, and whether it is opaque.
template <typename GroundOf>
Grid<Ground> pixelsIn(const QImage& picture, const GroundOf& groundOf) {
    std::array<Ground, 512> grounds{};
    for (int index = 0; index < std::ssize(grounds); ++index) {
        grounds[index] = groundOf(index % 256, index < 256);
    }
    const QImage colours = picture.convertToFormat(QImage::Format_ARGB32);
    std::vector<Grid<Ground>::Row> rows(picture.height(), Grid<Ground>::Row(picture.width()));
    for (int y = 0; y < colours.height(); ++y) {
        std::ranges::transform(lineOf(colours, y), rows[y].begin(), [&](QRgb pixel) {
            // Nav2 takes a colour's brightness, and its earlier releases the mean. Both must call it free.
            const int brightness =
                ((299 * qRed(pixel)) + (587 * qGreen(pixel)) + (114 * qBlue(pixel)) + 500) / 1'000;
            const int mean = (qRed(pixel) + qGreen(pixel) + qBlue(pixel)) / 3;
            const std::span byGrey = std::span(grounds).subspan(qAlpha(pixel) == 255 ? 0 : 256);
            return byGrey[byGrey[brightness] == Ground::Free ? mean : brightness];
        });
    }
    return Grid<Ground>(std::move(rows));
}

/// The window has no other place in which to set the width, so it opens on one that fits.
Result<Problem> layForAnyRobot(RobotMap map, const Error& failure, std::vector<Message>& remarks,
                               const Progress& progress) {
    const Robot asked = map.robot;
    for (const double times : {0.5, 0.2, 2.0, 5.0, 20.0}) {
        map.robot.width = std::clamp(asked.width * times, leastRobot.width, mostRobot.width);
        map.robot.margin = asked.margin * std::min(times, 1.0);
        if (Result<Problem> problem = layGrid(map, progress)) {
            remarks.push_back(
                joined(failure.message(),
                       Message::tr("So the width is set to %1 m.").with(decimal(map.robot.width))));
            return problem;
        }
    }
    return failure;
}

Result<Opened> routeOn(const MapPicture& picture, const OpenRequest& request, Progress& progress) {
    const MapRequest& asked = request.map;
    if (asked.clashes) {
        return Error{Message::tr(
            "A robot's map gives the quickest route from its dock, so options such as --goal, --start and "
            "--turn-cost do not apply.")};
    }
    const RobotMap map{.picture = picture,
                       .robot = asked.robot,
                       .angle = angleOfWalls(picture, progress),
                       .dock = asked.dock};
    std::vector<Message> remarks;
    Result<Problem> problem = layGrid(map, progress);
    if (!problem && request.mayAsk && !asked.isGiven) {
        problem = layForAnyRobot(map, problem.error(), remarks, progress);
    }
    if (!problem) {
        return problem.error();
    }
    return Opened{.state = stateOf({problem->with(withEffort(problem->task, request.read.wish.effort))}),
                  .step = std::numeric_limits<Step>::max(),
                  .remarks = remarks};
}

}  // namespace

Result<Opened> openMapSettings(QIODevice& yaml, const OpenRequest& request, Progress& progress) {
    const Result<MapSettings> settings = readMapSettings(yaml);
    if (!settings) {
        return settings.error();
    }
    const QFileInfo own(request.input.path);
    const QFileInfo named = pictureOf(*settings, own.dir());
    const Input input = Input::file(named.absoluteFilePath());
    if (!named.isFile()) {
        return Error{Message::tr("Its picture, %1, is missing. It was looked for at %2.")
                         .with(verbatim(settings->image), verbatim(QDir::toNativeSeparators(input.path)))};
    }
    MapPicture picture = settings->frame;
    {
        auto file = input.open();
        const Result<QImage> image = file ? decodePicture(**file, Upright::AsStored) : file.error();
        if (!image) {
            return input.named(image.error(), progress);
        }
        picture.pixels = pixelsIn(*image, std::bind_front(&MapSettings::groundOf, *settings));
    }
    picture.name = (own.isFile() ? own : named).fileName().toStdString();
    Result<Opened> opened = routeOn(picture, request, progress);
    if (opened) {
        opened->state.sources << input.asSources() << request.input.asSources();
    }
    if (opened && named != QFileInfo(own.dir(), settings->image)) {
        opened->remarks.push_back(
            Message::tr("%1 is missing, so the picture of that name beside it was read.")
                .with(verbatim(settings->image)));
    }
    return opened;
}

Result<QString> settingsBeside(const QString& picturePath) {
    constexpr qsizetype mostFiles = 2'000;
    const QFileInfo picture(picturePath);
    const QDir folder = picture.dir();
    QStringList found;
    for (const QFileInfo& info :
         picture.isFile() ? folder.entryInfoList({u"*.yaml"_s, u"*.yml"_s}, QDir::Files).mid(0, mostFiles)
                          : QFileInfoList()) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly)) {
            continue;
        }
        // A bad file that speaks of the picture is reported, and not passed over.
        const Result<MapSettings> settings = readMapSettings(file);
        if (settings ? pictureOf(*settings, folder) == picture
                     : info.completeBaseName() == picture.completeBaseName() && file.reset() &&
                           file.read(4'096).contains(picture.fileName().toUtf8())) {
            found << info.fileName();
        }
    }
    if (found.size() > 1) {
        return Error{Message::tr("Both %1 and %2 describe this picture. Open the one that you mean.")
                         .with(verbatim(found[0]), verbatim(found[1]))};
    }
    return found.isEmpty() ? QString() : folder.filePath(found.front());
}

Result<Opened> openBareMap(const QImage& grey, const OpenRequest& request, Progress& progress) {
    const auto groundOf = [scale = *request.scale](int level, bool /*isOpaque*/) {
        return scale.isFree(level) ? Ground::Free : (level < 128 ? Ground::Occupied : Ground::Unknown);
    };
    return routeOn({.pixels = pixelsIn(grey, groundOf),
                    .resolution = *request.map.resolution,
                    .name = QFileInfo(request.input.path).fileName().toStdString()},
                   request, progress);
}

}  // namespace gw
