#include "engines/links/searches.h"

#ifdef GRIDWALK_HAS_SAT

#include <algorithm>

#include "engines/links/loop_merger.h"
#include "engines/links/window_model.h"

namespace gw::floors {
namespace {

using Status = SatSolver::Status;

/// CaDiCaL needs up to about 3 KB a cell.
constexpr int mostCellsInModel = 128'000;

std::int64_t budgetFor(int effort) {
    return std::int64_t{2'000} << std::min(effort, 40);
}

/// The cells within `radius` steps of the seeds, sorted; nothing where they are more than `most`.
std::vector<Node> windowRound(std::span<const Node> seeds, int radius, std::size_t most,
                              const FloorGraph& graph, Deadline& deadline) {
    if (seeds.size() > most) {
        return {};
    }
    std::vector<bool> inside(graph.size());
    std::vector<Node> cells;
    const auto add = [&](Node node) {
        deadline.tick();
        if (!inside[node]) {
            inside[node] = true;
            cells.push_back(node);
        }
    };
    std::ranges::for_each(seeds, add);
    for (std::size_t index = 0; radius > 0; --radius) {
        for (const std::size_t ringEnd = cells.size(); index < ringEnd; ++index) {
            for (const Direction side : graph.openSides(cells[index])) {
                add(graph.beside(cells[index], side));
            }
        }
        if (cells.size() > most) {
            return {};
        }
    }
    std::ranges::sort(cells, [&](Node a, Node b) {
        deadline.tick();
        return a < b;
    });
    return cells;
}

/// Looks for links in the window that close no strand within it.
Status clearOfStrays(WindowModel& model, std::int64_t budget) {
    Status status = model.solve(budget);
    while (status == Status::Satisfied && model.forbidStrays()) {
        status = model.solve(budget);
    }
    return status;
}

/// Rearranges the links round each stray strand. True when some strays turn out to be beyond any help.
bool refutedInWindows(Links& links, int effort, Deadline& deadline) {
    const FloorGraph& graph = links.graph();
    const int radius = 4 + (3 * effort);
    const std::size_t most =
        std::min({graph.cellCount() / 2, mostCellsInModel, 2'000 << std::min(effort, 8)});
    std::vector<Node> stubborn;
    for (const std::vector<Node>& stray : strayStrands(links, deadline)) {
        const std::vector<Node> window = windowRound(stray, radius, most, graph, deadline);
        if (window.empty()) {
            continue;
        }
        WindowModel pinned(links, window, Border::Pinned, deadline);
        if (clearOfStrays(pinned, budgetFor(effort)) == Status::Satisfied) {
            pinned.copyTo(links);
            continue;
        }
        // Each may be saved by an end of the walk, but not all at once: so they share one model.
        stubborn.insert(stubborn.end(), stray.begin(), stray.end());
        std::vector<Node> shared = windowRound(stubborn, radius, most, graph, deadline);
        if (shared.empty()) {
            stubborn = stray;
            shared = window;
        }
        WindowModel loose(links, std::move(shared), Border::Loose, deadline);
        if (clearOfStrays(loose, budgetFor(effort)) == Status::Unsatisfiable) {
            return true;
        }
    }
    return false;
}

/// Each solution is merged as far as it goes before its strays are forbidden. What is left then shows
/// the floor's real obstacles, where the raw solution mostly has loops that any flip would mend.
Verdict searchWholeFloor(Links& links, int effort, Deadline& deadline) {
    WindowModel model(links, links.graph().nodes(), Border::Pinned, deadline);
    Links trial = links;
    std::int64_t budget = 8 * budgetFor(effort);
    while (true) {
        for (const std::vector<Node>& stray : strayStrands(trial, deadline)) {
            model.requireExit(stray);
        }
        model.prefer(trial);
        if (const Status status = model.solve(budget); status != Status::Satisfied) {
            return status == Status::Unsatisfiable ? Verdict::Impossible : Verdict::Undecided;
        }
        model.forbidStrays();
        model.copyTo(trial);
        if (mergeStrands(trial, 0, budget, deadline)) {
            links = std::move(trial);
            return Verdict::Solved;
        }
    }
}

}  // namespace

Verdict searchWithSat(Links& links, int effort, Deadline& deadline) {
    const int cells = links.graph().cellCount();
    constexpr int tooSmallForWindows = 200;
    if (cells > tooSmallForWindows && refutedInWindows(links, effort, deadline)) {
        return Verdict::Impossible;
    }
    if (cells <= std::min(mostCellsInModel, 1'000 << std::min(effort, 8))) {
        return searchWholeFloor(links, effort, deadline);
    }
    return Verdict::Undecided;
}

}  // namespace gw::floors

#endif
