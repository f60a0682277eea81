#pragma once

#include <QDialog>

#include "export/lesson_export.h"
#include "export/web_page.h"
#include "window/dialogs/style_box.h"

class QLabel;
class QPushButton;

namespace gw {

/// Chooses how to export the open lesson, beside a preview. Accepted means "now ask where".
class SlidesDialog : public QDialog {
public:
    /// `shown` is the one slide that is on the screen.
    SlidesDialog(SlideShow shown, Preferences& preferences, QWidget* parent);

    SlideShow slides() const;
    /// For the format that is one.
    WebPage page() const {
        return {.cases = {shown_.deck->problem}, .hasAnswers = true, .opensOnLesson = true};
    }
    const ExportFormat& format() const { return exportFormats()[format_->currentIndex()]; }

private:
    void refresh();

    SlideShow shown_;
    QComboBox* format_;
    QComboBox* extent_;
    StyleBox* style_;
    QLabel* note_;
    QLabel* preview_;
    QPushButton* save_ = nullptr;
};

}  // namespace gw
