#include "window/panels/header_bar.h"

#include <QBoxLayout>

#include "scene/tokens.h"
#include "window/widgets/controls.h"
#include "window/widgets/one_line.h"
#include "window/widgets/segments.h"

namespace gw {

QWidget* makeHeaderBar(const WindowParts& parts) {
    using enum Command;
    auto* task = new OneLine("heading", typeOf(token::headingType, QFont::Bold));
    auto* rule = new OneLine("rule", typeOf(token::smallType), QPalette::PlaceholderText);
    auto* activities = new Segments;
    for (const Command command : {ToExplore, ToLearn, ToPlay, ToCheck}) {
        activities->add(parts.action(command));
    }
    QAction* const exporting = parts.action(Export);
    QPushButton* const exportButton =
        pushButton("exportButton", Message::tr("Export…"), [exporting] { exporting->trigger(); });
    exportButton->setToolTip(exporting->toolTip());

    auto* bar = new QWidget;
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(task);
    words->addWidget(rule);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(token::wideGap, 2, token::gap + token::tightGap, token::gap);
    row->addLayout(words, 1);
    row->addWidget(activities);
    row->addWidget(exportButton);

    parts.followExhibit([=, &parts] {
        const Heading heading =
            parts.activities.showsCourse()
                ? Heading{Message::tr("Which boards have a walk, and why?"),
                          Message::tr("A walk passes every cell exactly once, with no diagonal moves.")}
                : headingFor(parts.activities.current(), parts.document.exhibit()->problem);
        task->setText(toText(heading.task));
        rule->setText(toText(heading.rule));
        exportButton->setEnabled(exporting->isEnabled());
    });
    return bar;
}

}  // namespace gw
