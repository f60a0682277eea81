#include "window/panels/recovery_bar.h"

#include <QFrame>
#include <QGridLayout>
#include <QMetaObject>
#include <QPalette>
#include <QSizePolicy>
#include <vector>

#include "scene/tokens.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

Message describe(const std::vector<LeftBehind>& offers) {
    const LeftBehind& first = offers.front();
    const Message time = verbatim(first.time.toString(QStringLiteral("yyyy-MM-dd HH:mm")));
    Message what =
        first.content ? titleOf(first.content->state.draft.problem) : first.content.error().message();
    if (first.mayBeOpenElsewhere()) {
        what = Message::tr("%1 (from another computer, where it may still be open)").with(what);
    }
    return offers.size() == 1 ? Message::tr("Unsaved edits from %1\n%2").with(time, what)
                              : Message::tr("Unsaved edits from %1 (%3 more to come)\n%2")
                                    .with(time, what, std::ssize(offers) - 1);
}

}  // namespace

QWidget* makeRecoveryBar(Recovery& recovery, FileCommands& files) {
    auto* bar = new QFrame;
    bar->setFrameShape(QFrame::StyledPanel);

    QLabel* failure = plainLabel("recoveryFailure");
    QLabel* offer = plainLabel("recoveryOffer");
    QPushButton* open = pushButton("openRecovered", Message::tr("Open"), [&recovery, &files] {
        // The offer may be answered another way while a save is still being written.
        files.whenSafe(recovery.offers().front().content->state,
                       [&recovery, path = recovery.offers().front().path] {
                           if (!recovery.offers().empty() && recovery.offers().front().path == path) {
                               recovery.openOffer();
                           }
                       });
    });
    QPushButton* discard = pushButton("discardRecovered", Message::tr("Discard…"), [&recovery, bar] {
        if (recovery.offers().front().mayBeOpenElsewhere()) {
            recovery.discardOffer();
            return;
        }
        askToConfirm(bar, Message::tr("Unsaved edits"), Message::tr("Delete these edits for good?"),
                     Message::tr("Delete them"), [&recovery] { recovery.discardOffer(); });
    });
    QPushButton* later =
        pushButton("postponeRecovered", Message::tr("Next time"), [&recovery] { recovery.postponeOffer(); });

    auto* grid = new QGridLayout(bar);
    grid->setContentsMargins(token::gap, token::tightGap, token::tightGap, token::tightGap);
    grid->addWidget(failure, 0, 0, 1, 4);
    const QWidgetList row{offer, open, discard, later};
    for (int column = 0; column < row.size(); ++column) {
        grid->addWidget(row[column], 1, column);
    }
    grid->setColumnStretch(0, 1);
    failure->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    failure->setWordWrap(true);

    const auto refresh = [=, &recovery] {
        const std::vector<LeftBehind>& offers = recovery.offers();
        failure->setVisible(recovery.failure().has_value());
        if (recovery.failure()) {
            failure->setText(toText(Message::tr("This case would not survive a crash: its copy could not be "
                                                "written. Gridwalk will try again.\n%1")
                                        .with(recovery.failure()->message())));
        }
        for (QWidget* widget : row) {
            widget->setVisible(!offers.empty());
        }
        if (!offers.empty()) {
            offer->setText(toText(describe(offers)));
            discard->setText(toText(offers.front().mayBeOpenElsewhere() ? Message::tr("Ignore")
                                                                        : Message::tr("Discard…")));
            open->setEnabled(static_cast<bool>(offers.front().content));
        }
        bar->setVisible(!offers.empty() || recovery.failure());
    };
    QObject::connect(&recovery, &Recovery::changed, bar, refresh);
    // Not before it has its place: a widget shown with no parent is a window.
    bar->hide();
    QMetaObject::invokeMethod(bar, refresh, Qt::QueuedConnection);
    return bar;
}

}  // namespace gw
