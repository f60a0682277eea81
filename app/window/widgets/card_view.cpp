#include "window/widgets/card_view.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGridLayout>
#include <QPainter>
#include <QProgressBar>
#include <QRegularExpression>
#include <algorithm>
#include <utility>

#include "scene/slides/ribbon.h"
#include "scene/tokens.h"
#include "window/look/appearance.h"
#include "window/widgets/controls.h"
#include "window/widgets/fitted_scroll_area.h"

namespace gw {

namespace {

constexpr int cardPadding = 14;

QFont scaledFrom(QFont font, double scale, QFont::Weight weight = QFont::Normal) {
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

/// It takes the width that it is given. A usual label wraps its text several times to suggest one.
class WrappedLabel final : public QLabel {
public:
    WrappedLabel(const char* name, Qt::TextFormat format) {
        setObjectName(QLatin1StringView(name));
        setTextFormat(format);
        setWordWrap(true);
    }

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }
};

/// It takes a copy, as what it runs may change the buttons.
void take(CardButton button) {  // NOLINT(performance-unnecessary-value-param)
    button.run();
}

}  // namespace

class CardView::RibbonView final : public QWidget {
public:
    explicit RibbonView(const std::optional<Ribbon>& ribbon) : ribbon_(ribbon) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (ribbon_) {
            QPainter painter(this);
            painter.setRenderHint(QPainter::Antialiasing);
            RibbonPicture(*ribbon_, rect().adjusted(1, token::tightGap, 0, -1))
                .paint(painter, themeFor(palette()), 1, nullptr, [](Count) { return QPointF(); });
        }
    }

private:
    const std::optional<Ribbon>& ribbon_;
};

CardView::CardView(const char* name)
    : claim_(new WrappedLabel("headline", Qt::PlainText)),
      text_(new WrappedLabel("explanation", Qt::RichText)),
      ribbon_(new RibbonView(words_.ribbon)),
      notes_(new WrappedLabel("notes", Qt::PlainText)),
      progress_(new QProgressBar),
      buttons_(new QGridLayout),
      rest_(new QMenu(this)),
      main_(pushButton("mainButton", {}, [this] { take(mainWay_.value()); })),
      second_(pushButton("secondButton", {}, [this] { take(otherWays_.at(0)); })),
      more_(menuButton("moreButton", Message::tr("More"), *rest_)) {
    setObjectName(QLatin1StringView(name));
    setAccessibleName(toText(Message::tr("Verdict")));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    ribbon_->setObjectName(QStringLiteral("ribbon"));
    notes_->setForegroundRole(QPalette::PlaceholderText);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    progress_->setAccessibleName(toText(Message::tr("Progress")));
    progress_->setFixedHeight(token::gap);

    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(token::tightGap + 1);
    for (QWidget* line : QWidgetList{claim_, text_, ribbon_, notes_}) {
        lines->addWidget(line);
    }

    lines->addStretch();
    scroller_ = new FittedScrollArea(words);
    scroller_->setObjectName(QStringLiteral("verdictText"));
    scroller_->setAccessibleName(accessibleName());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding, cardPadding - 2, cardPadding, cardPadding);
    column->setSpacing(token::gap + 2);
    column->addWidget(scroller_);
    column->addWidget(progress_);
    column->addLayout(buttons_);
    buttons_->setSpacing(token::gap - 2);
    for (QPushButton* button : {main_, second_, more_}) {
        button->setParent(this);
        button->installEventFilter(this);
    }
    progress_->hide();
    showButtons({}, {});
    connect(text_, &QLabel::linkHovered, this,
            [this](const QString& link) { emit pointed(phrases_.subjectOf(link)); });
}

void CardView::showWords(CardWords words) {
    words_ = std::move(words);
    setOutWords();
}

void CardView::holdHeight(bool holds) {
    const int usual = 9 * fontMetrics().lineSpacing();
    if (const bool held = std::exchange(holdsHeight_, holds); held || holds) {
        scroller_->setLeastHeight(holds ? std::max(usual, held ? scroller_->sizeHint().height() : 0) : 0);
    }
}

