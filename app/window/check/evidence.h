#pragma once

#include <QActionGroup>
#include <array>

#include "trial/trial.h"
#include "window/commands/window_parts.h"

namespace gw {

class CodeEdit;
class Segments;

/// What a tested program was asked, given and printed. Each is a page that can take the board's place.
class Evidence final : public QWidget {
    Q_OBJECT

public:
    explicit Evidence(const WindowParts& parts);

    /// They choose between the board and these pages, and show in Check.
    QWidget& tabs() const;
    bool coversBoard() const;

    void setTask(const QString& task);
    /// Turns to the errors where they say more than the board would.
    void present(const TrialResult& result);

signals:
    void pageChanged();

private:
    enum Page : std::uint8_t { BoardPage, TaskPage, InputPage, OutputPage, ErrorsPage, PageCount };

    int page() const { return static_cast<int>(choice_->actions().indexOf(choice_->checkedAction())); }
    void refresh();

    const WindowParts& parts_;
    QActionGroup* choice_;
    Segments* tabs_;
    CodeEdit* view_;
    std::array<QWidget*, PageCount> buttons_{};
    std::array<QString, PageCount> texts_;
};

}  // namespace gw
