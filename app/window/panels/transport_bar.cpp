#include "window/panels/transport_bar.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QRegularExpression>

#include "scene/tokens.h"
#include "window/panels/move_strip.h"
#include "window/widgets/controls.h"

namespace gw {

namespace {

/// Steps count from 0, and slides from 1.
int firstNumberIn(Document& document) {
    return document.lesson().deck() ? 1 : 0;
}

/// It takes the counter's place for as long as a step is being typed.
NumberBox* makeStepBox(const WindowParts& parts, QWidget& counter, QWidget& strip) {
    auto* box = new NumberBox("step", Message::tr("Step"), 0, 0);
    Document& document = parts.document;
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->hide();
    parts.onTriggered(Command::GoToStep, *box, [box, &counter, &document] {
        Playback& playback = document.transport();
        playback.pause();
        box->showValue(playback.step() + firstNumberIn(document),
                       playback.moveCount() + firstNumberIn(document));
        box->setFixedWidth(counter.width());
        counter.hide();
        box->show();
        box->setFocus();
        box->selectAll();
    });
    QObject::connect(box, &QSpinBox::valueChanged, box, [&document](int number) {
        document.transport().goTo(number - firstNumberIn(document));
    });
    QObject::connect(box, &QSpinBox::editingFinished, &counter, [box, &counter, &strip] {
        if (box->hasFocus()) {
            strip.setFocus();
        }
        box->hide();
        counter.show();
    });
    return box;
}

}  // namespace

QWidget* makeTransportBar(const WindowParts& parts) {
    Document& document = parts.document;
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(token::gap, token::gap, token::gap + token::tightGap, token::gap);
    row->setSpacing(token::tightGap);
    for (const Command command : {Command::Back, Command::Play, Command::Forward}) {
        const bool isMain = command == Command::Play;
        QToolButton* const button =
            toolButton(parts.action(command), isMain ? ButtonKind::Main : ButtonKind::Bare);
        button->setFixedSize(QSize(1, 1) * (token::controlHeight + (isMain ? token::tightGap : -2)));
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    auto* strip = new MoveStrip(document);
    QLabel* const counter = hintLabel("stepCount");
    counter->setAlignment(Qt::AlignCenter);
    counter->setWordWrap(false);
    std::vector<Message> speeds;
    std::ranges::transform(allSpeeds(), std::back_inserter(speeds), [](Speed one) { return nameOf(one); });
    QComboBox* const speed = choiceBox("speed", Message::tr("Speed"), speeds);
    speed->setToolTip(speed->accessibleName());
    row->addWidget(strip, 1);
    for (QWidget* widget : QWidgetList{counter, makeStepBox(parts, *counter, *strip), speed}) {
        row->addWidget(widget);
    }

    const auto countAt = [&document](Step step) {
        const int first = firstNumberIn(document);
        return toText(Message::tr("%1 / %2").with(step + first, document.transport().moveCount() + first));
    };
    const auto showStep = [=, &document] { counter->setText(countAt(document.transport().step())); };
    const auto showState = [=, &document] {
        const Playback& playback = document.transport();
        // A fixed size spares the window a new layout at every step.
        const QString widest = countAt(playback.moveCount())
                                   .replace(QRegularExpression(QStringLiteral("\\d")), QStringLiteral("0"));
        counter->setFixedSize(counter->fontMetrics().horizontalAdvance(widest) + token::gap,
                              token::controlHeight);
        speed->setCurrentIndex(playback.speedIndex());
        speed->setFixedWidth(speed->fontMetrics().horizontalAdvance(speed->currentText()) +
                             (5 * speed->fontMetrics().height() / 2));
        speed->setVisible(firstNumberIn(document) == 0);
        showStep();
    };
    for (const Playback* playback : {&document.playback(), &document.lesson().playback()}) {
        QObject::connect(playback, &Playback::moved, bar, showStep);
        QObject::connect(playback, &Playback::stateChanged, bar, showState);
    }
    showState();
    speed->view()->setMinimumWidth(speed->sizeHint().width());
    QObject::connect(speed, &QComboBox::activated, &document.playback(), &Playback::setSpeedIndex);
    return bar;
}

}  // namespace gw
