#include "language/wording.h"
#include "window/commands/menus.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// It is opened as a user's input would be.
OpenRequest requestFor(const Example& example) {
    const QByteArray text = QByteArrayView(example.input).toByteArray();
    return {.input = text.endsWith(".txt") || text.endsWith(".yaml")
                         ? Input::file(QStringLiteral(":/examples/") + QString::fromUtf8(text))
                         : Input::text(text),
            .format = example.format,
            .read = {.wish = Wish::of(example.task)},
            .veiled = example.isPuzzle,
            .keepsOwnList = true};
}

}  // namespace

void fillExamplesMenu(QMenu& menu, FileCommands& files) {
    for (const ProblemKind* kind : allKinds()) {
        for (const Shelf& shelf : kind->examples()) {
            QMenu& place = shelf.title.empty() ? menu : *menu.addMenu(toText(shelf.title));
            for (const std::vector<Example>& group : shelf.groups) {
                for (const Example& example : group) {
                    addEntry(place, "example", example.title,
                             [&files, request = requestFor(example)] { files.open(request); });
                }
                place.addSeparator();
            }
        }
    }
}

}  // namespace gw
