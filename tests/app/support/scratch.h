#pragma once

#include <gmock/gmock.h>

#include <QImage>
#include <QTemporaryDir>
#include <functional>
#include <string>

#include "document/intent.h"
#include "document/judging.h"
#include "exhibit/exhibit.h"
#include "scene/scene.h"

namespace gw::test {

using namespace Qt::StringLiterals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline ExhibitPointer exhibitSolution(const Problem& problem) {
    return exhibitFor(problem, view::Solution());
}

inline ExhibitPointer exhibitOf(const DocumentState& state) {
    return exhibitFor(state.draft.problem, state.view);
}

inline DocumentState checkedAgainst(const DocumentState& state, ByteSource& output) {
    return reduce(state, intent::Check{*judgementsOf(state.answered(), state.format(), output, {})});
}

inline std::optional<Verdict> verdictOf(const Exhibit& exhibit) {
    return exhibit.answer() != nullptr ? std::optional(exhibit.answer()->verdict()) : std::nullopt;
}

/// The one in the view, or else the open case's earlier one.
inline Walk ownWalkOf(const DocumentState& state) {
    return std::get<view::OwnWalk>(reduce(state, intent::ShowOwnWalk()).view).walk;
}

/// A test with a folder of its own, which also holds its settings.
class ScratchTest : public testing::Test {
protected:
    ScratchTest();

    QString pathOf(const char* name) const { return folder_.filePath(QString::fromUtf8(name)); }
    QString write(const char* name, const std::string& content) const;
    std::string read(const char* name) const;
    QStringList filesLeft() const;

private:
    QTemporaryDir folder_;
    QTemporaryDir home_;
};

/// Plain spaces for no-break ones, and std::string for readable failures.
std::string plain(QString text);

/// Runs the event loop until `holds`, for at most a minute.
bool eventually(const std::function<bool()>& holds);

/// The whole walk, or the proof.
Scene sceneOf(const Problem& problem);

int pixelsOfColour(const QImage& image, QRgb colour);

/// In any channel of any pixel. Qt's antialiasing shifts by a few levels with the clip, which no eye sees.
int largestDifference(const QImage& a, const QImage& b);

}  // namespace gw::test
