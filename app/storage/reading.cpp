#include "storage/reading.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <string>

#include "language/wording.h"
#include "model/size_limits.h"
#include "problems/shared/case_text.h"
#include "storage/saved_file.h"
#include "text/file_kinds.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QByteArray asUtf8(const QByteArray& bytes) {
    return QByteArray::fromStdString(gw::asUtf8({bytes.data(), static_cast<std::size_t>(bytes.size())}));
}

/// A program's list may begin with a brace too, but has no key of ours.
bool beginsAsSavedFile(QIODevice& device) {
    static const QRegularExpression ownKey(uR"re("(format|version|problem|kind)"\s*:)re"_s);
    const QString beginning = QString::fromUtf8(asUtf8(device.peek(64 * 1'024))).trimmed();
    return beginning.startsWith(u'{') && beginning.contains(ownKey);
}

Result<Opened> readSaved(QIODevice& device, const OpenRequest& request, Progress& progress) {
    if (!request.optionsAreHints && (!request.read.legend.empty() || request.read.loop ||
                                     request.read.start || request.read.end || request.read.wish != Wish())) {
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

Result<Opened> readAs(const ProblemKind& kind, QIODevice& device, const ReadOptions& options,
                      Progress& progress) {
    DeviceSource source(device, progress);
    auto problems = readProblems(kind, source, options);
    if (!problems) {
        return problems.error();
    }
    return Opened{stateOf(std::move(*problems))};
}

/// A family of problems is one panel, so bad text pasted there may have been meant for any of them.
const ProblemKind* kindItLooksLike(const QByteArray& beginning, const ProblemKind& asked) {
    for (const QByteArray& line : asUtf8(beginning).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        const bool isNumbers = words.size() > 1 && QChar::fromLatin1(words.front().front()).isDigit();
        for (const ProblemKind* kind : allKinds()) {
            const bool isDrawing = kind->givens.table == Table::Tiles && words.size() == 1 &&
                                   (line.contains("..") || line.contains("/p?"));
            const bool isMap = kind->givens.table == Table::Tiles && line.startsWith("type ");
            if (&kind->family() == &asked.family() &&
                (isDrawing || isMap || (isNumbers && words.size() == numbersInCase(*kind)))) {
                return kind;
            }
        }
    }
    return &asked;
}

/// A table of a few unknown symbols. Lines of a robot's or a route's numbers are not one, however wrong, and
/// neither is a table of joy.
std::optional<SymbolTable> tableToAskAbout(QIODevice& device, Progress& progress) {
    DeviceSource source(device, progress);
    TextInput input(source);
    Result<SymbolTable> table =
        device.reset() ? input.unlessFailed(readSymbolTable(input, limits::floorSide)) : Error{};
    if (!table || table->symbols.size() > 6 || std::min(table->board().rows, table->board().columns) < 2) {
        return std::nullopt;
    }
    const auto isUnknown = [](const SymbolTable::Symbol& symbol) { return !meaningOf(symbol.text, {}); };
    const auto isPositive = [](const SymbolTable::Symbol& symbol) {
        return QByteArray::fromStdString(symbol.text).toInt() > 0;
    };
    const auto beginsWithSides = [&](const auto& row) {
        return (row.size() == 4 || row.size() == 6) && isPositive(table->symbols[row[0]]) &&
               isPositive(table->symbols[row[1]]);
    };
    const bool isFloor = std::ranges::any_of(table->symbols, isUnknown) &&
                         !std::ranges::all_of(table->symbols, isPositive) &&
                         !std::ranges::all_of(table->rows, beginsWithSides) &&
                         3 * std::ranges::max(table->symbols, {}, &SymbolTable::Symbol::count).count >
                             table->board().cellCount();
    return isFloor ? std::optional(std::move(*table)) : std::nullopt;
}

Result<Opened> readJudgeInput(QIODevice& device, const OpenRequest& request, Progress& progress) {
    const ProblemKind* const likely = kindItLooksLike(device.peek(256), *request.kind);
    // A pipe can be read only once.
    const bool trustsLooks =
        request.tryOtherKinds && device.isSequential() && likely->givens.table == Table::Tiles;
    Result<Opened> asked = readAs(trustsLooks ? *likely : *request.kind, device, request.read, progress);
    const bool mayNeedLegend = request.mayAsk && request.kind == &floorKind() && request.read.legend.empty();
    if (asked || !(request.tryOtherKinds || mayNeedLegend) || device.isSequential()) {
        return asked;
    }
    std::vector<Opened> fits;
    // Numbers that suit one problem nearly always suit a later one with as many to a case.
    int widthThatFits = -1;
    for (const ProblemKind* kind : allKinds()) {
        // A floor with an end of its own is no loop, so the asked kind gets a try without one.
        const ReadOptions hints{.loop = request.read.loop && kind->givens.loop &&
                                        kind->givens.end == Given::Never};
        const ReadOptions& options = request.optionsAreHints ? hints : request.read;
        const bool tried = kind == request.kind && options.loop == request.read.loop;
        if (!request.tryOtherKinds || tried || numbersInCase(*kind) == widthThatFits || !device.reset()) {
            continue;
        }
        if (Result<Opened> other = readAs(*kind, device, options, progress)) {
            widthThatFits = numbersInCase(*kind) > 0 ? numbersInCase(*kind) : widthThatFits;
            fits.push_back(std::move(*other));
        } else if (kind == likely) {
            asked = std::move(other);
        }
    }
    if (std::optional<SymbolTable> table = tableToAskAbout(device, progress);
        table && (fits.empty() || fits[0].state.draft.problem.kind != &floorKind())) {
        if (request.mayAsk) {
            return Opened{.unclear = Unclear{
                              .table = std::move(table),
                              .alsoFits = fits.size() == 1 ? fits[0].state.draft.problem.kind : nullptr}};
        }
        return floorOfSymbols(*table, {}).error();
    }
    return fits.size() == 1 ? std::move(fits.front()) : asked;
}

Result<Opened> readAsPicture(QIODevice& device, const OpenRequest& request, Progress& /*progress*/) {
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
    const Result<FloorProblem> floor = floorOfPicture(pixelsOf(*picture), *request.scale);
    Result<Problems> problems = floor ? withOptions(*floor, request.read) : floor.error();
    problems = problems ? withWish(*problems, request.read.wish) : problems;
    return problems ? Result(Opened{stateOf(*problems)}) : problems.error();
}

}  // namespace

Result<Opened> readInput(const OpenRequest& request, Progress& progress) {
    const Input& input = request.input;
    auto device = input.open();
    if (!device) {
        return device.error();
    }
    const bool saved = input.path.endsWith(u".gridwalk", Qt::CaseInsensitive) || beginsAsSavedFile(**device);
    // A title such as "P2" above a judge's input is no picture.
    const QByteArray bytes = (*device)->peek(256);
    const bool picture =
        isPicture({bytes.data(), static_cast<std::size_t>(bytes.size())}) &&
        (!bytes.startsWith('P') || request.scale || input.path.endsWith(u".pgm", Qt::CaseInsensitive));
    if (request.scale && !picture) {
        return input.named(
            {Message::tr("--cell-pixels is for a PNG, JPEG, PGM or BMP picture, and this is none.")},
            progress);
    }
    Result<Opened> opened =
        (picture ? readAsPicture : (saved ? readSaved : readJudgeInput))(**device, request, progress);
    return opened ? opened : input.named(opened.error(), progress);
}

}  // namespace gw
