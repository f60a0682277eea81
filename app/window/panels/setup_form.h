#pragma once

#include <QGridLayout>
#include <QWidget>
#include <functional>

#include "document/document.h"
#include "window/settings/preferences.h"

class QComboBox;

namespace gw {

/// The fields of the open case. Each row says when it applies and how it reads and edits a Setup, and
/// the form keeps all of them in step with the document.
class SetupForm : public QWidget {
    Q_OBJECT

public:
    using Applies = std::function<bool(const Setup&)>;

    /// A row of two numbers: the board's size or a cell.
    struct Pair {
        QString title;
        QString undoLabel;
        std::array<const char*, 2> names;
        std::array<QString, 2> symbols;
        std::array<QString, 2> accessibleNames;
        std::function<Cell(const Setup&)> value;
        std::function<Cell(const Setup&)> highest;
        std::function<Setup(Setup, Cell)> edited;
    };

    SetupForm(Document& document, Preferences& preferences);

private:
    void addBoardRows();
    void addRobotRows();
    void addEndRow();
    void addCoasterRows();
    void addWorkingCellsRow(Preferences& preferences);

    void addPair(const Pair& pair, const Applies& applies);
    /// `choices` are in the order of the enumeration that `chosen` and `edited` speak of.
    QComboBox* addChoice(const char* name, const QString& title, const QStringList& choices,
                         const std::function<int(const Setup&)>& chosen,
                         const std::function<Setup(Setup, int)>& edited, const Applies& applies);
    void addWide(QWidget* widget, const Applies& applies);
    /// Calls `refresh` now and after each change.
    void follow(const std::function<void(const Setup&)>& refresh);
    void showWhile(const QWidgetList& widgets, const Applies& applies);

    Document& document_;
    QGridLayout* grid_;
    const QWidget* typingIn_ = nullptr;
    Gesture typing_ = Gesture::None;
};

}  // namespace gw
