#include "document/document.h"
#include "language/wording.h"
#include "tasks/tasks.h"
#include "window/board/tool.h"

namespace gw {
namespace {

class MendTool final : public Tool {
public:
    using Tool::Tool;

    void click(Cell cell, Act /*act*/) override {
        if (const std::vector<Cell> changes = changesAt(cell); !changes.empty()) {
            document().edit(Message::tr("change the floor"),
                            withTerrain(document().draft(), document().problem().terrain.toggled(changes)));
            document().playback().play();
        }
    }

    Qt::CursorShape cursorOver(Cell cell) const override {
        return changesAt(cell).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor;
    }
    QString hint() const override {
        return toText(Message::tr("Click a marked cell to make its change. Ctrl+Z takes it back."));
    }

private:
    std::vector<Cell> changesAt(Cell cell) const {
        const Answer* const answer = document().exhibit()->answer();
        const Changes* const repair = answer != nullptr ? answer->changes() : nullptr;
        if (repair == nullptr) {
            return {};
        }
        if (std::ranges::count(repair->singles, cell) > 0) {
            return {cell};
        }
        return std::ranges::count(repair->fewest, cell) > 0 ? repair->fewest : std::vector<Cell>();
    }
};

}  // namespace

std::unique_ptr<Tool> makeMendTool(Document& document, BoardView& view) {
    return std::make_unique<MendTool>(document, view);
}

}  // namespace gw
