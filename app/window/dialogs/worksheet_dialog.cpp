#include "window/dialogs/worksheet_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalBlocker>
#include <algorithm>
#include <utility>

#include "language/wording.h"
#include "scene/out_of_memory.h"
#include "window/widgets/controls.h"

namespace gw {

WorksheetDialog::WorksheetDialog(Worksheet sheet, SolveOptions solving, QWidget* parent)
    : QDialog(parent),
      sheet_(std::move(sheet)),
      solving_(std::move(solving)),
      instructions_(new QPlainTextEdit(sheet_.instructions)),
      note_(plainLabel("worksheetNote")),
      preview_(plainLabel("picturePreview")) {
    setWindowTitle(toText(Message::tr("Worksheet")));
    setAttribute(Qt::WA_DeleteOnClose);
    sheet_.perPage = sheet_.usualPerPage();

    auto* perPage = new NumberBox("perPage", Message::tr("Boards a page"), 1, Worksheet::mostPerPage);
    perPage->setValue(sheet_.perPage);
    connect(perPage, &QSpinBox::valueChanged, this, [this](int count) {
        sheet_.perPage = count;
        refresh();
    });
    auto* paper = new QComboBox;
    paper->setObjectName(QStringLiteral("paper"));
    paper->addItems({QStringLiteral("A4"), QStringLiteral("Letter")});
    paper->setCurrentIndex(sheet_.paper == QPageSize::A4 ? 0 : 1);
    connect(paper, &QComboBox::currentIndexChanged, this, [this](int index) {
        sheet_.paper = index == 0 ? QPageSize::A4 : QPageSize::Letter;
        refresh();
    });

    auto* pages = new QComboBox;
    pages->setObjectName(QStringLiteral("worksheetPages"));
    pages->addItems({toText(Message::tr("the questions")), toText(Message::tr("the answer key"))});
    connect(pages, &QComboBox::currentIndexChanged, this, [this](int index) {
        sheet_.isAnswerKey = index == 1;
        refresh();
    });

    QDialogButtonBox* const buttons = dialogButtons(*this, Message::tr("Save as PDF…"));
#ifdef GRIDWALK_HAS_PRINTING
    buttons->addButton(pushButton("printWorksheet", Message::tr("Print…"), [this] { done(ToPrinter); }),
                       QDialogButtonBox::ActionRole);
#endif

    auto* form = new QFormLayout;
    addWords(*form);
    form->addRow(toText(Message::tr("Show")), pages);
    form->addRow(toText(Message::tr("Boards a page")), perPage);
    form->addRow(toText(Message::tr("Paper")), paper);
    form->addRow(note_);
    form->addRow(
        hintLabel("worksheetHint", Message::tr("Edit > List of cases adds the open case or new puzzles.")));
    preview_->setAccessibleName(toText(Message::tr("Preview")));
    preview_->setFrameShape(QFrame::StyledPanel);
    preview_->setFixedSize(306, 431);
    auto* halves = new QHBoxLayout;
    halves->addLayout(form);
    halves->addWidget(preview_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves);
    column->addWidget(buttons);
    refresh();
}

void WorksheetDialog::addWords(QFormLayout& form) {
    auto* title = new QLineEdit(sheet_.title);
    title->setObjectName(QStringLiteral("worksheetTitle"));
    title->setMaxLength(80);
    title->setMinimumWidth(260);
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        sheet_.title = text.trimmed();
        refresh();
    });
    form.addRow(toText(Message::tr("Title")), title);

    instructions_->setObjectName(QStringLiteral("worksheetInstructions"));
    instructions_->setTabChangesFocus(true);
    instructions_->setFixedHeight(7 * fontMetrics().lineSpacing());
    connect(instructions_, &QPlainTextEdit::textChanged, this, [this] {
        const QString typed = instructions_->toPlainText().trimmed();
        sheet_.instructions =
            typed.section(u'\n', 0, Worksheet::mostInstructionLines - 1).left(Worksheet::longestInstructions);
        refresh();
        if (sheet_.instructions != typed) {
            note_->setText(
                toText(Message::tr("The instructions hold at most %1 characters, on %2 lines.")
                           .with(Worksheet::longestInstructions, Worksheet::mostInstructionLines)));
        }
    });
    form.addRow(toText(Message::tr("Instructions")), instructions_);

    if (std::ranges::all_of(sheet_.cases, &Problem::isPuzzle)) {
        auto* forAClass = new QCheckBox(toText(Message::tr("For a class: a name line and room to write")));
        forAClass->setObjectName(QStringLiteral("forAClass"));
        forAClass->setChecked(sheet_.isForAClass);
        connect(forAClass, &QCheckBox::toggled, this, [this](bool checked) {
            sheet_.isForAClass = checked;
            refresh();
        });
        form.addRow(forAClass);
    }
}

void WorksheetDialog::refresh() {
    note_->setText(
        toText((sheet_.isAnswerKey ? Message::tr("The answers to %1 {board|boards}, on %2 {page|pages}.")
                                   : Message::tr("%1 {board|boards} on %2 {page|pages}, with no answers."))
                   .with(std::ssize(sheet_.cases), sheet_.pageCount())));
    const QSize size = QPageSize(sheet_.paper)
                           .sizePoints()
                           .scaled(preview_->contentsRect().size() * devicePixelRatio(), Qt::KeepAspectRatio);
    // A page of answers may take searches.
    painter_.start(
        [size, sheet = sheet_, options = solving_](Progress& progress) {
            QImage page = orOutOfMemory(QImage(size * 3, QImage::Format_RGB32));
            page.fill(Qt::white);
            QPainter painter(&page);
            const Worksheet ready = graded(sheet, options.watchedBy(progress));
            paintWorksheetPage(ready, 0, painter, page.size(), options.watchedBy(progress));
            painter.end();
            return gw::Result(std::pair(page.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                                        usualInstructions(ready)));
        },
        [this](const gw::Result<std::pair<QImage, QString>>& painted) {
            if (painted && sheet_.instructions.isEmpty() && !instructions_->hasFocus()) {
                const QSignalBlocker quiet(instructions_);
                instructions_->setPlainText(painted->second);
            }
            QImage page = painted ? painted->first : QImage();
            page.setDevicePixelRatio(devicePixelRatio());
            preview_->setPixmap(QPixmap::fromImage(page));
        });
    if (!painter_.finishWithin(std::chrono::milliseconds(100))) {
        preview_->clear();
    }
}

}  // namespace gw
