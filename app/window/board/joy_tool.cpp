#include <QLineEdit>

#include "language/wording.h"
#include "model/size_limits.h"
#include "window/board/tool.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// Sits on one cell. Enter, or leaving it, sets the value; Escape does not.
class JoyEditor final : public NumberBox {
public:
    JoyEditor(Document& document, BoardView& view, Cell cell)
        : NumberBox("joyEditor", Message::tr("Joy at %1").with(cell), 0, limits::joy),
          document_(document),
          table_(document.problem().joy),
          cell_(cell) {
        setParent(&view);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignCenter);
        setValue(document.problem().joy[cell]);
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
        NumberBox::keyPressEvent(event);
        // The board must not see Enter too, and open another editor.
        event->accept();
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
        const Draft& draft = document_.draft();
        if (keep && draft.problem.joy.sharesAllWith(table_) && value() != table_[cell_]) {
            document_.edit(Message::tr("change a joy value"),
                           withJoyBlock(draft, cell_, JoyTable({1, 1}, value())));
        }
    }

    Document& document_;
    JoyTable table_;
    Cell cell_;
    bool finished_ = false;
};

class JoyTool final : public Tool {
public:
    using Tool::Tool;

    /// The first click selects a cell, and the second edits it.
    void click(Cell cell, Act /*act*/) override {
        if (view().selected() == cell) {
            new JoyEditor(document(), view(), cell);
        }
        view().setSelected(cell);
    }

    bool key(const QKeyEvent& event) override {
        const bool digit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
        if (digit && view().selected()) {
            (new JoyEditor(document(), view(), *view().selected()))->type(event.text());
        }
        return digit;
    }

    QString hint() const override {
        return toText(Message::tr("Click a cell and type its joy, or paste cells from a spreadsheet."));
    }
};

}  // namespace

std::unique_ptr<Tool> makeJoyTool(Document& document, BoardView& view) {
    return std::make_unique<JoyTool>(document, view);
}

}  // namespace gw
