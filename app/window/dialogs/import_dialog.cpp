#include "window/dialogs/import_dialog.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

#include "document/background_job.h"
#include "language/wording.h"
#include "problems/problems.h"
#include "scene/floor_image.h"
#include "scene/scene.h"
#include "scene/theme.h"
#include "storage/reading.h"
#include "window/dialogs/map_preview.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

class ImportDialog final : public QDialog {
public:
    ImportDialog(OpenRequest request, QWidget* parent)
        : QDialog(parent),
          request_(std::move(request)),
          task_(plainLabel("importTask")),
          form_(new QFormLayout),
          preview_(plainLabel("picturePreview")),
          note_(plainLabel("importNote")),
          buttons_(dialogButtons(*this, Message::tr("Open"))) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(toText(Message::tr("Open as a floor")));
        preview_->setAccessibleName(toText(Message::tr("Preview")));
        preview_->setFixedSize(440, 300);
        preview_->setAlignment(Qt::AlignCenter);
        // Blocked cells at the edge would melt into a dark dialog.
        QPalette paper;
        paper.setColor(QPalette::Window, QColor(Theme::light().paper));
        preview_->setPalette(paper);
        preview_->setAutoFillBackground(true);
        note_->setMinimumHeight(2 * fontMetrics().lineSpacing());

        auto* column = new QVBoxLayout(this);
        column->addWidget(task_);
        column->addLayout(form_);
        for (QWidget* widget : QWidgetList{preview_, note_, buttons_}) {
            column->addWidget(widget);
        }
        request_.format = &floorFormat();
        request_.tryOtherFormats = false;
        request_.read = request_.optionsAreHints ? ReadOptions() : request_.read;
        request_.optionsAreHints = false;
        request_.mayAsk = false;
    }

    const OpenRequest& request() const { return request_; }

    void askForScale(const QImage& picture) {
        const int longest = std::max(picture.width(), picture.height());
        QComboBox* const reading = choiceBox("reading", Message::tr("Read as"),
                                             {Message::tr("A robot's map"), Message::tr("A floor of cells")});
        auto* resolution = new DecimalBox("resolution", Message::tr("Metres to a pixel"),
                                          MapPicture::finestResolution, MapPicture::coarsestResolution);
        resolution->setSingleStep(0.01);
        resolution->setKeyboardTracking(true);
        resolution->setValue(MapPicture().resolution);
        // A smaller one was drawn cell by cell.
        reading->setCurrentIndex(longest > 100 ? 0 : 1);
        auto* size = new NumberBox("cellPixels", Message::tr("Pixels to a cell"), 1,
                                   std::min(longest, PictureScale::largestCell));
        auto* threshold = new NumberBox("threshold", Message::tr("Free if lighter than"), 0, 254);
        size->setValue(std::max(1, longest / 100));
        threshold->setValue(PictureScale().threshold);
        const auto refresh = [=, this] {
            const PictureScale scale{size->value(), threshold->value()};
            const bool isMap = reading->currentIndex() == 0;
            request_.scale = scale;
            request_.map.resolution = isMap ? std::optional(resolution->value()) : std::nullopt;
            form_->setRowVisible(resolution, isMap);
            form_->setRowVisible(size, !isMap);
            task_->setText(
                toText(isMap ? Message::tr("No .yaml file comes with this picture, so give its scale.")
                             : Message::tr("A cell is free where all its pixels are light.")));
            if (isMap) {
                showPreview([=, metres = resolution->value()](Progress&, QSize) {
                    return Result(previewOfMap(picture, scale, metres));
                });
                return;
            }
            showFloor([picture, scale](Progress&) {
                const Result<Problem> floor = floorOfPicture(pixelsOf(picture), scale);
                return floor ? withOptions(*floor, {}) : floor.error();
            });
        };
        for (QWidget* field : QWidgetList{reading, resolution, size, threshold}) {
            form_->addRow(field->accessibleName(), field);
        }
        connect(reading, &QComboBox::currentIndexChanged, this, refresh);
        connect(resolution, &QDoubleSpinBox::valueChanged, this, refresh);
        connect(size, &QSpinBox::valueChanged, this, refresh);
        connect(threshold, &QSpinBox::valueChanged, this, refresh);
        refresh();
    }

    void askAbout(const TableQuestion& question, const Legend& remembered) {
        task_->setText(toText(question.numbering ? Message::tr("This table can be read in more than one way.")
                                                 : Message::tr("What does each symbol stand for?")));
        auto* symbols = new QWidget;
        askForLegend(question.symbols, remembered, *new QFormLayout(symbols));
        symbols->layout()->setContentsMargins({});
        if (question.numbering) {
            QComboBox* const reading =
                choiceBox("reading", Message::tr("Read as"),
                          {Message::tr("Numbers in order"), Message::tr("Visit numbers")});
            if (!question.symbols.symbols.empty()) {
                reading->addItem(toText(Message::tr("Symbols for kinds of cell")));
            }
            const auto choose = [this, symbols](int index) {
                const bool isNumbered = index < std::ssize(numberingKeys);
                request_.read.numbers =
                    isNumbered ? std::optional(static_cast<Numbering>(index)) : std::nullopt;
                symbols->setVisible(!isNumbered);
                readAgain();
            };
            form_->addRow(reading->accessibleName(), reading);
            form_->addRow(symbols);
            reading->setCurrentIndex(static_cast<int>(*question.numbering));
            connect(reading, &QComboBox::currentIndexChanged, this, choose);
            choose(reading->currentIndex());
        } else {
            form_->addRow(symbols);
            readAgain();
        }
    }

    void askForLegend(const SymbolTable& table, const Legend& remembered, QFormLayout& form) {
        const Legend likely = likelyLegend(table, remembered);
        for (const SymbolTable::Symbol& symbol : table.symbols) {
            if (symbol.text.empty()) {
                continue;
            }
            auto* choice = new QComboBox;
            choice->setObjectName(QStringLiteral("meaning%1").arg(form.rowCount()));
            choice->addItems({toText(Message::tr("a free cell")), toText(Message::tr("a blocked cell")),
                              toText(Message::tr("the start")), toText(Message::tr("the end"))});
            legend_[symbol.text] = *meaningOf(symbol.text, likely);
            choice->setCurrentIndex(static_cast<int>(legend_[symbol.text]));
            QLabel* label =
                plainLabel("symbol", Message::tr("%1, in %2 {cell|cells}").with(symbol.text, symbol.count));
            label->setWordWrap(false);
            choice->setAccessibleName(label->text());
            form.addRow(label, choice);
            connect(choice, &QComboBox::currentIndexChanged, this, [this, text = symbol.text](int index) {
                legend_[text] = static_cast<Meaning>(index);
                readAgain();
            });
        }
    }

    void offer(const CaseFormat& other) {
        buttons_->addButton(pushButton("openAsOther", Message::tr("Open as: %1").with(other.look.name),
                                       [this, &other] {
                                           request_.format = &other;
                                           request_.read.legend.clear();
                                           request_.read.numbers.reset();
                                           accept();
                                       }),
                            QDialogButtonBox::ResetRole);
    }

