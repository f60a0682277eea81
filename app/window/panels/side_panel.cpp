#include "window/panels/side_panel.h"

#include <QBoxLayout>
#include <optional>

#include "window/panels/draft_form.h"
#include "window/panels/tally_view.h"
#include "window/panels/verdict_card.h"
#include "window/widgets/controls.h"

namespace gw {

SidePanel::SidePanel(Document& document, Preferences& preferences)
    : card_(new VerdictCard(document)), form_(new DraftForm(document, preferences)), foot_(new QWidget) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(form_);
    column->addWidget(makeAnswerSwitch(document));
    column->addWidget(card_, 1);
    column->addWidget(new TallyView(document));
    column->addStretch();
    column->addWidget(foot_);
    (new QHBoxLayout(foot_))->setContentsMargins({});
    presentOn(std::nullopt);
}

void SidePanel::presentOn(std::optional<QSize> screen) {
    QFont type;
    if (screen) {
        type.setPointSizeF(std::max(
            type.pointSizeF(), std::min(screen->height(), screen->width() * 9 / 16) * 2.2 / logicalDpiY()));
    }
    setFont(type);
    setFixedWidth(screen ? screen->width() * 3 / 8
                         : std::max(300, fontMetrics().horizontalAdvance(u'0') * 38));
    const int margin = screen ? screen->height() / 40 : 0;
    layout()->setContentsMargins(margin, margin, 0, margin);
    form_->setVisible(!screen);
    foot_->setVisible(!screen);
}

QWidget* SidePanel::makeAnswerSwitch(Document& document) {
    auto* box = new QWidget(this);
    auto* line = new QHBoxLayout(box);
    line->setContentsMargins({});
    line->setSpacing(0);
    const auto add = [&](const char* name, const Message& text, bool isYours) {
        QPushButton* button = pushButton(name, text, [&document, isYours] {
            document.apply(isYours ? Intent(intent::ShowChecked()) : intent::ShowOurs());
        });
        const auto refresh = [&document, box, button, isYours] {
            button->setChecked(document.state().shows<view::Checked>() == isYours &&
                               ownWalkIn(document.state().view) == nullptr);
            box->setVisible(document.state().judgement() != nullptr);
        };
        button->setCheckable(true);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, box, refresh);
        connect(&document, &Document::stateChanged, box, refresh);
        refresh();
    };
    add("showAnswer", Message::tr("Your answer"), true);
    add("showSolution", Message::tr("Our answer"), false);
    return box;
}

void SidePanel::addButton(const char* name, const Message& text, QAction* action) {
    QPushButton* button = pushButton(name, text, [action] { action->trigger(); });
    button->setToolTip(action->toolTip());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action->isEnabled());
    foot_->layout()->addWidget(button);
}

}  // namespace gw
