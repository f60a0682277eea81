#pragma once

#include <QObject>

#include "document/background_job.h"
#include "engines/sweep/walks.h"
#include "exhibit/exhibit.h"
#include "exhibit/working_cells.h"

namespace gw {

/// Works out, beside the verdict and never before it, what more there is to know about the case on show.
class Survey : public QObject {
    Q_OBJECT

public:
    void follow(const ExhibitPointer& exhibit, const SolveOptions& options);
    void setTriesEachCell(bool tries);

    /// Null unless it is wanted, and worth trying.
    std::shared_ptr<const TriedCells> triedOn(const Problem& problem) const {
        return tried_ && problem == problem_ ? tried_ : nullptr;
    }
    /// Null until it is known, and unless the exhibit is the solver's walk over every cell once.
    std::shared_ptr<const Census> censusOn(const Exhibit& exhibit) const;
    /// How good the solver's own walk is, once that is known.
    std::optional<Merit> parOf(const Problem& problem) const {
        return problem == problem_ ? par_ : std::nullopt;
    }

    /// Of a puzzle that is being played, once it is known that the rules finish it.
    std::optional<Level> levelOn(const Problem& problem) const {
        return problem == problem_ ? level_ : std::nullopt;
    }

signals:
    void changed();
    void parFound();

private:
    void refresh();
    void tryCells();
    void findPar();
    void grade();
    bool lacksCensus() const;
    void takeCensus();

    ExhibitPointer exhibit_;
    Problem problem_;
    SolveOptions options_;
    bool triesEachCell_ = false;
    std::shared_ptr<const TriedCells> tried_;
    std::optional<Merit> par_;
    bool isGraded_ = false;
    std::optional<Level> level_;
    std::shared_ptr<const Census> census_;
    BackgroundJob censusJob_;
    BackgroundJob cellsJob_;
    BackgroundJob parJob_;
};

}  // namespace gw
