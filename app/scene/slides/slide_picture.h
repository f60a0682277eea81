#pragma once

#include <QPainter>
#include <memory>
#include <optional>

#include "scene/scene.h"
#include "scene/slides/slide_layout.h"

namespace gw {

/// One slide of a deck, laid out. The window, the presenting view and every export draw it with this.
class SlidePicture {
public:
    SlidePicture(DeckPointer deck, int index, const SlideLayout& layout, const Theme& theme,
                 RichText::Use use = RichText::Use::Reading);

    int index() const { return index_; }
    const Slide& slide() const { return deck_->slides[index_]; }
    const SlideLayout& layout() const { return layout_; }
    /// Whether it looks any different as it comes in.
    bool moves() const;

    /// `reveal` goes from 0 to 1 as the slide comes in.
    QImage render(double reveal = 1) const;
    void paint(QPainter& painter, double reveal) const;
    /// A board whose cells are too many for shapes goes in as pixels.
    void paintAsVectors(QPainter& painter) const;

    int phraseCount() const { return static_cast<int>(words_.subjects().size()); }
    std::optional<int> phraseAt(QPointF point) const;
    /// Marks the phrase, and lights what it speaks of.
    void pointAt(std::optional<int> phrase) { pointed_ = phrase; }
    std::optional<int> pointed() const { return pointed_; }
    /// The slide whose dot is there.
    std::optional<int> dotAt(QPointF point) const;
    int textBottom() const;

private:
    Scene sceneAt(double reveal) const;
    QImage renderBoard(double reveal) const;
    QRectF dotOf(int index) const;
    void paintRest(QPainter& painter, double reveal) const;
    void paintText(QPainter& painter) const;

    DeckPointer deck_;
    int index_;
    SlideLayout layout_;
    const Theme* theme_;
    Camera camera_;
    QPoint corner_;
    RichText words_;
    std::unique_ptr<QTextDocument> text_;
    std::optional<int> pointed_;
};

/// A slide's board, once it has come in.
Scene sceneOfSlide(const Deck& deck, int index);

/// The title and the sentences, for a screen reader or a file's description.
QString plainTextOf(const Slide& slide);

}  // namespace gw
