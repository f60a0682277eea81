#include "support/window_test.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "window/commands/window_parts.h"
#include "window/widgets/card_view.h"

namespace gw::test {

namespace {

void clickEntry(QMenu& menu, qsizetype index) {
    const QPoint place = menu.actionGeometry(menu.actions().at(index)).center();
    QTest::mouseMove(&menu, place);
    QTest::mouseClick(&menu, Qt::LeftButton, {}, place);
}

}  // namespace

void WindowTest::restart(const std::optional<OpenRequest>& request) {
    quit();
    application_ = std::make_unique<Application>();
    application_->start(request);
    if (application_->preferences()[preference::geometry].isEmpty()) {
        application_->window().resize(900, 600);
    }
    settle();
}

void WindowTest::activate() const {
    // A dialog may open or close during the wait.
    ASSERT_TRUE(eventually([this] {
        QWidget* const modal = QApplication::activeModalWidget();
        QWidget& top = modal != nullptr ? *modal : application_->window();
        top.activateWindow();
        return QApplication::activeWindow() == &top;
    }));
}

void WindowTest::settle() const {
    QCoreApplication::processEvents();
    EXPECT_TRUE(eventually([this] {
        return !application_->window().parts().tasks.busy() && exhibit().isSettled() &&
               !document().lesson().isPreparing();
    }));
    QCoreApplication::processEvents();
}

std::string WindowTest::textOf(const char* label) const {
    return plain(find<QLabel>(label).text());
}

std::string WindowTest::verdict() const {
    settle();
    return plain(find("verdict").accessibleDescription());
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const {
    ASSERT_NO_FATAL_FAILURE(activate());
    QTest::keyClick(QApplication::activeWindow()->windowHandle(), key, modifiers);
}

void WindowTest::typeInto(const char* field, const char* text) const {
    activate();
    QWidget& widget = find(field);
    EXPECT_TRUE(widget.isVisible()) << field;
    widget.setFocus();
    QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
    for (const char letter : std::string_view(text)) {
        letter == '\n' ? QTest::keyClick(&widget, Qt::Key_Return) : QTest::keyClick(&widget, letter);
    }
}

void WindowTest::setCase(const char* rows, const char* columns, const char* startRow,
                         const char* startColumn) const {
    typeInto("rows", rows);
    typeInto("columns", columns);
    typeInto("startRow", startRow);
    typeInto("startColumn", startColumn);
    find("moves").setFocus();
}

void WindowTest::click(const char* button) const {
    QCoreApplication::processEvents();
    QWidget& widget = find(button);
    EXPECT_TRUE(widget.isVisible() && widget.isEnabled()) << button;
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
}

void WindowTest::choose(const char* comboBox, int index) const {
    auto& box = find<QComboBox>(comboBox);
    EXPECT_TRUE(box.isVisible()) << comboBox;
    for (int presses = 0; presses < box.count() && box.currentIndex() != index; ++presses) {
        QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }
    EXPECT_EQ(box.currentIndex(), index);
}

QObjectList WindowTest::wayHolders() const {
    QObjectList holders;
    for (const CardView* card : application_->window().findChildren<CardView*>()) {
        for (QPushButton* button : card->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->objectName() != u"moreButton") {
                holders << button;
            } else if (button->isVisible()) {
                std::ranges::copy(card->findChild<QMenu*>()->actions(), std::back_inserter(holders));
            }
        }
    }
    return holders;
}

std::vector<std::string> WindowTest::waysOn() const {
    std::vector<std::string> ways;
    for (const QObject* holder : wayHolders()) {
        ways.push_back(plain(holder->property("text").toString()));
    }
    return ways;
}

bool WindowTest::offers(const std::string& way) const {
    settle();
    return std::ranges::count(waysOn(), way) > 0;
}

void WindowTest::take(const std::string& way) const {
    const std::vector<std::string> ways = waysOn();
    ASSERT_THAT(ways, testing::Contains(way));
    QObject* const holder = wayHolders().at(std::ranges::find(ways, way) - ways.begin());
    if (auto* const entry = qobject_cast<QAction*>(holder)) {
        auto& menu = *qobject_cast<QMenu*>(entry->parent());
        const qsizetype index = menu.actions().indexOf(entry);
        QTest::mouseClick(menu.parent()->findChild<QWidget*>(u"moreButton"_s), Qt::LeftButton);
        ASSERT_TRUE(menu.isVisible());
        clickEntry(menu, index);
    } else {
        QTest::mouseClick(qobject_cast<QWidget*>(holder), Qt::LeftButton);
    }
}

void WindowTest::pick(QAction& action) const {
    QMenu& menu = *qobject_cast<QMenu*>(action.parent());
    EXPECT_TRUE(action.isEnabled()) << plain(action.text());
    // A menu may make its entries anew as it opens.
    const qsizetype index = menu.actions().indexOf(&action);
    // Newer Qt takes no click at the place where the pointer was as the menu opened.
    QTest::mouseMove(application_->window().windowHandle(), {1, 1});
    menu.popup(application_->window().pos());
    clickEntry(menu, index);
    settle();
}

void WindowTest::paste(const std::string& text) const {
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    board().setFocus();
    press(Qt::Key_V, Qt::ControlModifier);
    settle();
}

void WindowTest::clickCell(Cell cell, Qt::MouseButton button) const {
    dragThrough({cell}, button);
}

void WindowTest::dragThrough(const std::vector<Cell>& cells, Qt::MouseButton button,
                             Qt::KeyboardModifiers modifiers) const {
    activate();
    QCoreApplication::processEvents();
    QWindow* const window = application_->window().windowHandle();
    const auto at = [this](Cell cell) { return board().mapTo(&application_->window(), pointOf(cell)); };
    QTest::mousePress(window, button, modifiers, at(cells.front()));
    for (const Cell cell : std::span(cells).subspan(1)) {
        QTest::mouseMove(window, at(cell));
    }
    QTest::mouseRelease(window, button, {}, at(cells.back()));
}

void WindowTest::startChoosingFile(const QString& path) const {
    auto* name = dialog<QFileDialog>().findChild<QLineEdit*>(u"fileNameEdit"_s);
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

void WindowTest::chooseFile(const QString& path) const {
    startChoosingFile(path);
    settle();
}

std::string WindowTest::answerBox(int standardButton) const {
    auto& box = dialog<QMessageBox>();
    std::string text = plain(box.text());
    QTest::mouseClick(box.button(static_cast<QMessageBox::StandardButton>(standardButton)), Qt::LeftButton);
    settle();
    return text;
}

std::string WindowTest::acknowledgeProblem() const {
    EXPECT_EQ(dialog<QMessageBox>().textFormat(), Qt::PlainText);
    return answerBox(QMessageBox::Ok);
}

void WindowTest::drop(const QMimeData& data) const {
    // Newer Qt takes a QPointF here and deprecates QPoint, which is all that Qt 6.4 takes.
    constexpr bool takesPointF = std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions,
                                                         QMimeData*, Qt::MouseButtons, Qt::KeyboardModifiers>;
    QDragEnterEvent enter(std::conditional_t<takesPointF, QPointF, QPoint>(5, 5), Qt::CopyAction, &data,
                          Qt::LeftButton, {});
    QDropEvent dropped({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&application().window(), &enter);
    ASSERT_TRUE(enter.isAccepted());
    QApplication::sendEvent(&application().window(), &dropped);
    settle();
}

}  // namespace gw::test
