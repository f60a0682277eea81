#pragma once

#include <QGridLayout>
#include <QWidget>
#include <array>
#include <functional>
#include <vector>

#include "document/document.h"
#include "window/settings/preferences.h"

namespace gw {

/// The fields of the open case. Each row says when it applies and how it reads and edits a Draft, and
/// the form keeps all of them in step with the document.
class DraftForm : public QWidget {
public:
    using Applies = std::function<bool(const Draft&)>;

    /// A row of two numbers: the board's size or a cell.
    struct Pair {
        Message undoLabel;
        std::array<const char*, 2> names;
        std::array<Message, 2> titles;
        std::array<QString, 2> symbols;  ///< as a judge's statement has them
        std::function<Cell(const Draft&)> value;
        std::function<Cell(const Draft&)> highest;
        std::function<Draft(Draft, Cell)> edited;
    };

    explicit DraftForm(Document& document);

private:
    void addBoardRows();
    void addStartRows();
    void addEndRow();
    void addTurnCostRow();
    void addJoyRows();

    void addPair(const Pair& pair, const Applies& applies);
    /// `choices` are in the order of the enumeration that `chosen` and `edited` speak of.
    void addChoice(const char* name, const Message& title, const std::vector<Message>& choices,
                   const std::function<int(const Draft&)>& chosen,
                   const std::function<Draft(Draft, int)>& edited, const Applies& applies);
    void addWide(QWidget* widget, const Applies& applies);
    /// Calls `refresh` now and after each change.
    void follow(const std::function<void(const Draft&)>& refresh);
    void showWhile(const QWidgetList& widgets, const Applies& applies);

    Document& document_;

    QGridLayout* grid_;
    const QWidget* typingIn_ = nullptr;
    Gesture typing_ = Gesture::None;
};

}  // namespace gw
