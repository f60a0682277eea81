#include "engines/improve/relaxation.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "model/random.h"

namespace gw::floors {
namespace {

/// One pass, and the cost of a move with a quarter turn.
constexpr int whole = 1 << 18;
/// Keeps every sum within an int.
constexpr int steepest = 1 << 27;
/// The toll of a side that leads nowhere.
constexpr int closed = 4 * steepest;

struct Pass {
    std::size_t in;
    std::size_t out;
    int turns;
};
/// Sides are numbered as Direction has them. The first four turn back.
constexpr std::array<Pass, 10> everyPass{{{0, 0, 2},
                                          {1, 1, 2},
                                          {2, 2, 2},
                                          {3, 3, 2},
                                          {0, 1, 0},
                                          {2, 3, 0},
                                          {0, 2, 1},
                                          {0, 3, 1},
                                          {1, 2, 1},
                                          {1, 3, 1}}};

constexpr std::size_t numberOf(Direction side) {
    return static_cast<std::size_t>(side);
}

}  // namespace

Tariff Tariff::of(Price turnPrice) {
    const auto scaled = [&](Price price) {
        return static_cast<int>(price * whole / (movePrice + turnPrice));
    };
    return {scaled(movePrice), scaled(turnPrice)};
}

Relaxation::Relaxation(const FloorGraph& graph, Price turnPrice)
    : graph_(graph),
      turnPrice_(turnPrice),
      tariff_(Tariff::of(turnPrice)),
      duals_(graph.size()),
      primals_(graph.size()) {
    for (const Node node : graph.nodes()) {
        duals_[node].prize = tariff_.move;
        for (const Direction side : straightDirections) {
            duals_[node].toll[numberOf(side)] = graph.openSides(node).has(side) ? 0 : closed;
        }
    }
}

/// What each pass costs with its tolls, less the prize that it earns.
inline std::array<int, 10> Relaxation::netCosts(const std::vector<Dual>& duals, Node node) const {
    const Dual& dual = duals[node];
    std::array<int, 10> costs{};
    for (std::size_t at = 0; at < costs.size(); ++at) {
        const auto [in, out, turns] = everyPass[at];
        costs[at] = tariff_.move + (turns * tariff_.turn) + dual.toll[in] + dual.toll[out] - dual.prize +
                    (in == out ? duals[graph_.beside(node, straightDirections[in])].prize : 0);
    }
    return costs;
}

void Relaxation::stepPrimal(Node node) {
    const std::array<int, 10> costs = netCosts(duals_, node);
    Primal& primal = primals_[node];
    std::array<int, 10> ahead{};
    std::array<int, 4> uses{};
    for (std::size_t at = 0; at < costs.size(); ++at) {
        const int now = std::clamp(primal.passes[at] - (costs[at] / 4), 0, 8 * whole);
        ahead[at] = (2 * now) - std::exchange(primal.passes[at], now);
        uses[everyPass[at].in] += ahead[at];
        uses[everyPass[at].out] += ahead[at];
    }
    primal.uses = uses;
    std::copy_n(ahead.begin(), 4, primal.returns.begin());
}

void Relaxation::stepDual(Node node) {
    const Primal& primal = primals_[node];
    Dual& dual = duals_[node];
    int lack = whole - (std::reduce(primal.uses.begin(), primal.uses.end()) / 2);

    for (const Direction side : straightDirections) {
        const Primal& other = primals_[graph_.beside(node, side)];
        lack += other.returns[numberOf(opposite(side))];
        int& toll = dual.toll[numberOf(side)];
        const int surplus = primal.uses[numberOf(side)] - other.uses[numberOf(opposite(side))];
        toll = toll == closed ? toll : std::clamp(toll + (surplus / 8), -steepest, steepest);
    }
    dual.prize = std::clamp(dual.prize + (lack / 16), 0, steepest);
}

void Relaxation::refine(Count steps, Deadline& deadline) {
    for (; steps > 0; --steps) {
        deadline.check();
        for (const Node node : graph_.nodes()) {
            stepPrimal(node);
        }
        for (const Node node : graph_.nodes()) {
            stepDual(node);
        }
    }
}

// The tolls of a walk cancel, and it earns each prize at least once. So it costs at least the prizes and the
// net costs of its visits. Where the least net cost is -e, each repeat can take e off that, but also adds a
// move to the waste. An end is half a pass, and a loop has both its ends on the start.
Price Relaxation::leastWaste() const {
    const auto cheapest = [&](const std::vector<Dual>& duals, Node node) {
        return std::ranges::min(netCosts(duals, node));
    };
    std::vector<Dual> duals = duals_;
    for (const Node node : graph_.nodes()) {
        duals[node].prize = std::clamp(duals[node].prize + cheapest(duals, node), 0, steepest);
    }
    const Ends& ends = graph_.problem().ends;
    const std::array chosen{ends.start, ends.loop ? ends.start : ends.end};
    std::array atEnd{8 * steepest, 8 * steepest};
    Count sum = 0;
    int deficit = 0;
    for (const Node node : graph_.nodes()) {
        const Dual& dual = duals[node];
        const int net = cheapest(duals, node);
        sum += dual.prize + net - tariff_.move;
        deficit = std::max(deficit, -net);
        for (std::size_t end = 0; end < 2; ++end) {
            if (!chosen[end] || graph_.nodeOf(*chosen[end]) == node) {
                atEnd[end] =
                    std::min(atEnd[end], tariff_.move + std::ranges::min(dual.toll) - dual.prize - net);
            }
        }
    }

    const Count waste =
        std::max<Count>(sum + atEnd[0] + atEnd[1], 0) * tariff_.move / (tariff_.move + deficit);
    const Price unit = movePrice + turnPrice_;
    const Price least = (waste / whole * unit) + (waste % whole * unit / whole);
    const Price grain = std::gcd(movePrice, turnPrice_);
    return (least + grain - 1) / grain * grain;
}

std::vector<Moves> Relaxation::lanes(unsigned variant) const {
    Random random(variant);
    const int lean = variant == 0 ? 0 : random.between(-whole / 6, whole / 6);
    std::vector<Moves> links(graph_.size());
    for (const int percent : {90, 70, 55, 45, 30}) {
        for (const Node node : graph_.nodes()) {
            for (const Direction side : {Direction::Right, Direction::Down}) {
                const Node next = graph_.beside(node, side);
                const int use =
                    primals_[node].uses[numberOf(side)] + (side == Direction::Right ? lean : -lean);
                if (use > whole / 100 * percent && !links[node].has(side) &&
                    graph_.openSides(node).has(side) &&
                    (percent >= 70 || std::max(links[node].count(), links[next].count()) < 2)) {
                    links[node].toggle(side);
                    links[next].toggle(opposite(side));
                }
            }
        }
    }
    return links;
}

}  // namespace gw::floors
