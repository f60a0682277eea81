#pragma once

#include <QApplication>
#include <QMimeData>
#include <QTest>
#include <algorithm>
#include <stdexcept>

#include "support/scratch.h"
#include "window/application.h"
#include "window/board/board_view.h"

namespace gw::test {

/// The real program at its smallest supported size, driven by key and mouse events.
class WindowTest : public ScratchTest {
protected:
    WindowTest() { restart(); }

    /// Quits and starts again, with the same settings.
    void restart(const std::optional<OpenRequest>& request = std::nullopt);
    void quit() { application_.reset(); }
    Application& application() const { return *application_; }
    Document& document() const { return application_->document(); }
    Playback& playback() const { return document().playback(); }
    const Problem& current() const { return document().problem(); }
    const Exhibit& exhibit() const { return *document().exhibit(); }
    BoardView& board() const { return find<BoardView>("board"); }

    /// In the window or one of its dialogs. Of several with one name, the first that can be seen.
    template <typename T = QWidget>
    T& find(const char* name) const {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QList<T*> named = application_->window().findChildren<T*>(QLatin1StringView(name));
        if (named.isEmpty()) {
            throw std::runtime_error(std::string("nothing is named ") + name);
        }
        const auto seen =
            std::ranges::find_if(named, [](const QObject* one) { return one->property("visible").toBool(); });
        return seen != named.end() ? **seen : *named.front();
    }

    /// Waits for a modal dialog of this kind.
    template <typename T>
    T& dialog() const {
        T* found = nullptr;
        if (!eventually(
                [&] { return (found = qobject_cast<T*>(QApplication::activeModalWidget())) != nullptr; })) {
            throw std::runtime_error("the dialog did not open");
        }
        return *found;
    }

    /// Waits until no task or solver runs.
    void settle() const;
    std::string textOf(const char* label) const;
    std::string verdict() const;

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Replaces a field's text, key by key.
    void typeInto(const char* field, const char* text) const;
    void setCase(const char* rows, const char* columns, const char* startRow, const char* startColumn) const;
    void click(const char* button) const;
    void choose(const char* comboBox, int index) const;
    /// The buttons of the cards on screen, and what is under their More.
    std::vector<std::string> waysOn() const;
    bool offers(const std::string& way) const;
    void take(const std::string& way) const;
    /// Opens the action's menu and clicks it.
    void pick(QAction& action) const;
    void pick(const char* action) const { pick(find<QAction>(action)); }
    void paste(const std::string& text) const;
    void drop(const QMimeData& data) const;

    QPoint pointOf(Cell cell) const { return board().rectOf(cell).center().toPoint(); }
    void clickCell(Cell cell, Qt::MouseButton button = Qt::LeftButton) const;
    void dragThrough(const std::vector<Cell>& cells, Qt::MouseButton button = Qt::LeftButton,
                     Qt::KeyboardModifiers modifiers = {}) const;
    /// Types a path into the file chooser that is open.
    void startChoosingFile(const QString& path) const;
    /// The same, and waits for what follows.
    void chooseFile(const QString& path) const;
    /// Presses a button of the message box that is open, and returns its text.
    std::string answerBox(int standardButton) const;
    std::string acknowledgeProblem() const;

private:
    void activate() const;
    QObjectList wayHolders() const;

    std::unique_ptr<Application> application_;
};

}  // namespace gw::test
