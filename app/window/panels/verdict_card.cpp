#include "window/panels/verdict_card.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QProgressBar>
#include <QRegularExpression>

#include "language/wording.h"
#include "scene/explanation_text.h"
#include "window/settings/appearance.h"
#include "window/widgets/controls.h"
#include "window/widgets/icons.h"

namespace gw {
namespace {

constexpr int stripeWidth = 4;

/// On a floor, the nearest start that works would take a search for each cell.
bool anotherStartMayHelp(const Exhibit& exhibit) {
    const Rules& rules = exhibit.rules;
    return exhibit.source == Source::Solver && exhibit.verdict == Verdict::Impossible && rules.hasPlan() &&
           rules.start && !rules.loop && std::abs(exhibit.freeColours.light - exhibit.freeColours.dark) <= 1;
}

}  // namespace

VerdictCard::VerdictCard(Document& document)
    : document_(document),
      headline_(plainLabel("headline")),
      body_(plainLabel("explanation")),
      progress_(new QProgressBar),
      offer_(pushButton("offer", {}, [this] { takeOffer(); })),
      watch_(pushButton("watch", Message::tr("Watch the robot try"),
                        [this] {
                            document_.playback().goTo(0);
                            document_.playback().play();
                        })),
      anyStart_(pushButton("anyStart", Message::tr("Try every start"),
                           [this] {
                               document_.edit(Message::tr("Try every start"),
                                              withSolverChoosingStart(document_.draft(), true));
                           })),
      stop_(pushButton("stopSolving", Message::tr("Stop"), [this] { document_.stopSolving(); })),
      keepTrying_(pushButton("keepTrying", Message::tr("Keep trying"), [this] { document_.keepTrying(); })) {
    setObjectName(QStringLiteral("verdict"));
    setAccessibleName(toText(Message::tr("Verdict")));
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    setBackgroundRole(QPalette::Base);

    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    large.setBold(true);
    headline_->setFont(large);
    body_->setTextFormat(Qt::RichText);
    body_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body_->setFocusPolicy(Qt::NoFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(toText(Message::tr("Solving")));
    watch_->setIcon(iconOf(Icon::Play));

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(stripeWidth + 10, 9, 9, 10);
    column->setSpacing(5);
    for (QWidget* widget :
         QWidgetList{headline_, body_, progress_, watch_, offer_, anyStart_, stop_, keepTrying_}) {
        widget->setSizePolicy(
            {QSizePolicy::Ignored, QSizePolicy::Preferred, widget->sizePolicy().controlType()});
        column->addWidget(widget);
    }
    for (QLabel* label : {headline_, body_}) {
        label->setWordWrap(true);
    }
    column->addStretch();
    setWidget(content);
    content->setAutoFillBackground(false);

    connect(&document, &Document::solvingProgressed, this,
            [this](double fraction) { progress_->setValue(qRound(fraction * 100)); });
    connect(&document, &Document::exhibitChanged, this, &VerdictCard::refresh);
    refresh();
}

void VerdictCard::refresh() {
    const Exhibit& exhibit = *document_.exhibit();
    const Explanation& explanation = exhibit.explanation;
    const Theme& theme = themeFor(palette());
    QPalette toned;
    toned.setColor(headline_->foregroundRole(), theme.of(explanation.tone));
    headline_->setPalette(toned);
    // A long headline breaks between its counts, not inside one.
    static const QRegularExpression afterNumber(QStringLiteral("(?<=\\d) "));
    headline_->setText(toText(explanation.headline).replace(afterNumber, QChar(QChar::Nbsp)));
    body_->setText(explanationHtml(explanation, theme));
    body_->setVisible(!body_->text().isEmpty());

    offer_->setText(explanation.offer ? toText(explanation.offer->label) : QString());
    offer_->setVisible(explanation.offer.has_value());
    watch_->setVisible(exhibit.verdict == Verdict::Impossible && exhibit.moveCount() > 0);
    anyStart_->setVisible(anotherStartMayHelp(exhibit));
    keepTrying_->setVisible(exhibit.verdict == Verdict::Undecided);
    stop_->setVisible(exhibit.pending && exhibit.rules.hasPlan());
    progress_->setVisible(exhibit.pending);
    progress_->setValue(0);

    setAccessibleDescription(explanationPlainText(explanation));
    fitText();
    viewport()->update();
}

void VerdictCard::takeOffer() {
    const Offer offer = *document_.exhibit()->explanation.offer;
    document_.edit(offer.label, draftOf(offer.problem));
    document_.playback().play();
}

QSize VerdictCard::sizeHint() const {
    return {width(), widget()->heightForWidth(width())};
}

void VerdictCard::fitText() {
    // Left to Qt, a scroll bar narrows the text, which then grows long enough to need it.
    setVerticalScrollBarPolicy(height() >= sizeHint().height() ? Qt::ScrollBarAlwaysOff
                                                               : Qt::ScrollBarAsNeeded);
    updateGeometry();
}

void VerdictCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && widget() != nullptr) {
        refresh();
    }
    QScrollArea::changeEvent(event);
}

void VerdictCard::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitText();
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), palette().base());
    painter.fillRect(0, 0, stripeWidth, height(),
                     QColor(themeFor(palette()).of(document_.exhibit()->explanation.tone)));
}

}  // namespace gw
