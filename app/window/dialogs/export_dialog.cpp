#include "window/dialogs/export_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStackedWidget>

#include "export/exporting.h"
#include "language/wording.h"
#include "map/units.h"
#include "scene/tokens.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

using namespace Qt::StringLiterals;

constexpr QSize previewSize(440, 420);
constexpr int textFormRole = Qt::UserRole + 1;
constexpr int nameRole = Qt::UserRole + 2;

/// Keeps the beginning of a text and stops its writer there.
class Excerpt final : public ByteSink {
public:
    bool write(std::string_view bytes) override {
        constexpr std::size_t mostBytes = 6000;
        const std::size_t room = mostBytes - text_.size();
        text_ += bytes.substr(0, room);
        // Each case of a list is a write of its own, and takes a solve.
        constexpr int mostWrites = 40;
        return bytes.size() <= room && ++writes_ < mostWrites;
    }
    QString text() const { return QString::fromStdString(text_); }

private:
    std::string text_;
    int writes_ = 0;
};

Message aboutWaypoints(const Exhibit& exhibit) {
    const Robot& robot = exhibit.problem.terrain.map()->robot;
    const Message words =
        joined(Message::tr("For a robot %1 m wide, with a margin of %2 m.")
                   .with(decimal(robot.width), decimal(robot.margin)),
               Message::tr("The start, each corner and the end, in the map's frame. Metres and radians."));
    return exhibit.answer() != nullptr ? words : joined(Message::tr("This is your own walk."), words);
}

template <typename Widget>
Widget* named(Widget* widget, const char* name) {
    widget->setObjectName(QLatin1StringView(name));
    return widget;
}

}  // namespace

ExportDialog::ExportDialog(Scene shown, DocumentState state, SolveOptions solving, Preferences& preferences,
                           QWidget* parent)
    : QDialog(parent),
      shown_(std::move(shown)),
      state_(std::move(state)),
      solving_(std::move(solving)),
      form_(new QFormLayout),
      note_(plainLabel("exportNote")),
      preview_(new QStackedWidget),
      picture_(named(new QLabel, "picturePreview")),
      text_(new CodeEdit("textPreview", {})) {
    setWindowTitle(toText(Message::tr("Export")));
    setAttribute(Qt::WA_DeleteOnClose);
    addFields(preferences);

    picture_->setAlignment(Qt::AlignCenter);
    picture_->setFrameShape(QFrame::StyledPanel);
    text_->setReadOnly(true);

    for (QWidget* page : QWidgetList{picture_, text_}) {
        page->setAccessibleName(toText(Message::tr("Preview")));
        preview_->addWidget(page);
    }
    preview_->setFixedSize(previewSize + QSize(16, 16));

    QDialogButtonBox* const buttons = dialogButtons(*this, Message::tr("Save…"));
    save_ = buttons->button(QDialogButtonBox::Ok);

    auto* grid = new QGridLayout(this);
    grid->setSpacing(token::wideGap);
    form_->setSpacing(token::gap);
    grid->addLayout(form_, 0, 0);
    grid->addWidget(note_, 1, 0, Qt::AlignTop);
    grid->addWidget(preview_, 0, 1, 2, 1);
    grid->addWidget(buttons, 2, 0, 1, 2);
    grid->setRowStretch(1, 1);
    grid->setColumnMinimumWidth(0, 290);
    remember(preferences);
    refresh();
}

void ExportDialog::remember(Preferences& preferences) {
    format_->setCurrentIndex(std::max(0, format_->findData(preferences[preference::exportFormat], nameRole)));
    connect(this, &QDialog::accepted, this, [this, &preferences] {
        preferences.set(preference::exportFormat, format_->currentData(nameRole).toString());
    });
    pageHolds_->setCurrentIndex(preferences[preference::pageHasAnswers] && !state_.hidesAnswers() ? 1 : 0);
    title_->setText(preferences[preference::pageTitle]);
    instructions_->setPlainText(preferences[preference::pageInstructions]);
    // Also on Cancel, which is how one goes to mend a board.
    connect(this, &QDialog::finished, this, [this, &preferences] {
        if (options().format->isPage()) {
            preferences.set(preference::pageHasAnswers, pageHolds_->currentIndex() == 1);
            preferences.setForThisRun(preference::pageTitle, title_->text());
            preferences.setForThisRun(preference::pageInstructions, instructions_->toPlainText());
        }
    });
}

