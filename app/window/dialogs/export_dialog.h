#pragma once

#include <QDialog>

#include "export/export_options.h"
#include "scene/scene.h"

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;

namespace gw {

/// Chooses what to export, beside a preview of it. Accepted means "now ask where".
class ExportDialog : public QDialog {
public:
    ExportDialog(Scene shown, int caseCount, QWidget* parent);

    Scene scene() const;
    ExportOptions options() const;
    bool allCases() const;

private:
    void addFields(int caseCount);
    void refresh();
    void previewText();
    void previewPicture();

    Scene shown_;
    QFormLayout* form_;
    QComboBox* format_ = nullptr;
    QComboBox* extent_ = nullptr;
    QComboBox* style_ = nullptr;
    QDoubleSpinBox* cellSize_ = nullptr;
    QSpinBox* seconds_ = nullptr;
    QCheckBox* numbers_ = nullptr;
    QCheckBox* caption_ = nullptr;
    QCheckBox* allCases_ = nullptr;
    QLabel* note_;
    QStackedWidget* preview_;
    QLabel* picture_;
    QPlainTextEdit* text_;
    QPushButton* save_ = nullptr;
};

}  // namespace gw
