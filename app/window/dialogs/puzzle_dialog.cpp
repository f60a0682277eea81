#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QRandomGenerator>

#include "language/wording.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {

void askForPuzzles(QWidget* parent, bool several, std::function<void(std::vector<PuzzleOrder>)> ordered) {
    static PuzzleOrder last{{6, 6}};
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
    const NumberBox* rows = addNumber("puzzleRows", Message::tr("Rows"), last.board.rows,
                                      PuzzleOrder::shortestSide, PuzzleOrder::longestSide);
    const NumberBox* columns = addNumber("puzzleColumns", Message::tr("Columns"), last.board.columns,
                                         PuzzleOrder::shortestSide, PuzzleOrder::longestSide);
    QComboBox* const answer = choiceBox("puzzleAnswer", Message::tr("Answer"),
                                        {Message::tr("one walk from S to E"), Message::tr("one loop")});
    answer->setCurrentIndex(last.loop ? 1 : 0);
    form->addRow(toText(Message::tr("Answer")), answer);
    const NumberBox* seed =
        addNumber("seed", Message::tr("Seed"), QRandomGenerator::global()->bounded(100'000), 0, 999'999'999);
    const NumberBox* count = several ? addNumber("puzzleCount", Message::tr("How many"), 6, 1, 48) : nullptr;

    form->addRow(dialogButtons(*dialog, several ? Message::tr("Make them") : Message::tr("Make it")));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, ordered = std::move(ordered)] {
        last = {{rows->value(), columns->value()}, answer->currentIndex() == 1};
        std::vector<PuzzleOrder> orders(count != nullptr ? count->value() : 1, last);
        for (std::uint64_t next = seed->value(); PuzzleOrder& order : orders) {
            order.seed = next++;
        }
        ordered(std::move(orders));
    });
    dialog->open();
}

}  // namespace gw
