#pragma once

#include <QObject>

#include "document/activities.h"
#include "window/board/tool.h"

namespace gw {

enum class ToolKind : std::uint8_t { Pointer, Block, Erase, Walk, Pen, Look };

/// Gives the board's mouse and keys to the current tool, and pans and zooms with the rest.
class BoardInput : public QObject {
    Q_OBJECT

public:
    BoardInput(Document& document, Activities& activities, BoardView& view);

    /// Walk or Pen while the document shows an own walk, Look in Check, and a brush only where cells may be
    /// blocked.
    ToolKind tool() const { return kind_; }
    /// Goes to Explore, with the pointer or a brush.
    void setTool(ToolKind kind);
    QString hint() const { return tool_->hint(); }

signals:
    void toolChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Pan, Tool };

    void followDocument();
    void playIfHidden();
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    bool key(const QKeyEvent& event);

    Document& document_;
    Activities& activities_;
    BoardView& view_;
    ToolKind wanted_ = ToolKind::Pointer;
    ToolKind kind_ = ToolKind::Pointer;
    const ProblemKind* problem_ = nullptr;
    bool showsRepairs_ = false;
    bool hasClues_ = false;
    std::shared_ptr<Tool> tool_;  // shared, as an edit may replace a tool that is still at work
    Drag drag_ = Drag::None;
    QPointF lastPoint_;
};

}  // namespace gw
