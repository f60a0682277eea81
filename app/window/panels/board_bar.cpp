#include "window/panels/board_bar.h"

#include <QBoxLayout>
#include <QTimer>

#include "exhibit/readings.h"
#include "lesson/puzzle_play.h"
#include "scene/tokens.h"
#include "window/widgets/controls.h"
#include "window/widgets/one_line.h"
#include "window/widgets/segments.h"

namespace gw {

QWidget* makeBoardBar(const WindowParts& parts, QWidget& pages) {
    using enum Command;
    auto* tools = new Segments;
    for (const Command command : {PointerTool, BlockTool, EraseTool}) {
        tools->add(parts.action(command));
    }
    auto* tally = new OneLine("tally", typeOf(1, QFont::Medium));
    tally->setAlignment(Qt::AlignRight);
    QPushButton* const zoom =
        menuButton("zoomButton", {}, *qobject_cast<QMenu*>(parts.action(Fit)->parent()));
    zoom->setAccessibleName(toText(Message::tr("Zoom and marks")));
    zoom->setToolTip(zoom->accessibleName());

    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins({});
    row->addWidget(tools);
    row->addWidget(&pages);
    row->addWidget(tally, 1);
    row->addSpacing(token::tightGap);
    row->addWidget(zoom);

    parts.showWhile(*tools, [&parts] {
        return parts.isIn(Activity::Explore) && parts.document.draft().kind().choices.floor;
    });
    parts.showWhile(*zoom, [&parts] { return parts.showsBoard(); });
    const auto showTally = [tally, &document = parts.document] {
        const bool isTimed = document.state().shows<view::OwnWalk>() && document.problem().isPuzzle();
        tally->setText(toText(isTimed ? clockTime(document.stopwatch().seconds())
                                      : tallyAt(*document.exhibit(), document.playback().step())));
    };
    auto* ticker = new QTimer(tally);
    ticker->callOnTimeout(showTally);
    const auto followClock = [ticker, showTally, &document = parts.document] {
        document.stopwatch().isRunning() ? ticker->start(250) : ticker->stop();
        showTally();
    };
    QObject::connect(&parts.document, &Document::stateChanged, ticker, followClock);
    QObject::connect(&parts.document.playback(), &Playback::moved, tally, showTally);
    followClock();
    const auto showZoom = [zoom, &board = parts.board] {
        const std::optional<double> times = board.zoom();
        zoom->setText(toText(times ? Message::tr("%1 %").with(qRound64(*times * 100)) : Message::tr("Fit")));
    };
    QObject::connect(&parts.board, &BoardView::cameraMoved, zoom, showZoom);
    showZoom();
    return bar;
}

}  // namespace gw
