#include "document/survey.h"

#include <QTimer>

#include "problems/problems.h"
#include "tasks/count.h"

namespace gw {

void Survey::follow(const ExhibitPointer& exhibit, const SolveOptions& options) {
    exhibit_ = exhibit;
    options_ = options;
    // Looking at its repairs leaves the case as it is.
    const Problem problem =
        exhibit->problem.asksFor<Repair>() ? exhibit->problem.with(Once()) : exhibit->problem;
    if (std::exchange(problem_, problem) != problem_) {
        cellsJob_.abandon();
        parJob_.abandon();
        censusJob_.abandon();
        census_.reset();
        tried_.reset();
        par_.reset();
        level_.reset();
        isGraded_ = false;
    }
    if (exhibit->answer() != nullptr && exhibit->isSettled()) {
        par_ = exhibit->answer()->merit();
    }
    refresh();
}

void Survey::setTriesEachCell(bool tries) {
    if (std::exchange(triesEachCell_, tries) != tries) {
        cellsJob_.abandon();
        tried_.reset();
        refresh();
    }
}

void Survey::refresh() {
    if (triesEachCell_ && !exhibit_->is<shown::Pending>() && !exhibit_->isVeiled() && !tried_ &&
        !cellsJob_.running() && isWorthTrying(problem_)) {
        tryCells();
    }
    if (lacksCensus()) {
        // After the verdict's frame, which it would otherwise slow down.
        QTimer::singleShot(0, this, &Survey::takeCensus);
    }
    if (exhibit_->is<shown::OwnWalk>() && problem_.hasPar() && !par_ && !parJob_.running()) {
        findPar();
    }
    if (exhibit_->is<shown::OwnWalk>() && problem_.isPuzzle() && !std::exchange(isGraded_, true)) {
        grade();
    }
    emit changed();
}

void Survey::tryCells() {
    const auto take = [this](const TriedCells& tried) {
        tried_ = std::make_shared<const TriedCells>(tried);
        emit changed();
    };
    cellsJob_.start(
        [this, take, floor = problem_, options = options_](Progress& progress) {
            return Result(tryEachCell(floor, options.watchedBy(progress), [&](const TriedCells& tried) {
                cellsJob_.post(progress, [take, tried] { take(tried); });
            }));
        },
        [take](const Result<TriedCells>& tried) {
            if (tried) {
                take(*tried);
            }
        });
}

std::shared_ptr<const Census> Survey::censusOn(const Exhibit& exhibit) const {
    return census_ && exhibit.isOneOfItsWalks() && exhibit.problem == problem_ ? census_ : nullptr;
}

bool Survey::lacksCensus() const {
    return exhibit_->isOneOfItsWalks() && !census_ && !censusJob_.running();
}

void Survey::takeCensus() {
    if (!lacksCensus()) {
        return;
    }
    censusJob_.start(
        [exhibit = exhibit_, options = options_](Progress& progress) {
            return Result(countWalks(exhibit->problem, *exhibit->answer(), SecondWalk::Wanted,
                                     options.watchedBy(progress)));
        },
        [this](const Result<Census>& census) {
            if (census) {
                census_ = std::make_shared<const Census>(*census);
                emit changed();
            }
        });
}

void Survey::grade() {
    parJob_.start([problem = problem_, options = options_](
                      Progress& progress) { return Result(levelOf(problem, options.watchedBy(progress))); },
                  [this](const Result<std::optional<Level>>& level) {
                      level_ = level ? *level : std::nullopt;
                      emit changed();
                  });
}

void Survey::findPar() {
    parJob_.start(
        [problem = problem_, options = options_](Progress& progress) {
            return Result(solve(problem, options.watchedBy(progress)).merit());
        },
        [this](const Result<std::optional<Merit>>& par) {
            if (par && *par) {
                par_ = *par;
                emit parFound();
            }
        });
}

}  // namespace gw
