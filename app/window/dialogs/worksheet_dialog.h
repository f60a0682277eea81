#pragma once

#include <QDialog>

#include "document/background_job.h"
#include "export/worksheet.h"

class QFormLayout;
class QLabel;
class QPlainTextEdit;

namespace gw {

/// Sets up a worksheet over a preview of its first page. It finishes with one of these, or is rejected.
class WorksheetDialog : public QDialog {
public:
    enum Result : std::uint8_t { ToPdf = Accepted, ToPrinter };

    WorksheetDialog(Worksheet sheet, SolveOptions solving, QWidget* parent);

    const Worksheet& sheet() const { return sheet_; }

private:
    void addWords(QFormLayout& form);
    void refresh();

    Worksheet sheet_;
    SolveOptions solving_;
    QPlainTextEdit* instructions_;
    QLabel* note_;
    QLabel* preview_;
    BackgroundJob painter_;
};

}  // namespace gw
