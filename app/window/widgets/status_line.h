#pragma once

#include <QLabel>
#include <QTimer>

namespace gw {

/// One line under the board: a passing notice, else the cell pointed at, else how to use the tool.
class StatusLine : public QLabel {
public:
    StatusLine();

    void showNotice(const QString& notice);
    void showCell(const QString& description);
    void showHint(const QString& hint);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    QString notice_;
    QString cell_;
    QString hint_;
    QTimer noticeTimer_;
};

}  // namespace gw
