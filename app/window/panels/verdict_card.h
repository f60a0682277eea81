#pragma once

#include "window/commands/window_parts.h"
#include "window/widgets/card_view.h"

namespace gw {

/// What the board shows, in words, and the ways on from there.
class VerdictCard final : public CardView {
public:
    explicit VerdictCard(const WindowParts& parts);

private:
    Card card() const;
    CardButton buttonFor(WayOn way) const;
    void take(WayOn way) const;
    void refresh();

    const WindowParts& parts_;
    Document& document_;
};

}  // namespace gw
