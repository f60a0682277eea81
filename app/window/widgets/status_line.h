#pragma once

#include <QTimer>

#include "window/widgets/one_line.h"

namespace gw {

/// One line under the board: a passing notice, else the cell pointed at, else how to use the tool.
class StatusLine : public OneLine {
public:
    StatusLine();

    void showNotice(const QString& notice);
    void showCell(const QString& description);
    void showHint(const QString& hint);

private:
    void refresh();

    QString notice_;
    QString cell_;
    QString hint_;
    QTimer noticeTimer_;
};

}  // namespace gw
