#include "scene/slides/slide_picture.h"

#include <QAbstractTextDocumentLayout>
#include <QImage>
#include <QPainter>
#include <QPainterPath>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextLayout>
#include <QtMath>
#include <algorithm>
#include <optional>

#include "scene/out_of_memory.h"
#include "scene/slides/ribbon.h"
#include "scene/tokens.h"

namespace gw {

SlidePicture::SlidePicture(DeckPointer deck, int index, const SlideLayout& layout, const Theme& theme,
                           RichText::Use use)
    : deck_(std::move(deck)),
      index_(index),
      layout_(layout),
      theme_(&theme),
      camera_(layout.cameraFor(slide())),
      corner_(layout.boardCorner(camera_)),
      words_(use),
      text_(typesetSlide(slide(), theme, layout.type, layout.text.width(), words_)) {}

bool SlidePicture::moves() const {
    return slide().walk || (slide().ribbon && slide().ribbon->filled) ||
           std::ranges::any_of(slide().strokes, [](const Stroke& stroke) { return stroke.hue.has_value(); });
}

Scene sceneOfSlide(const Deck& deck, int index) {
    const ExhibitPointer& exhibit = deck.boards[index];
    // A coaster's numbers are its joy, and any other's would only crowd the slide.
    return {exhibit,
            static_cast<double>(exhibit->moveCount()),
            {.numbers = exhibit->problem.seeksJoy(), .ahead = false}};
}

Scene SlidePicture::sceneAt(double reveal) const {
    Scene scene = sceneOfSlide(*deck_, index_);
    scene.position *= reveal;
    scene.theme = theme_;
    scene.reveal = reveal;
    scene.lit = pointed_ ? words_.subjects()[*pointed_] : nullptr;
    return scene;
}

QImage SlidePicture::renderBoard(double reveal) const {
    QImage board = orOutOfMemory(QImage(camera_.viewport(), QImage::Format_RGB32));
    paintScene(sceneAt(reveal), camera_, board, board.rect());
    return board;
}

QImage SlidePicture::render(double reveal) const {
    QImage image = orOutOfMemory(QImage(layout_.page, QImage::Format_RGB32));
    QPainter painter(&image);
    paint(painter, reveal);
    return image;
}

void SlidePicture::paint(QPainter& painter, double reveal) const {
    const QImage board = renderBoard(reveal);
    for (const QRect& paper : QRegion(QRect({}, layout_.page)) - board.rect().translated(corner_)) {
        painter.fillRect(paper, QColor(theme_->paper));
    }
    painter.drawImage(corner_, board);
    paintRest(painter, reveal);
}

void SlidePicture::paintAsVectors(QPainter& painter) const {
    constexpr Count mostCells = 40'000;
    const QRect viewport({}, camera_.viewport());
    if (camera_.detailed() && camera_.cellsIn(viewport).cellCount() <= mostCells) {
        painter.translate(corner_);
        paintSceneAsVectors(sceneAt(1), camera_, painter);
        painter.translate(-corner_);
    } else {
        painter.drawImage(corner_, renderBoard(1));
    }
    // The paper goes on last, to trim a board that goes on beyond its focus.
    QPainterPath paper;
    paper.addRect(QRect({}, layout_.page));
    paper.addRect(viewport.translated(corner_).adjusted(1, 1, -1, -1));
    painter.fillPath(paper, QColor(theme_->paper));
    paintRest(painter, 1);
}

void SlidePicture::paintRest(QPainter& painter, double reveal) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The general rule stands on a card.
    if (index_ == deck_->size() - 1) {
        const double padding = layout_.type * 0.45;
        const double radius = token::cardRadius * layout_.markScale;
        painter.setBrush(QColor(theme_->accentWash));
        painter.drawRoundedRect(
            QRectF(layout_.text.topLeft(), text_->size()).adjusted(-padding, -padding, padding, padding),
            radius, radius);
    }
    paintText(painter);
    for (int index = 0; index < deck_->size(); ++index) {
        const QRectF dot = dotOf(index);
        const double radius = dot.width() / (index == index_ ? 4 : 8);
        painter.setBrush(QColor(index == index_ ? theme_->accent : mix(theme_->paper, theme_->softInk, 190)));
        painter.drawEllipse(dot.center(), radius, radius);
    }
    if (slide().ribbon) {
        RibbonPicture(*slide().ribbon, layout_.ribbon)
            .paint(painter, *theme_, reveal, sceneAt(reveal).lit.get(), [&](Count number) {
                // A badge counts its cell, or else says how many ways the cell gives.
                const auto source = std::ranges::find_if(slide().badges, [&](const Badge& badge) {
                    return badge.style == BadgeStyle::Offered ? (number -= badge.number) <= 0
                                                              : badge.number == number;
                });
                return corner_ + (source != slide().badges.end() ? camera_.centreOf(source->cell)
                                                                 : QRectF({}, camera_.viewport()).center());
            });
    }
}

void SlidePicture::paintText(QPainter& painter) const {
    QAbstractTextDocumentLayout::PaintContext context;
    for (QTextBlock block = text_->begin(); pointed_ && block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (range.format.anchorHref() == QString::number(*pointed_)) {
                QAbstractTextDocumentLayout::Selection lit{QTextCursor(block), {}};
                lit.cursor.setPosition(block.position() + range.start);
                lit.cursor.setPosition(block.position() + range.start + range.length,
                                       QTextCursor::KeepAnchor);
                lit.format.setBackground(QColor(mix(theme_->paper, theme_->spotlight, 100)));
                context.selections << lit;
            }
        }
    }
    painter.save();
    painter.translate(layout_.text.topLeft());
    text_->documentLayout()->draw(&painter, context);
    painter.restore();
}

QRectF SlidePicture::dotOf(int index) const {
    const QRectF row = layout_.dots;
    const double pitch = std::min(row.height() * 0.7, row.width() / deck_->size());
    return {row.center().x() + ((index - (deck_->size() / 2.0)) * pitch), row.top(), pitch, row.height()};
}

std::optional<int> SlidePicture::dotAt(QPointF point) const {
    for (int index = 0; index < deck_->size(); ++index) {
        if (dotOf(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<int> SlidePicture::phraseAt(QPointF point) const {
    const QString link = text_->documentLayout()->anchorAt(point - layout_.text.topLeft());
    return link.isEmpty() ? std::nullopt : std::optional(link.toInt());
}

int SlidePicture::textBottom() const {
    return layout_.text.top() + qCeil(text_->size().height());
}

QString plainTextOf(const Slide& slide) {
    QStringList lines{toText(slide.title)};
    std::ranges::transform(slide.text, std::back_inserter(lines), toText);
    return lines.join(u'\n');
}

}  // namespace gw
