#include "window/panels/side_panel.h"

#include <QBoxLayout>

#include "window/panels/draft_form.h"
#include "window/panels/tally_view.h"
#include "window/panels/verdict_card.h"
#include "window/widgets/controls.h"

namespace gw {

SidePanel::SidePanel(Document& document, Preferences& preferences) : buttons_(new QHBoxLayout) {
    setFixedWidth(std::max(300, fontMetrics().horizontalAdvance(u'0') * 38));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(9);
    column->addWidget(new DraftForm(document, preferences));
    column->addWidget(makeAnswerSwitch(document));
    column->addWidget(new VerdictCard(document), 1);
    column->addWidget(new TallyView(document));
    column->addStretch();
    column->addLayout(buttons_);
}

QWidget* SidePanel::makeAnswerSwitch(Document& document) {
    auto* box = new QWidget(this);
    auto* line = new QHBoxLayout(box);
    line->setContentsMargins({});
    line->setSpacing(0);
    const auto add = [&](const char* name, const Message& text, Source source) {
        QPushButton* button = pushButton(name, text, [&document, source] { document.show(source); });
        const auto refresh = [&document, box, button, source] {
            button->setChecked(document.state().showing == source);
            box->setVisible(document.state().judgement() != nullptr);
        };
        button->setCheckable(true);
        line->addWidget(button);
        connect(button, &QPushButton::clicked, box, refresh);
        connect(&document, &Document::stateChanged, box, refresh);
        refresh();
    };
    add("showAnswer", Message::tr("Your answer"), Source::Answer);
    add("showSolution", Message::tr("Our answer"), Source::Solver);
    return box;
}

void SidePanel::addButton(const char* name, const Message& text, QAction* action) {
    QPushButton* button = pushButton(name, text, [action] { action->trigger(); });
    button->setToolTip(action->toolTip());
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action->isEnabled());
    buttons_->addWidget(button);
}

}  // namespace gw
