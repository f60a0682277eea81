#include "export/web_page.h"

#include <QColor>
#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>
#include <QRegularExpression>
#include <algorithm>
#include <array>
#include <utility>

#include "export/page_data.h"
#include "export/worksheet.h"
#include "language/wording.h"
#include "problems/problems.h"
#include "scene/tokens.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

QString pageSource(const QString& name) {
    QFile file(u":/page/"_s + name);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString variablesOf(const Theme& theme) {
    const Theme& board = theme.board();
    const auto colours =
        std::to_array<std::pair<const char*, QRgb>>({{"paper", theme.paper},
                                                     {"panel", theme.panel},
                                                     {"well", theme.well},
                                                     {"line", theme.line},
                                                     {"ink", theme.ink},
                                                     {"soft-ink", theme.softInk},
                                                     {"accent", theme.accent},
                                                     {"on-accent", theme.onAccent},
                                                     {"good", theme.good},
                                                     {"spotlight", theme.spotlight},
                                                     {"bad", theme.bad},
                                                     {"warning", theme.warning},
                                                     {"board-paper", board.paper},
                                                     {"board-ink", board.ink},
                                                     {"board-accent", board.accent},
                                                     {"board-bad", board.bad},
                                                     {"board-soft-ink", board.softInk},
                                                     {"loose", mix(board.paper, board.accent, 100)}});
    QString css;
    for (const auto& [name, colour] : colours) {
        css += u"--%1:%2;"_s.arg(QLatin1StringView(name), QColor(colour).name());
    }
    constexpr int shades = 64;  // as in board.js
    for (int shade = 0; shade < shades; ++shade) {
        css += u"--trail%1:%2;"_s.arg(shade).arg(
            QColor(board.trail[shade * Theme::trailShades / shades]).name());
    }
    return css;
}

QString tokensAsCss() {
    return u":root{--control-radius:%1px;--card-radius:%2px;%3}\n@media screen and (prefers-color-scheme:dark){:root{%4}}\n"_s
        .arg(token::controlRadius)
        .arg(token::cardRadius)
        .arg(variablesOf(Theme::light()), variablesOf(Theme::dark()));
}

/// In one pass, so that what a user typed is never taken for a blank.
QString filledIn(const QString& form, const QHash<QString, QString>& values) {
    static const QRegularExpression blank(u"\\{\\{(\\w+)\\}\\}"_s);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : blank.globalMatch(form)) {
        text += form.mid(done, match.capturedStart() - done) + values[match.captured(1)];
        done = match.capturedEnd();
    }
    return text + form.mid(done);
}

/// The slides of a hard puzzle are many and much alike, so they are deflated. The questions are not, so that
/// an older browser can still play them.
std::optional<QString> packedAnswers(const WebPage& page, SvgShapes& shapes, const SolveOptions& options) {
    QJsonArray answers;
    for (int index = 0; const Problem& problem : page.cases) {
        const ExhibitPointer solution = exhibitFor(problem, view::Solution(), options);
        const Result<DeckPointer> deck = deckFor(*solution, options);
        if (!deck || options.progress->cancelled()) {
            return std::nullopt;
        }
        page.onCase(index, *solution);
        answers << answerData(solution, **deck, shapes);
        options.progress->report(++index / static_cast<double>(page.cases.size()));
    }
    const QJsonObject all{{u"answers"_s, answers}, {u"shapes"_s, shapes.all()}};
    // Qt puts the length before zlib's bytes.
    return QString::fromLatin1(
        qCompress(QJsonDocument(all).toJson(QJsonDocument::Compact)).mid(4).toBase64());
}

QByteArray htmlOf(const WebPage& page, QJsonObject data, const SvgShapes& shapes) {
    const QJsonObject words = pageWords();
    data[u"words"] = words;
    const QByteArray identity = QJsonDocument(data).toJson(QJsonDocument::Compact) + page.title.toUtf8();
    data[u"id"] =
        QString::fromLatin1(QCryptographicHash::hash(identity, QCryptographicHash::Sha256).toHex().left(16));

    const Message usualTitle =
        page.cases.size() == 1 ? titleOf(page.cases.front()) : Message::tr("Walks that cover a grid");
    QHash<QString, QString> values{
        {u"title"_s, (page.title.isEmpty() ? toText(usualTitle) : page.title).toHtmlEscaped()},
        {u"instructions"_s, page.instructions.toHtmlEscaped()},
        {u"style"_s, tokensAsCss() + pageSource(u"page.css"_s) + shapes.styleSheet()},
        // Only these two can end a script or change how its end is found.
        {u"data"_s, QString::fromUtf8(QJsonDocument(data)
                                          .toJson(QJsonDocument::Compact)
                                          .replace("</", "<\\/")
                                          .replace("<!", "<\\u0021"))}};
    for (const QString& name : {u"rules.js"_s, u"board.js"_s, u"play.js"_s, u"page.js"_s}) {
        values[u"script"_s] += pageSource(name);
    }
    for (const QString& name : words.keys()) {
        values[name] = words[name].toString().toHtmlEscaped();
    }
    return filledIn(pageSource(u"page.html"_s), values).toUtf8();
}

}  // namespace

Message WebPage::contents() const {
    return (hasAnswers
                ? Message::tr("%1 {board|boards} to play, with every answer and lesson. Anyone who has the "
                              "file can see them.")
                : Message::tr("%1 {board|boards} to play. No answer or verdict is anywhere in the file."))
        .with(std::ssize(cases));
}

std::optional<Error> refusalOf(const WebPage& page) {
    if (page.cases.size() > Worksheet::mostCases) {
        return Error{Message::tr("A web page holds at most %1 cases.").with(Worksheet::mostCases)};
    }
    for (Count number = 1; const Problem& problem : page.cases) {
        // A route on a map is only watched, so its cells need not suit a finger.
        const int longest = problem.terrain.map() != nullptr ? 200 : Worksheet::longestSide;
        if (std::max(problem.board().rows, problem.board().columns) > longest) {
            const Message limit = Message::tr("On a web page a side may be at most %1 cells.").with(longest);
            return Error{page.cases.size() == 1 ? limit : Message::tr("Case %1: %2").with(number, limit)};
        }
        ++number;
    }
    return std::nullopt;
}

std::optional<Error> exportPage(const WebPage& page, const Destination& destination,
                                const SolveOptions& options) {
    if (std::optional<Error> refusal = refusalOf(page)) {
        return refusal;
    }
    return writeAtomically(destination, *options.progress, [&](QIODevice& file) {
        SvgShapes shapes;
        QJsonArray cases;
        for (const Problem& problem : page.cases) {
            cases << questionData(problem, shapes);
        }
        QJsonObject data{{u"cases"_s, cases}, {u"shapes"_s, shapes.all()}};
        if (page.hasAnswers) {
            const std::optional<QString> answers = packedAnswers(page, shapes, options);
            if (!answers) {
                return false;
            }
            data[u"packedAnswers"] = *answers;
            data[u"opensOnLesson"] = page.opensOnLesson;
        }
        const QByteArray html = htmlOf(page, data, shapes);
        return file.write(html) == html.size();
    });
}

}  // namespace gw
