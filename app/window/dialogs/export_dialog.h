#pragma once

#include <QDialog>
#include <optional>

#include "document/document_state.h"
#include "export/exporting.h"
#include "export/web_page.h"
#include "window/dialogs/style_box.h"

class QCheckBox;

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;
class QStackedWidget;

namespace gw {

class Picture;

/// Chooses what to export, beside a preview of it. Accepted means "now ask where".
class ExportDialog : public QDialog {
public:
    ExportDialog(Scene shown, DocumentState state, SolveOptions solving, Preferences& preferences,
                 QWidget* parent);

    /// Where a map is open.
    void chooseWaypoints();

    Scene scene() const;
    ExportOptions options() const;
    std::optional<AllCases> allCases() const;
    /// For the format that is one.
    WebPage page() const;

private:
    void addFields(Preferences& preferences);
    void addPageFields();
    void remember(Preferences& preferences);
    void refresh();
    void previewText();
    void previewPicture();
    void previewPage();
    void showPreview(const Picture& picture);

    Scene shown_;
    DocumentState state_;
    SolveOptions solving_;
    QFormLayout* form_;
    QComboBox* format_ = nullptr;
    QComboBox* extent_ = nullptr;
    StyleBox* style_ = nullptr;
    QDoubleSpinBox* cellSize_ = nullptr;
    QSpinBox* seconds_ = nullptr;
    QCheckBox* numbers_ = nullptr;
    QCheckBox* caption_ = nullptr;
    QCheckBox* allCases_ = nullptr;
    QComboBox* pageHolds_ = nullptr;
    QLineEdit* title_ = nullptr;
    QPlainTextEdit* instructions_ = nullptr;
    QLabel* slidesHint_ = nullptr;
    QLabel* note_;
    QStackedWidget* preview_;
    QLabel* picture_;
    QPlainTextEdit* text_;
    QPushButton* save_ = nullptr;
};

}  // namespace gw
