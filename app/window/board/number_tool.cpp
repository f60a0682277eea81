#include <QCoreApplication>
#include <QLineEdit>

#include "language/wording.h"
#include "model/size_limits.h"
#include "window/board/tool.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// 0 is no number.
int numberOn(const Problem& problem, Cell cell) {
    return problem.seeksJoy() ? problem.joy[cell] : problem.clues.numberAt(cell);
}

void setNumber(Document& document, Cell cell, int number) {
    const Draft& draft = document.draft();
    if (number != numberOn(draft.problem, cell)) {
        draft.problem.seeksJoy()
            ? document.edit(Message::tr("change a joy value"),
                            withJoyBlock(draft, cell, JoyTable({1, 1}, number)))
            : document.edit(Message::tr("change a number"), withNumber(draft, cell, number));
    }
}

/// Sits on one cell. Enter, or leaving it, sets the value; Escape does not.
class CellEditor final : public NumberBox {
public:
    CellEditor(Document& document, BoardView& view, Cell cell)
        : NumberBox(
              "cellEditor",
              (document.problem().clues ? Message::tr("Number at %1") : Message::tr("Joy at %1")).with(cell),
              0, document.problem().clues ? Clues::highest : limits::joy),
          document_(document),
          edited_(document.problem()),
          cell_(cell) {
        setParent(&view);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignCenter);
        setValue(numberOn(edited_, cell));
        const QRectF under = view.rectOf(cell);
        QRect place(0, 0, std::max(qRound(under.width()) - 8, 64), sizeHint().height() + 4);
        place.moveCenter(under.center().toPoint());
        setGeometry(place);
        show();
        setFocus();
        selectAll();
        connect(this, &QSpinBox::editingFinished, this, [this] { finish(true); });
        connect(&view, &BoardView::cameraMoved, this, [this] { finish(true); });
        connect(&document, &Document::stateChanged, this, [this] { finish(false); });
    }

    void type(const QString& digit) { lineEdit()->insert(digit); }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Escape) {
            finish(false);
            return;
        }
        if (edited_.clues && directionOfArrow(*event)) {
            interpretText();
            finish(true);
            QCoreApplication::sendEvent(parent(), event);
            return;
        }
        NumberBox::keyPressEvent(event);
        // The board must not see Enter too, and open another editor.
        event->accept();
    }

    /// Tab stays on the board.
    bool focusNextPrevChild(bool /*next*/) override {
        interpretText();
        finish(true);
        return true;
    }

private:
    void finish(bool keep) {
        if (std::exchange(finished_, true)) {
            return;
        }
        if (hasFocus()) {
            parentWidget()->setFocus();
        }
        hide();
        deleteLater();
        // An undo may have replaced the table under the editor.
        if (const Problem& now = document_.problem(); keep && now.joy.sharesAllWith(edited_.joy) &&
                                                      now.clues == edited_.clues &&
                                                      now.board() == edited_.board()) {
            if (const std::optional<Cell> before = now.clues.cellOf(value()); before && before != cell_) {
                emit static_cast<BoardView*>(parent())->remarked(
                    toText(Message::tr("The number %1 has moved here from %2.").with(value(), *before)));
            }
            setNumber(document_, cell_, value());
        }
    }

    Document& document_;
    Problem edited_;
    Cell cell_;
    bool finished_ = false;
};

class NumberTool final : public Tool {
public:
    using Tool::Tool;

    /// The first click selects a cell, and the second edits it.
    void click(Cell cell, Act /*act*/) override {
        if (view().selected() == cell) {
            new CellEditor(document(), view(), cell);
        }
        view().setSelected(cell);
    }

    bool key(const QKeyEvent& event) override {
        const bool digit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
        if (digit && view().selected()) {
            (new CellEditor(document(), view(), *view().selected()))->type(event.text());
        }
        const bool erases =
            (event.key() == Qt::Key_Delete || event.key() == Qt::Key_Backspace) && document().problem().clues;
        if (const std::optional<Cell> cell = view().selected(); erases && cell) {
            setNumber(document(), *cell, 0);
        }
        return digit || erases;
    }

    QString hint() const override {
        return toText(document().problem().clues
                          ? Message::tr("Click a cell and type its number. Delete takes it away.")
                          : Message::tr("Click a cell and type its joy, or paste cells from a spreadsheet."));
    }
};

}  // namespace

std::unique_ptr<Tool> makeNumberTool(Document& document, BoardView& view) {
    return std::make_unique<NumberTool>(document, view);
}

}  // namespace gw
