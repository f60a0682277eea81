#include "window/panels/verdict_card.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QProgressBar>
#include <QRegularExpression>

#include "scene/explanation_text.h"
#include "tasks/count.h"
#include "tasks/tasks.h"
#include "window/settings/appearance.h"
#include "window/widgets/controls.h"
#include "window/widgets/fitted_scroll_area.h"

namespace gw {
namespace {

constexpr int stripeWidth = 4;

struct WayOnRow {
    WayOn way;
    const char* name;  ///< of its button; null for one that is only ever the main button
    Message text;      ///< empty where it is the offer's
    std::optional<Command> command;
    bool sharesLine = false;  ///< with the one before it
};

std::span<const WayOnRow> wayOnRows() {
    static const std::vector<WayOnRow> rows{
        {WayOn::ShowWhy, nullptr, Message::tr("Show me why"), Command::ToggleLesson},
        {WayOn::ShowHow, nullptr, Message::tr("Show me how"), Command::ToggleLesson},
        {WayOn::CloseLesson, nullptr, Message::tr("Close the lesson"), Command::ToggleLesson},
        {WayOn::Reveal, nullptr, Message::tr("Reveal the answer"), Command::Reveal},
        {WayOn::TryAgain, nullptr, Message::tr("Try again"), Command::TryAgain},
        {WayOn::Hint, "hintButton", Message::tr("Hint"), Command::Hint},
        {WayOn::WhyLost, "whyButton", Message::tr("Why?"), Command::ToggleLesson},
        {WayOn::TryIt, "tryIt", Message::tr("Try it yourself"), Command::WalkTool},
        {WayOn::TakeOffer, "offer"},
        {WayOn::AnyStart, "anyStart", Message::tr("Try every start")},
        {WayOn::Cover, "coverButton", Message::tr("Clean it all anyway"), Command::GoalCover},
        {WayOn::Longest, "longestButton", Message::tr("Longest walk"), Command::GoalLongest},
        {WayOn::Repair, "mendButton", Message::tr("Change the floor"), Command::Mend, true},
        {WayOn::Another, "anotherButton", Message::tr("Another walk"), Command::AnotherWalk},
        {WayOn::Straighten, "straightButton", Message::tr("Fewest turns"), Command::StraightWalk, true},
        {WayOn::CompareWalks, "secondButton", Message::tr("Where another walk differs"), Command::ShowSecond},
        {WayOn::UsualWalk, "usualButton", Message::tr("Back to the usual walk"), Command::GoalOnce},
        {WayOn::Stop, "stopSolving", Message::tr("Stop")},
        {WayOn::KeepTrying, "keepTrying", Message::tr("Keep trying")},
        {WayOn::Once, "onceButton", Message::tr("Back to every cell once"), Command::GoalOnce},
        {WayOn::LeaveFloor, "leaveFloor", Message::tr("Leave the floor as it is"), Command::Mend}};
    return rows;
}

const WayOnRow& rowOf(WayOn way) {
    return *std::ranges::find(wayOnRows(), way, &WayOnRow::way);
}

QString labelOf(WayOn way, const Exhibit& exhibit) {
    return toText(way == WayOn::TakeOffer ? exhibit.explanation.offer->label : rowOf(way).text);
}

QString filledStyle(QRgb fill, QRgb paper, QRgb ink) {
    return QStringLiteral(
               "QPushButton { background: %1; color: %2; font-weight: bold; border: 2px solid %1; "
               "border-radius: 4px; padding: 3px }"
               "QPushButton:hover, QPushButton:pressed { background: %3 } QPushButton:focus { border-color: "
               "%4 }")
        .arg(QColor(fill).name(), QColor(paper).name(), QColor(mix(fill, ink, 50)).name(),
             QColor(ink).name());
}

}  // namespace

VerdictCard::VerdictCard(Document& document)
    : document_(document),
      headline_(plainLabel("headline")),
      body_(plainLabel("explanation")),
      census_(plainLabel("census")),
      progress_(new QProgressBar),
      main_(pushButton("mainButton", {}, [this] { take(*card().main); })) {
    setObjectName(QStringLiteral("verdict"));
    setAccessibleName(toText(Message::tr("Verdict")));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    body_->setTextFormat(Qt::RichText);
    body_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    body_->setFocusPolicy(Qt::NoFocus);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(toText(Message::tr("Solving")));

    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(3);
    for (QLabel* label : {headline_, body_, census_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        lines->addWidget(label);
    }
    lines->addStretch();
    text_ = new FittedScrollArea(words);
    text_->setObjectName(QStringLiteral("verdictText"));
    text_->setAccessibleName(accessibleName());
    text_->setFocusPolicy(Qt::TabFocus);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(stripeWidth + 10, 8, 9, 9);
    column->setSpacing(5);
    for (QWidget* widget : QWidgetList{text_, progress_, main_}) {
        column->addWidget(widget);
    }
    addWaysOn();

    connect(body_, &QLabel::linkHovered, this,
            [this](const QString& link) { emit pointed(words_.subjectOf(link)); });
    connect(&document, &Document::solvingProgressed, this,
            [this](double fraction) { progress_->setValue(qRound(fraction * 100)); });
    connect(&document.survey(), &Survey::changed, this, &VerdictCard::refreshCensus);
    connect(&document, &Document::exhibitChanged, this, &VerdictCard::refresh);
    connect(&document.lesson(), &LessonPlayer::changed, this, &VerdictCard::refreshButtons);
    refresh();
}

void VerdictCard::addWaysOn() {
    QBoxLayout* line = nullptr;
    for (const WayOnRow& row : wayOnRows()) {
        if (row.name == nullptr) {
            continue;
        }
        if (!row.sharesLine || line == nullptr) {
            line = new QHBoxLayout;
            static_cast<QBoxLayout*>(layout())->addLayout(line);
        }
        QPushButton* const button = pushButton(row.name, {}, [this, way = row.way] { take(way); });
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(button, 1);
        waysOn_.emplace_back(row.way, button);
    }
}

Card VerdictCard::card() const {
    return cardFor(document_.state().view, *document_.exhibit(),
                   document_.survey().censusOn(*document_.exhibit()).get());
}

void VerdictCard::take(WayOn way) {
    if (const std::optional<Command> command = rowOf(way).command) {
        emit commandWanted(*command);
    } else if (way == WayOn::TakeOffer) {
        const Offer offer = *document_.exhibit()->explanation.offer;
        document_.edit(offer.label, draftOf(offer.problem));
        document_.playback().play();
    } else if (way == WayOn::AnyStart) {
        document_.edit(rowOf(way).text, withSolverChoosingStart(document_.draft(), true));
    } else {
        way == WayOn::Stop ? document_.stopSolving() : document_.keepTrying();
    }
}

void VerdictCard::refresh() {
    const Explanation& explanation = document_.exhibit()->explanation;
    const Theme& theme = themeFor(palette());
    QPalette toned;
    toned.setColor(headline_->foregroundRole(), theme.of(explanation.tone));
    headline_->setPalette(toned);
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    large.setBold(true);
    headline_->setFont(large);
    // A long headline breaks between its counts, not inside one.
    static const QRegularExpression afterNumber(QStringLiteral("(?<=\\d) "));
    headline_->setText(toText(explanation.headline).replace(afterNumber, QChar(QChar::Nbsp)));
    words_ = RichText(RichText::Use::Pointing);
    body_->setText(explanationHtml(explanation, theme, words_));
    body_->setVisible(!body_->text().isEmpty());

    setAccessibleDescription(explanationPlainText(explanation));
    refreshCensus();
    update();
}

void VerdictCard::refreshCensus() {
    const std::shared_ptr<const Census> census = document_.survey().censusOn(*document_.exhibit());
    census_->setText(census ? toText(describeCensus(document_.exhibit()->problem, *census)) : QString());
    census_->setVisible(census != nullptr);
    refreshButtons();
    text_->fit();
}

void VerdictCard::refreshButtons() {
    const Exhibit& exhibit = *document_.exhibit();
    const Theme& theme = themeFor(palette());
    const Card buttons = card();
    // Qt would wrap the words anew for each button that appears.
    layout()->setEnabled(false);
    main_->setText(buttons.main ? labelOf(*buttons.main, exhibit) : QString());
    main_->setVisible(buttons.main.has_value());
    main_->setFont(font());
    if (const QString style = filledStyle(theme.of(exhibit.explanation.tone), theme.paper, theme.ink);
        style != main_->styleSheet()) {
        main_->setStyleSheet(style);
    }
    for (const auto& [way, button] : waysOn_) {
        const bool isOffered = std::ranges::count(buttons.others, way) > 0;
        button->setText(isOffered ? labelOf(way, exhibit) : button->text());
        button->setVisible(isOffered);
    }
    progress_->setVisible(!exhibit.isSettled() || document_.lesson().isPreparing());
    progress_->setRange(0, document_.lesson().isPreparing() ? 0 : 100);
    if (exhibit.isSettled() || exhibit.is<shown::Pending>()) {
        progress_->setValue(0);
    }
    layout()->setEnabled(true);
    layout()->activate();
}

void VerdictCard::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) && !waysOn_.empty()) {
        refresh();
    }
    QWidget::changeEvent(event);
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.fillRect(0, 0, stripeWidth, height(),
                     QColor(themeFor(palette()).of(document_.exhibit()->explanation.tone)));
}

}  // namespace gw
