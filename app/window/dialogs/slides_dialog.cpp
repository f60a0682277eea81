#include "window/dialogs/slides_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QFrame>
#include <QImage>
#include <QPixmap>
#include <QPushButton>

#include "export/writers.h"
#include "window/widgets/controls.h"

namespace gw {

SlidesDialog::SlidesDialog(SlideShow shown, Preferences& preferences, QWidget* parent)
    : QDialog(parent),
      shown_(std::move(shown)),
      format_(new QComboBox),
      extent_(new QComboBox),
      style_(new StyleBox(*shown_.theme, preferences, *this)),
      note_(plainLabel("exportNote")),
      preview_(plainLabel("picturePreview")) {
    setWindowTitle(toText(Message::tr("Export the lesson")));
    setAttribute(Qt::WA_DeleteOnClose);
    format_->setObjectName(QStringLiteral("format"));
    for (const ExportFormat& one : exportFormats()) {
        // Those that are left out come last.
        if (!one.isWaypoints()) {
            format_->addItem(toText(Message(one.name).with(Message::tr("a line for each slide"))));
        }
    }
    format_->setCurrentIndex(static_cast<int>(formatOfPath(QStringLiteral(".pdf")) - exportFormats().data()));
    extent_->setObjectName(QStringLiteral("extent"));
    extent_->addItems({toText(Message::tr("all %1 slides").with(shown_.deck->size())),
                       toText(Message::tr("slide %1 alone").with(shown_.first + 1))});
    preview_->setAccessibleName(toText(Message::tr("Preview")));
    preview_->setFrameShape(QFrame::StyledPanel);
    preview_->setAlignment(Qt::AlignTop);
    note_->setMinimumHeight(2 * note_->fontMetrics().lineSpacing());
    preview_->setFixedSize((slidePage / 4).grownBy({1, 1, 1, 1}));

    auto* form = new QFormLayout(this);
    QDialogButtonBox* const buttons = dialogButtons(*this, Message::tr("Save…"));
    save_ = buttons->button(QDialogButtonBox::Ok);

    for (const auto& [label, box] : {std::pair{Message::tr("Format"), format_},
                                     {Message::tr("Show"), extent_},
                                     {Message::tr("Style"), style_}}) {
        form->addRow(toText(label), box);
        connect(box, &QComboBox::currentIndexChanged, this, &SlidesDialog::refresh);
    }
    for (QWidget* row : QWidgetList{preview_, note_, buttons}) {
        form->addRow(row);
    }
    refresh();
}

SlideShow SlidesDialog::slides() const {
    const bool all = extent_->currentIndex() == 0;
    return {shown_.deck, all ? 0 : shown_.first, all ? shown_.deck->size() : 1, &style_->theme()};
}

void SlidesDialog::refresh() {
    style_->setEnabled(format().isPicture());
    extent_->setEnabled(!format().isPage());
    const std::optional<Error> refusal = format().isPage() ? refusalOf(page()) : std::nullopt;
    const Message files = format().holdsOneSlide && slides().count > 1
                              ? Message::tr("Each slide gets a numbered file.")
                              : Message::tr("It all goes into one file.");
    note_->setText(toText(refusal ? refusal->message() : (format().isPage() ? page().contents() : files)));
    save_->setEnabled(!refusal);
    if (format().isText()) {
        preview_->setText(textOfSlides(slides()));
        return;
    }
    QImage image =
        renderSlide({shown_.deck, shown_.first, 1, &style_->theme()})
            .scaled(slidePage * devicePixelRatio() / 4, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatio());
    preview_->setPixmap(QPixmap::fromImage(image));
}

}  // namespace gw