void CardView::setOutWords() {
    const Theme& theme = themeFor(palette());
    QPalette toned;
    toned.setColor(claim_->foregroundRole(),
                   words_.tone == Tone::Neutral ? theme.ink : theme.of(words_.tone));
    claim_->setPalette(toned);
    claim_->setFont(scaledFrom(font(), token::claimType, QFont::Bold));
    notes_->setFont(scaledFrom(font(), token::smallType));
    for (QPushButton* button : {main_, second_, more_}) {
        button->setFont(scaledFrom(font(), 1, QFont::Medium));
    }
    // A long claim breaks between its counts, not inside one.
    static const QRegularExpression afterNumber(QStringLiteral("(?<=\\d) "));
    claim_->setText(toText(words_.claim).replace(afterNumber, QChar(QChar::Nbsp)));

    phrases_ = RichText(RichText::Use::Pointing);
    QString html;
    QStringList plain{toText(words_.claim)};
    for (const Message& paragraph : words_.text) {
        html += QStringLiteral("<p style='margin:%1px 0 0 0; line-height:110%'>%2</p>")
                    .arg(QString::number(token::tightGap), phrases_.html(paragraph, theme.ink));
        plain << toText(paragraph);
    }
    text_->setText(html);
    text_->setVisible(!html.isEmpty());
    ribbon_->setFixedHeight(fontMetrics().height() * 7 / 4);
    ribbon_->setVisible(words_.ribbon.has_value());
    ribbon_->update();
    QStringList notes;
    std::ranges::transform(words_.notes, std::back_inserter(notes), toText);
    notes_->setText(notes.join(u'\n'));
    notes_->setVisible(!notes.isEmpty());
    if (const QString all = (plain + notes).join(u'\n'); all != accessibleDescription()) {
        setAccessibleDescription(all);
        scroller_->fit();
    }
}

void CardView::showButtons(std::optional<CardButton> main, std::vector<CardButton> others) {
    setKind(*main_, main ? ButtonKind::Main : ButtonKind::Plain);
    // Two buttons need no menu.
    if (!main && others.size() == 2) {
        main = others.front();
        others.erase(others.begin());
    }
    mainWay_ = std::move(main);
    otherWays_ = std::move(others);
    main_->setText(mainWay_ ? toText(mainWay_->text) : QString());
    main_->setAccessibleDescription(accessibleDescription());
    second_->setText(otherWays_.empty() ? QString() : toText(otherWays_.front().text));
    for (QAction* old : rest_->actions()) {
        rest_->removeAction(old);
        old->deleteLater();
    }
    for (std::size_t index = 1; index < otherWays_.size(); ++index) {
        addEntry(*rest_, "wayOn", otherWays_[index].text, otherWays_[index].run);
    }
    placeButtons();
}

/// Each shares a row with the one before it where both fit.
void CardView::placeButtons() {
    const auto fit = [this](const QPushButton* left, const QPushButton* right) {
        return left->sizeHint().width() + right->sizeHint().width() + buttons_->spacing() <=
               width() - (2 * cardPadding);
    };
    const bool hasMore = !rest_->isEmpty();
    // Qt would wrap the words anew for each button that appears.
    layout()->setEnabled(false);
    const bool isPair = mainWay_ && !otherWays_.empty() && !hasMore && fit(main_, second_);
    const bool moreShares = hasMore && fit(second_, more_);
    buttons_->addWidget(main_, 0, 0, 1, isPair ? 1 : 2);
    buttons_->addWidget(second_, isPair ? 0 : 1, isPair ? 1 : 0, 1, isPair || moreShares ? 1 : 2);
    buttons_->addWidget(more_, moreShares ? 1 : 2, moreShares ? 1 : 0, 1, moreShares ? 1 : 2);
    buttons_->setColumnStretch(0, 1);
    buttons_->setColumnStretch(1, hasMore ? 0 : 1);
    main_->setVisible(mainWay_.has_value());
    second_->setVisible(!otherWays_.empty());
    more_->setVisible(hasMore);
    layout()->setEnabled(true);
    layout()->activate();
}

void CardView::showProgress(std::optional<double> share) {
    progress_->setVisible(share.has_value());
    progress_->setMaximum(share > 0 ? 100 : 0);
    progress_->setValue(qRound(share.value_or(0) * 100));
}

/// The first click of two may bring another button under the pointer, which the second was not meant for.
bool CardView::eventFilter(QObject* watched, QEvent* event) {
    const auto* const button = qobject_cast<QPushButton*>(watched);
    if (button != nullptr && event->type() == QEvent::MouseButtonPress) {
        lastPressed_ = button->text();
    }
    return button != nullptr && event->type() == QEvent::MouseButtonDblClick &&
           button->text() != lastPressed_;
}

void CardView::changeEvent(QEvent* event) {
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) &&
        scroller_ != nullptr) {
        setOutWords();
        scroller_->fit();
    }
    QWidget::changeEvent(event);
}

void CardView::resizeEvent(QResizeEvent* event) {
    if (event->oldSize().width() != width()) {
        placeButtons();
    }
}

void CardView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = themeFor(palette());
    paintPlate(painter, rect(), token::cardRadius, theme.paper, theme.line);
}

}  // namespace gw
