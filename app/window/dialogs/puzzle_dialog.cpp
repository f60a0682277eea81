#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>

#include "language/wording.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/puzzle_boxes.h"

namespace gw {

void askForPuzzles(QWidget* parent, bool several, std::function<void(std::vector<PuzzleOrder>)> ordered) {
    static Board lastBoard{6, 6};
    static int lastKind = 0;
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(toText(Message::tr("New puzzle")));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(dialog);
    const auto addNumber = [form](const char* name, const Message& title, int value, int lowest,
                                  int highest) {
        auto* box = new NumberBox(name, title, lowest, highest);
        box->setValue(value);
        form->addRow(toText(title), box);
        return box;
    };
    auto* kind = new PuzzleKindBox("puzzleKind");
    kind->setCurrentIndex(lastKind);
    form->addRow(kind->accessibleName(), kind);
    QComboBox* const level = levelBox("puzzleLevel");
    const int rising = level->count();
    level->addItem(toText(Message::tr("Rising, from easy to hard")));
    level->setCurrentIndex(several ? rising : 0);
    form->addRow(level->accessibleName(), level);
    const NumberBox* rows = addNumber("puzzleRows", Message::tr("Rows"), lastBoard.rows,
                                      PuzzleOrder::shortestSide, PuzzleOrder::longestSide);
    const NumberBox* columns = addNumber("puzzleColumns", Message::tr("Columns"), lastBoard.columns,
                                         PuzzleOrder::shortestSide, PuzzleOrder::longestSide);
    NumberBox* const count = addNumber("puzzleCount", Message::tr("How many"), several ? 6 : 1, 1, 48);
    const NumberBox* seed =
        addNumber("seed", Message::tr("Seed"), QRandomGenerator::global()->bounded(100'000), 0, 999'999'999);
    form->addRow(dialogButtons(*dialog, Message::tr("Make")));
    QObject::connect(level, &QComboBox::activated, count, [count, rising](int index) {
        count->setValue(index == rising && count->value() < rising ? 2 * rising : count->value());
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [=, ordered = std::move(ordered)] {
        lastBoard = {rows->value(), columns->value()};
        lastKind = kind->currentIndex();
        std::vector<PuzzleOrder> orders;
        orders.reserve(count->value());
        for (int index = 0; index < count->value(); ++index) {
            const int reached =
                level->currentIndex() == rising ? index * rising / count->value() : level->currentIndex();
            orders.push_back(kind->orderOf(lastBoard, static_cast<Level>(reached), seed->value() + index));
        }
        ordered(std::move(orders));
    });
    dialog->open();
}

}  // namespace gw