private:
    /// The legend also decides what is a margin.
    void readAgain() {
        request_.read.legend = request_.read.numbers ? Legend() : legend_;
        showFloor([request = request_](Progress& progress) -> Result<Problems> {
            const Result<Opened> opened = readInput(request, progress);
            return opened ? Result(Problems{opened->state.draft.problem}) : opened.error();
        });
    }

    static QImage imageOfPuzzle(const Problem& puzzle, QSize size) {
        QImage image(size, QImage::Format_RGB32);
        paintScene({exhibitOf(puzzle, shown::Question())}, Camera::fitting(puzzle.board(), size, 1), image,
                   image.rect());
        return image;
    }

    void showFloor(const std::function<Result<Problems>(Progress&)>& make) {
        showPreview([make](Progress& progress, QSize room) -> Result<ImportPreview> {
            const Result<Problems> problems = make(progress);
            if (!problems) {
                return problems.error();
            }
            const Problem& problem = problems->front();
            const auto [rows, columns] = problem.board();
            return ImportPreview{problem.clues ? imageOfPuzzle(problem, room)
                                               : imageOfFloor(problem, std::max(rows, columns) <= 80),
                                 Message::tr("%1. Free cells: %2.")
                                     .with(titleOf(problem), problem.terrain.freeColours().total())};
        });
    }

    /// `make` is told the room that there is.
    void showPreview(const std::function<Result<ImportPreview>(Progress&, QSize)>& make) {
        job_.start(
            [make, room = preview_->size().shrunkBy({8, 8, 8, 8}) * devicePixelRatio()](Progress& progress) {
                Result<ImportPreview> preview = make(progress, room);
                if (preview) {
                    QImage& image = preview->image;
                    const bool shrinks = image.width() > room.width() || image.height() > room.height();
                    image = image.scaled(room, Qt::KeepAspectRatio,
                                         shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
                }
                return preview;
            },
            [this](Result<ImportPreview> preview) {
                QImage image = preview ? preview->image : QImage();
                image.setDevicePixelRatio(devicePixelRatio());
                preview_->setPixmap(QPixmap::fromImage(image));
                note_->setText(toText(preview ? preview->note : preview.error().message()));
                buttons_->button(QDialogButtonBox::Ok)->setEnabled(static_cast<bool>(preview));
            });
        job_.finishWithin(std::chrono::milliseconds(30));
    }

    OpenRequest request_;
    Legend legend_;
    QLabel* task_;
    QFormLayout* form_;
    QLabel* preview_;
    QLabel* note_;
    QDialogButtonBox* buttons_;
    BackgroundJob job_;
};

/// The latest that has all of the table's symbols. A part of another file's legend would only mislead.
Legend rememberedFor(const SymbolTable& table, const QStringList& legends) {
    for (const QString& text : legends) {
        if (const Result<Legend> legend = readLegend(text.toStdString());
            legend && std::ranges::all_of(table.symbols, [&](const SymbolTable::Symbol& symbol) {
                return meaningOf(symbol.text, *legend).has_value();
            })) {
            return *legend;
        }
    }
    return {};
}

void remember(const Legend& legend, Preferences& preferences) {
    constexpr int mostLegends = 20;
    QStringList legends = preferences[preference::legends];
    legends.prepend(QString::fromStdString(legendText(legend)));
    legends.removeDuplicates();
    preferences.set(preference::legends, legends.mid(0, mostLegends));
}

}  // namespace

void askHowToOpen(OpenRequest request, const Unclear& unclear, Preferences& preferences, QWidget* parent,
                  const std::function<void(const OpenRequest&)>& open) {
    auto* dialog = new ImportDialog(std::move(request), parent);
    unclear.table ? dialog->askAbout(*unclear.table,
                                     rememberedFor(unclear.table->symbols, preferences[preference::legends]))
                  : dialog->askForScale(unclear.picture);
    if (unclear.alsoFits != nullptr) {
        dialog->offer(*unclear.alsoFits);
    }
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, open, &preferences] {
        if (const Legend& legend = dialog->request().read.legend; !legend.empty()) {
            remember(legend, preferences);
        }
        open(dialog->request());
    });
    dialog->open();
    dialog->findChild<QWidget*>(QStringLiteral("accept"))->setFocus();
}

}  // namespace gw
