#include "engines/improve/contest.h"

#include <algorithm>
#include <memory>

namespace gw::floors {
namespace {

class Runner {
public:
    Runner(const Contest& contest, const Route& first, Deadline& deadline)
        : contest_(contest), deadline_(deadline) {
        join(first);
        bestCost_ = tours_.front()->score().cost;
    }

    Route run() {
        constexpr Count stepsACell = 8'000;
        constexpr Count mostSteps = 12'000'000;
        constexpr Count stepsACellToJudgeBy = 60;
        const Count cells = contest_.graph.cellCount();
        const auto steps = static_cast<Count>(contest_.effort *
                                              static_cast<double>(std::min(cells * stepsACell, mostSteps)));
        const Count entrants = std::clamp<Count>(steps / 3 / (cells * stepsACellToJudgeBy), 1, 256);

        improve(*tours_.front(), steps / 3 / entrants);
        try {
            while (joined_ < entrants && !isOver()) {
                join(contest_.firstRoute(joined_));
                improve(*tours_.back(), steps / 3 / entrants);
                keepBest(4);
            }
        } catch (const OutOfTime&) {
            keepBest(1);
        }
        for (const auto& tour : tours_) {
            improve(*tour, steps / 4 / std::ssize(tours_));
        }
        keepBest(1);
        improve(*tours_.front(), steps / 4);
        tours_.front()->straighten(std::min(steps / 4, cells * 1'000), deadline_);
        return tours_.front()->route();
    }

private:
    void join(const Route& route) {
        tours_.push_back(
            std::make_unique<Tour>(contest_.graph, route, contest_.aim, ++joined_, contest_.wanted));
    }

    bool isOver() const { return bestCost_ <= contest_.lowestCost || deadline_.hasPassed(); }

    void improve(Tour& tour, Count steps) {
        const Count stint = std::min<Count>(contest_.graph.cellCount() * Count{100}, 2'000'000);
        for (; steps > 0 && !isOver(); steps -= stint) {
            tour.improve(std::min(steps, stint), deadline_);
            if (tour.score().cost < bestCost_) {
                bestCost_ = tour.score().cost;
                contest_.onBetter(tour.route());
            }
        }
    }

    void keepBest(std::size_t count) {
        std::ranges::stable_sort(tours_, {}, [](const auto& tour) { return tour->score().cost; });
        tours_.resize(std::min(count, tours_.size()));
    }

    const Contest& contest_;
    Deadline& deadline_;
    std::vector<std::unique_ptr<Tour>> tours_;
    unsigned joined_ = 0;
    Count bestCost_ = 0;
};

}  // namespace

Route winnerOf(const Contest& contest, const Route& first, Deadline& deadline) {
    return Runner(contest, first, deadline).run();
}

}  // namespace gw::floors