void ExportDialog::addFields(Preferences& preferences) {
    format_ = named(new QComboBox, "format");
    for (int index = 0; const ExportFormat& format : exportFormats()) {
        const std::array forms{Message::tr("the judge's output"), Message::tr("a list of cells"),
                               Message::tr("visit numbers"), Message::tr("the case, as an input")};
        const bool applies = !format.isWaypoints() || state_.draft.isOnMap();
        for (int form = 0; applies && form < (format.isText() ? std::ssize(forms) : 1); ++form) {
            format_->addItem(toText(Message(format.name).with(forms[form])), index);
            format_->setItemData(format_->count() - 1, form, textFormRole);
            format_->setItemData(format_->count() - 1, format.extension + QString::number(form), nameRole);
        }
        ++index;
    }
    extent_ = named(new QComboBox, "extent");
    extent_->addItems({toText(Message::tr("the whole walk")),
                       toText(Message::tr("up to step %1").with(qRound(shown_.position)))});
    style_ = new StyleBox(*shown_.theme, preferences, *this);
    cellSize_ = named(new QDoubleSpinBox, "cellSize");
    cellSize_->setDecimals(std::ranges::any_of(exportFormats(),
                                               [this](const ExportFormat& format) {
                                                   return suitableCellSize(*shown_.exhibit, format) < 1;
                                               })
                               ? 3
                               : 0);
    cellSize_->setRange(cellSize_->decimals() > 0 ? ExportOptions::smallestCellSize : 1,
                        ExportOptions::largestCellSize);
    cellSize_->setStepType(cellSize_->decimals() > 0 ? QSpinBox::AdaptiveDecimalStepType
                                                     : QSpinBox::DefaultStepType);
    cellSize_->setSuffix(toText(Message::tr(" px")));
    seconds_ =
        new NumberBox("seconds", Message::tr("Length"), 1, static_cast<int>(ExportOptions::longestSeconds));
    seconds_->setValue(static_cast<int>(ExportOptions().seconds));
    seconds_->setSuffix(toText(Message::tr(" s")));
    numbers_ = named(new QCheckBox(toText(Message::tr("Numbers in the cells"))), "numbers");
    numbers_->setChecked(shown_.layers.numbers);
    caption_ = named(new QCheckBox(toText(Message::tr("Caption with the explanation"))), "caption");
    caption_->setChecked(true);
    allCases_ = named(new QCheckBox, "allCases");
    slidesHint_ = hintLabel("slidesHint", Message::tr("For slides, open the lesson first."));

    form_->addRow(toText(Message::tr("Format")), format_);
    form_->addRow(toText(Message::tr("Show")), extent_);
    form_->addRow(toText(Message::tr("Style")), style_);
    form_->addRow(toText(Message::tr("Cell size")), cellSize_);
    form_->addRow(toText(Message::tr("Length")), seconds_);
    addPageFields();
    for (QCheckBox* box : {numbers_, caption_, allCases_}) {
        form_->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
    }
    form_->addRow(slidesHint_);

    const auto suitFormat = [this] {
        const ExportFormat& format = exportFormats()[format_->currentData().toInt()];
        const Count answered = format.isWaypoints() ? 1 : std::ssize(state_.answered());
        const Count caseCount = format.isPage() ? state_.cases.size() : answered;
        const QSignalBlocker quiet(cellSize_);
        const QSignalBlocker quietToo(allCases_);
        cellSize_->setValue(suitableCellSize(*shown_.exhibit, format));
        allCases_->setText(toText(Message::tr("Export all %1 cases").with(caseCount)));
        allCases_->setChecked(caseCount > 1 && !format.isPicture());
        form_->setRowVisible(allCases_, caseCount > 1);
    };
    suitFormat();
    connect(format_, &QComboBox::currentIndexChanged, this, suitFormat);
    for (const QComboBox* box : QList<QComboBox*>{format_, extent_, style_, pageHolds_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
    }
    connect(cellSize_, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
}

void ExportDialog::chooseWaypoints() {
    if (!options().format->isWaypoints()) {
        format_->setCurrentIndex(format_->findData(u"csv0"_s, nameRole));
    }
}

void ExportDialog::addPageFields() {
    pageHolds_ = choiceBox("pageHolds", Message::tr("Show"),
                           {Message::tr("the questions only"), Message::tr("the answers and lessons too")});
    title_ = named(new QLineEdit, "pageTitle");
    title_->setMaxLength(80);
    instructions_ = named(new QPlainTextEdit, "pageInstructions");
    instructions_->setTabChangesFocus(true);
    instructions_->setFixedHeight(3 * token::controlHeight);
    instructions_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    form_->addRow(toText(Message::tr("Show")), pageHolds_);
    form_->addRow(toText(Message::tr("Title")), title_);
    form_->addRow(toText(Message::tr("Instructions")), instructions_);
}

WebPage ExportDialog::page() const {
    return {.cases = allCases_->isChecked() ? *state_.cases.problems : Problems{state_.draft.problem},
            .hasAnswers = pageHolds_->currentIndex() == 1,
            .title = title_->text().trimmed(),
            .instructions = instructions_->toPlainText().trimmed()};
}

Scene ExportDialog::scene() const {
    Scene scene = shown_;
    scene.position = extent_->currentIndex() == 0 || allCases_->isChecked() ? scene.exhibit->moveCount()
                                                                            : std::round(scene.position);
    scene.layers.numbers = numbers_->isChecked();
    scene.theme = &style_->theme();
    scene.lit = nullptr;
    return scene;
}

ExportOptions ExportDialog::options() const {
    return {.format = &exportFormats()[format_->currentData().toInt()],
            .text = static_cast<TextForm>(format_->currentData(textFormRole).toInt()),
            .textFormat = state_.format(),
            .cellSize = allCases() ? std::nullopt : std::optional(cellSize_->value()),
            .caption = caption_->isChecked(),
            .seconds = static_cast<double>(seconds_->value())};
}

std::optional<AllCases> ExportDialog::allCases() const {
    return allCases_->isChecked() && state_.caseIndex
               ? std::optional(AllCases{state_.cases, *state_.caseIndex, scene(), state_.view, solving_})
               : std::nullopt;
}

void ExportDialog::refresh() {
    const ExportFormat& format = *options().format;
    for (QWidget* field : QWidgetList{style_, caption_}) {
        form_->setRowVisible(field, format.isPicture());
    }
    for (QWidget* field : QWidgetList{pageHolds_, title_, instructions_}) {
        form_->setRowVisible(field, format.isPage());
    }
    form_->setRowVisible(numbers_, format.isPicture() && !state_.draft.isOnMap());
    form_->setRowVisible(slidesHint_, !format.isPage() && !format.isWaypoints());
    form_->setRowVisible(cellSize_, format.isPicture() && !allCases());
    form_->setRowVisible(extent_, !format.isPage() && !allCases() &&
                                      std::round(shown_.position) < shown_.exhibit->moveCount());
    form_->setRowVisible(seconds_, format.isAnimated());
    preview_->setCurrentIndex(format.isPicture() || format.isPage() ? 0 : 1);
    if (format.isPage()) {
        previewPage();
    } else {
        format.isPicture() ? previewPicture() : previewText();
    }
}

void ExportDialog::previewText() {
    Excerpt excerpt;
    Progress progress;
    // A preview must not wait for the searches of other cases.
    std::optional<AllCases> all = allCases();
    if (all) {
        all->solving.timeLimit = std::chrono::milliseconds(5);
    }
    const bool whole =
        all ? writeAllText(*all, options(), excerpt, progress) : writeText(scene(), options(), excerpt);
    text_->setLineWrapMode(options().text == TextForm::Moves ? QPlainTextEdit::WidgetWidth
                                                             : QPlainTextEdit::NoWrap);
    text_->setPlainText(whole ? excerpt.text() : excerpt.text() + u"…"_s);
    const std::optional<Error> refusal = refusalOf(scene(), options());
    const Message fine = options().format->isWaypoints()
                             ? aboutWaypoints(*shown_.exhibit)
                             : (allCases() ? Message::tr("All cases go into one file.") : Message());
    note_->setText(toText(refusal ? refusal->message() : fine));
    save_->setEnabled(!refusal);
}

void ExportDialog::previewPicture() {
    ExportOptions asked = options();
    const Picture picture(scene(), asked);
    const QSize size = picture.size() * (asked.format->isVector() ? picture.pageScale() : 1);
    const std::optional<Error> refusal = refusalOf(scene(), asked);
    const Message fine = allCases() ? Message::tr("Each case gets a numbered file, at a size that suits it.")
                                    : Message::tr("%1 × %2 pixels").with(size.width(), size.height());
    note_->setText(toText(refusal ? refusal->message() : fine));
    save_->setEnabled(!refusal);

    // A large picture is previewed from a smaller one, so that the dialog never waits.
    if (std::max(size.width(), size.height()) > 1800) {
        asked = {.caption = asked.caption};
    }
    showPreview(Picture(scene(), asked));
}

void ExportDialog::previewPage() {
    const WebPage asked = page();
    const std::optional<Error> refusal = refusalOf(asked);
    note_->setText(toText(refusal ? refusal->message() : asked.contents()));
    save_->setEnabled(!refusal);
    // The board that it opens on.
    refusal ? picture_->clear()
            : showPreview(Picture({exhibitOf(asked.cases.front(), shown::Question()), 0, {.rulers = false}},
                                  {.caption = false}));
}

void ExportDialog::showPreview(const Picture& picture) {
    Progress progress;
    QImage image = picture.render(progress);
    image = image.scaled((previewSize * devicePixelRatio()).boundedTo(image.size()), Qt::KeepAspectRatio,
                         Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    picture_->setPixmap(QPixmap::fromImage(image));
}

}  // namespace gw
