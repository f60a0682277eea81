#pragma once

#include <optional>
#include <vector>

#include "model/explanation.h"
#include "model/pieces.h"
#include "model/problem.h"
#include "model/walk.h"

namespace gw {

enum class Colouring : std::uint8_t {
    Hidden,
    Shown,
    EvenIfBlocked,  ///< a blocked cell shows the colour that it had
};

/// A row of places under the board: what any walk must fill.
struct Ribbon {
    Message caption;
    Count places = 0;
    /// The places take turns from this colour. Without one they stand for ways, and all are counted.
    std::optional<Colour> first;
    Colour counted = Colour::Dark;  ///< the places of this colour are numbered
    /// How many of the counted places the board fills, once the slide's badges have dropped into them.
    std::optional<Count> filled;

    // Places count from 0, and their numbers from 1.
    std::optional<Colour> colourAt(Count place) const {
        return first && place % 2 == 1 ? opposite(*first) : first;
    }
    std::optional<Count> numberAt(Count place) const {
        if (!first) {
            return place + 1;
        }
        return colourAt(place) == counted ? std::optional((place / 2) + 1) : std::nullopt;
    }
    bool isEmptyAt(Count place) const { return filled && numberAt(place) > filled; }
};

/// A stretch of a walk, or of links that are yet to become one.
struct Stroke {
    Walk walk;
    /// Tells apart the strokes that the slide is about. Those of earlier slides have none, and are grey.
    std::optional<int> hue;
};

/// A part of the board that a construction treats as one.
struct Outline {
    CellRect rect;
    char letter = 'A';
    int hue = 0;
};

/// One claim, and the picture that shows it.
struct Slide {
    Message title;  ///< without a full stop
    std::vector<Message> text;
    Tone tone = Tone::Neutral;

    Problem problem;  ///< the board that is drawn
    Colouring colouring = Colouring::Shown;
    std::optional<CellRect> focus;  ///< the part to show of a large board
    std::vector<Mark> marks;
    std::vector<Way> ways;
    std::vector<Badge> badges;
    std::vector<Stroke> strokes;
    std::vector<Outline> outlines;
    std::optional<Walk> walk;  ///< is walked as the slide comes in
    std::optional<Ribbon> ribbon;
    Pieces pieces;  ///< of a puzzle, as far as it is worked out
};

/// The steps of a proof or a construction. The first slide shows no part of the answer.
using Lesson = std::vector<Slide>;

/// "slide N: TITLE. TEXT"
Message lineOf(const Slide& slide, int number);

}  // namespace gw
