#include "window/check/check_panel.h"

#include <QActionGroup>
#include <QBoxLayout>

#include "language/wording.h"
#include "window/check/evidence.h"
#include "window/check/output_page.h"
#include "window/check/program_page.h"
#include "window/widgets/segments.h"

namespace gw {

CheckPanel::CheckPanel(const WindowParts& parts, FileCommands& files, Evidence& evidence)
    : pages_(new QStackedWidget) {
    auto* program = new ProgramPage(parts, files, evidence);
    auto* tabs = new Segments;
    auto* choice = new QActionGroup(this);
    const auto addPage = [&](const char* name, const Message& title, Command command, QWidget* page) {
        QAction* const tab = choice->addAction(toText(title));
        tab->setObjectName(QLatin1StringView(name));
        tab->setCheckable(true);
        tabs->add(tab);
        pages_->addWidget(page);
        connect(tab, &QAction::toggled, this, [this, page](bool isChosen) {
            // Else the page that is away would still claim its height.
            page->setSizePolicy(QSizePolicy::Ignored,
                                isChosen ? QSizePolicy::Preferred : QSizePolicy::Ignored);
            if (isChosen) {
                pages_->setCurrentWidget(page);
                emit pageChanged();
            }
        });
        page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        parts.onTriggered(command, *this, [tab, page, &parts] {
            parts.activities.choose(Activity::Check);
            tab->setChecked(true);
            page->setFocus();
        });
        return tab;
    };
    addPage("myProgram", Message::tr("My program"), Command::TestProgram, program)->setChecked(true);
    QAction* const output =
        addPage("myOutput", Message::tr("My output"), Command::CheckAnswer, new OutputPage(parts, files));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(tabs);
    column->addWidget(pages_, 1);

    // An answer that came from elsewhere, such as with a file, has its verdict on the second page.
    parts.followExhibit(
        [output, program, &parts, seen = std::make_shared<std::shared_ptr<const Judgement>>()] {
            const DocumentState& state = parts.document.state();
            if (state.shows<view::Checked>() &&
                std::exchange(*seen, state.judgement()) != state.judgement() && !program->showsItsCase()) {
                output->setChecked(true);
            }
        });
}

}  // namespace gw
