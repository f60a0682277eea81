#include "storage/opening.h"

#include <QFileInfo>
#include <QStringDecoder>

#include "document/wording.h"
#include "storage/saved_file.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

/// Editors on Windows add a byte order mark, or save UTF-16.
QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding).decode(bytes)).toUtf8() : bytes;
}

Result<Opened> readSaved(QIODevice& device, const OpenRequest& request, Progress& progress) {
    if (!request.tryOtherKinds && (request.read.loop || request.read.start || request.read.end)) {
        return Error{Message::tr(
            "A Gridwalk file holds its whole problem, so --loop, --start and --end do not apply.")};
    }
    // The largest coaster, packed, takes under 90 MB.
    constexpr qint64 mostMegabytes = 128;
    constexpr qint64 mostBytes = mostMegabytes << 20;
    QByteArray json;
    for (QByteArray piece = device.read(1 << 20); !piece.isEmpty(); piece = device.read(1 << 20)) {
        if (json.size() > mostBytes || device.size() > mostBytes) {
            return Error{Message::tr("A Gridwalk file is never larger than %1 MB.").with(mostMegabytes)};
        }
        json += piece;
    }
    Result<SavedWork> saved = decodeSavedFile(asUtf8(json), progress);
    if (!saved) {
        return saved.error();
    }
    const QFileInfo file(request.input.path);
    return Opened{std::move(saved->work), file.isFile() ? file.absoluteFilePath() : QString(), saved->step};
}

Result<Opened> readAs(ProblemKind kind, QIODevice& device, const ReadOptions& options, Progress& progress) {
    DeviceSource source(device, progress);
    auto problems = readProblems(kind, source, options);
    if (!problems) {
        return problems.error();
    }
    return Opened{workOn(std::move(*problems))};
}

/// The robot's three problems are one panel, so bad text pasted there may have been meant for any of them.
ProblemKind kindItLooksLike(const QByteArray& beginning, ProblemKind asked) {
    if (asked == ProblemKind::Coaster || asked == ProblemKind::King) {
        return asked;
    }
    for (const QByteArray& line : asUtf8(beginning).split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if ((words.size() == 4 || words.size() == 6) && QChar::fromLatin1(words.front().front()).isDigit()) {
            return words.size() == 4 ? ProblemKind::Robot : ProblemKind::Route;
        }
        if (line.contains("..") && !line.trimmed().contains(' ')) {
            return ProblemKind::Floor;
        }
    }
    return asked;
}

Result<Opened> readJudgeInput(QIODevice& device, const OpenRequest& request, Progress& progress) {
    const ProblemKind likely = kindItLooksLike(device.peek(256), request.kind);
    Result<Opened> asked = readAs(request.kind, device, request.read, progress);
    if (asked || !request.tryOtherKinds || device.isSequential()) {
        return asked;
    }
    std::vector<Opened> fits;
    // Four numbers that suit a king nearly always suit the robot too, which comes first.
    bool fitsRobot = false;
    for (const ProblemKind kind : allProblemKinds) {
        // A floor with an end of its own is no loop, so the asked kind gets a try without one.
        const ReadOptions options{.loop = request.read.loop && kind == ProblemKind::Robot};
        const bool tried = kind == request.kind && options.loop == request.read.loop;
        if (tried || (kind == ProblemKind::King && fitsRobot) || !device.reset()) {
            continue;
        }
        if (Result<Opened> other = readAs(kind, device, options, progress)) {
            fitsRobot = fitsRobot || kind == ProblemKind::Robot;
            fits.push_back(std::move(*other));
        } else if (kind == likely) {
            asked = std::move(other);
        }
    }
    return fits.size() == 1 ? std::move(fits.front()) : asked;
}

Result<Opened> readInput(const OpenRequest& request, Progress& progress) {
    const Input& input = request.input;
    auto device = input.open();
    if (!device) {
        return device.error();
    }
    const bool saved = input.path.endsWith(u".gridwalk", Qt::CaseInsensitive) ||
                       asUtf8((*device)->peek(256)).trimmed().startsWith('{');
    Result<Opened> opened = (saved ? readSaved : readJudgeInput)(**device, request, progress);
    return opened ? opened : input.named(opened.error(), progress);
}

}  // namespace

Result<Opened> openInput(const OpenRequest& request, Progress& progress) {
    Result<Opened> opened = readInput(request, progress);
    if (!opened) {
        return opened;
    }
    Work& work = opened->work;
    if (request.answer) {
        Result<Work> checked = checkOutput(work, *request.answer, {.progress = &progress});
        if (!checked) {
            return checked.error();
        }
        work = std::move(*checked);
        opened->step.reset();
    }
    const int caseCount = std::max(work.cases.size(), 1);
    if (request.caseNumber > caseCount) {
        return Error{Message::tr("There is no case %1: the input holds %2 {case|cases}.")
                         .with(*request.caseNumber, caseCount)};
    }
    if (request.caseNumber && caseCount > 1) {
        work = workOnCase(work.cases, *request.caseNumber - 1);
    }
    opened->step = request.step ? request.step : opened->step;
    return opened;
}

Result<Work> checkOutput(const Work& work, const Input& output, const SolveOptions& options) {
    auto device = output.open();
    if (!device) {
        return device.error();
    }
    Progress& progress = *options.progress;
    DeviceSource source(**device, progress);
    Result<Work> checked = withAnswer(work, source, options);
    return checked ? checked : output.named(checked.error(), progress);
}

QString numbersOf(const Problem& problem) {
    const Rules rules = rulesOf(problem);
    QString numbers = u"%1 %2"_s.arg(rules.board.rows).arg(rules.board.columns);
    for (const std::optional<Cell> cell : {rules.kingMoves ? std::nullopt : rules.start, rules.end}) {
        if (cell) {
            numbers += u" %1 %2"_s.arg(cell->row).arg(cell->column);
        }
    }
    return numbers;
}

std::optional<QString> commandFor(const Problem& problem) {
    const Rules rules = rulesOf(problem);
    // No judge asks a king to end where it starts, so that is not an input.
    const bool kingStays = rules.kingMoves && rules.end == rules.start && rules.board.cellCount() > 1;
    if (!rules.plan.empty() || !rules.joy.empty() || kingStays) {
        return std::nullopt;
    }
    const QString kind = keyText(kindOf(problem));
    return u"gridwalk "_s +
           (kindOf(problem) == ProblemKind::Robot ? QString() : u"--problem %1 "_s.arg(kind)) +
           numbersOf(problem) + (rules.loop ? u" --loop"_s : QString());
}

}  // namespace gw
