#pragma once

#include <QMainWindow>
#include <memory>

#include "document/document.h"
#include "window/settings/preferences.h"

class QSplitter;

namespace gw {

class FileCommands;
class Recovery;
class RemarkBar;
class StatusLine;
class Evidence;
class SidePanel;
struct WindowParts;

/// Lays the parts out and joins them. It holds no state of the case, so it can be made anew at any time.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Document& document, Preferences& preferences, Recovery& recovery);
    ~MainWindow() override;

    FileCommands& files() const { return *files_; }
    const WindowParts& parts() const { return *parts_; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeBoardSide(Recovery& recovery, Evidence& evidence);
    void fillStage(Evidence& evidence);
    void addCaseList();
    void showTitle();
    void saveLayout();

    std::unique_ptr<WindowParts> parts_;
    FileCommands* files_ = nullptr;
    QSplitter* splitter_;
    StatusLine* status_;
    RemarkBar* remarks_;
    SidePanel* side_ = nullptr;
    QTimer layoutSaver_;
    bool mayCancelTasks_ = false;
};

}  // namespace gw
