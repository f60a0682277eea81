#include "window/panels/puzzle_form.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>
#include <algorithm>
#include <utility>
#include <vector>

#include "scene/tokens.h"
#include "window/commands/menus.h"
#include "window/commands/window_parts.h"
#include "window/widgets/controls.h"
#include "window/widgets/puzzle_boxes.h"

namespace gw {

QWidget* makePuzzleForm(const WindowParts& parts, FileCommands& files) {
    constexpr int firstSide = PuzzleOrder::shortestSide + 1;
    std::vector<Message> sizes;
    for (int side = firstSide; side <= PuzzleOrder::longestSide; ++side) {
        sizes.push_back(Message::tr("%1 × %2").with(side, side));
    }
    auto* kind = new PuzzleKindBox("playKind");
    QComboBox* const size = choiceBox("playSize", Message::tr("Size"), sizes);
    QComboBox* const level = levelBox("playLevel");
    size->setCurrentIndex(1);

    auto* form = new QWidget;
    auto* grid = new QGridLayout(form);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(token::gap - 2);
    // Above any other case, the boxes would seem to describe it.
    QLabel* const label = hintLabel("playLabel", Message::tr("To solve a puzzle instead:"));
    grid->addWidget(label, 0, 0, 1, 2);
    parts.showWhile(*label, [&parts] { return !parts.document.problem().isPuzzle(); });

    grid->addWidget(kind, 1, 0, 1, 2);
    grid->addWidget(size, 2, 0);
    grid->addWidget(level, 2, 1);
    grid->addWidget(pushButton("playNew", Message::tr("New puzzle"),
                               [=, &parts, &files] {
                                   const int side = firstSide + size->currentIndex();
                                   makePuzzles(
                                       parts, files,
                                       {kind->orderOf({side, side}, static_cast<Level>(level->currentIndex()),
                                                      QRandomGenerator::global()->generate())});
                               }),
                    3, 0, 1, 2);

    // They take after each puzzle that comes up, and are then the user's to change.
    const auto follow = [=, &document = parts.document, shown = Problem()]() mutable {
        const Problem& open = document.problem();
        if (const std::optional<Level> reached = document.survey().levelOn(open);
            reached && std::exchange(shown, open) != open) {
            kind->setKindOf(open);
            level->setCurrentIndex(static_cast<int>(*reached));
            size->setCurrentIndex(std::clamp(open.board().rows - firstSide, 0, size->count() - 1));
        }
    };
    QObject::connect(&parts.document.survey(), &Survey::changed, form, follow);
    return form;
}

}  // namespace gw
