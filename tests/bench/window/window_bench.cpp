// Times the board view's real paint path at 1920 × 1080, in units of one plain copy of such an image.
// An argument keeps only the subjects whose name contains it.

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QThread>
#include <cstdio>
#include <cstring>

#include "problems/robot/robot.h"
#include "subjects.h"
#include "support/cases.h"
#include "window/application.h"
#include "window/board/board_view.h"

namespace gw::bench {
namespace {

using Milliseconds = double;

constexpr QSize screen(1920, 1080);

template <typename Act>
Milliseconds timed(const Act& act) {
    QElapsedTimer clock;
    clock.start();
    act();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Milliseconds percentile(std::vector<Milliseconds> times, int percent) {
    std::ranges::sort(times);
    return times[(times.size() - 1) * percent / 100];
}

template <typename Act>
Milliseconds median(int rounds, const Act& act) {
    std::vector<Milliseconds> times(rounds);
    for (int round = 0; round < rounds; ++round) {
        times[round] = timed([&] { act(round); });
    }
    return percentile(times, 50);
}

Milliseconds timeOneCopy() {
    QImage from(screen, QImage::Format_RGB32);
    QImage to(screen, QImage::Format_RGB32);
    from.fill(Qt::red);
    return median(201, [&](int) { std::memcpy(to.bits(), from.constBits(), from.sizeInBytes()); });
}

/// Does what the event loop would before the next frame.
void paintNow() {
    QCoreApplication::sendPostedEvents();
}

class Table {
public:
    /// The unit is measured beside each row, as a shared machine's memory changes speed from second to
    /// second.
    void addTime(const std::string& what, Milliseconds time, double mostCopies) {
        const Milliseconds copy = timeOneCopy();
        std::printf("%-64s %5.2f ms / %.3f = %4.1f copies  at most %2.0f  %s\n", what.c_str(), time, copy,
                    time / copy, mostCopies, judge(time / copy <= mostCopies));
    }
    void addCount(const std::string& what, double count, double most) {
        std::printf("%-64s %30.1f  at most %2.0f  %s\n", what.c_str(), count, most, judge(count <= most));
    }
    bool allMet() const { return allMet_; }

private:
    const char* judge(bool met) {
        allMet_ = allMet_ && met;
        return met ? "met" : "MISSED";
    }

    bool allMet_ = true;
};

/// The slowest, over three speeds and three zooms, of the 95th percentile.
Milliseconds timePlayback(Document& document, BoardView& view) {
    Milliseconds slowest = 0;
    Playback& playback = document.playback();
    for (const double cellSize : {0.0, 4.0, 60.0}) {
        for (const int speed : {0, 1, static_cast<int>(allSpeeds().size()) - 1}) {
            view.fit();
            playback.goTo(0);
            view.zoomBy(std::max(1.0, cellSize / view.camera().cellSize()));
            playback.setSpeedIndex(speed);
            playback.play();
            paintNow();
            std::vector<Milliseconds> frames;
            while (frames.size() < 180 && playback.playing()) {
                frames.push_back(timed([&] {
                    playback.advance(1.0 / 60);
                    paintNow();
                }));
            }
            slowest = std::max(slowest, percentile(frames, 95));
        }
    }
    playback.pause();
    return slowest;
}

/// The slowest zoom's median, from the whole board to the largest cells, with half and all of the walk done.
std::pair<Milliseconds, double> timeFreshFrames(Document& document, BoardView& view) {
    std::pair<Milliseconds, double> slowest;
    for (const Step step : {document.playback().moveCount() / 2, document.playback().moveCount()}) {
        document.playback().goTo(step);
        view.fit();
        for (double size = 0; size != view.camera().cellSize();) {
            size = view.camera().cellSize();
            const Milliseconds time = median(5, [&](int round) {
                view.panBy({round % 2 == 0 ? 3.0 : -3.0, 0});
                paintNow();
            });
            slowest = std::max(slowest, {time, size});
            view.zoomBy(1.26, view.rect().center());
        }
    }
    return slowest;
}

void measure(Table& table, const Subject& subject, double mostCopies) {
    Preferences preferences;
    Document document;
    document.open(subject.make(), {}, 0);
    while (document.exhibit()->is<shown::Pending>()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    if (document.exhibit()->moveCount() * Count{2} <
        document.exhibit()->problem.terrain.freeColours().total()) {
        qFatal("%s has no walk to draw", subject.name.c_str());
    }
    BoardView view(document, preferences);
    view.resize(screen);
    view.show();
    QCoreApplication::processEvents();
    table.addTime("playback, " + subject.name, timePlayback(document, view), 4);
    const auto [time, cellSize] = timeFreshFrames(document, view);
    table.addTime(
        "fresh, " + subject.name + ", worst at " + QString::number(cellSize, 'g', 3).toStdString() + " px",
        time, mostCopies);
}

double residentMegabytes() {
    QFile status(QStringLiteral("/proc/self/status"));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.mid(text.indexOf("VmRSS:") + 6).simplified().split(' ').front().toDouble() / 1024;
}

class WakeCounter final : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint || event->type() == QEvent::Timer ? 1 : 0;
        return false;
    }
};

void idleFor(int milliseconds) {
    for (int waited = 0; waited < milliseconds; waited += 10) {
        QThread::msleep(10);
        QCoreApplication::processEvents();
    }
}

void measureWholeWindow(Table& table) {
    Application application;
    application.start(std::nullopt);
    application.window().resize(screen);
    application.document().playback().pause();
    idleFor(800);
    const double before = residentMegabytes();
    auto* rows = application.window().findChild<QSpinBox*>(QStringLiteral("rows"));
    application.window().findChild<QSpinBox*>(QStringLiteral("columns"))->setValue(10'000);
    const Milliseconds change = median(21, [&](int round) {
        rows->setValue(10'000 - (round % 2));
        paintNow();
    });
    table.addTime("spin box to first frame, whole window, 10,000 x 10,000", change, 30);
    idleFor(1200);
    table.addCount("megabytes with 10,000 x 10,000 open, over 4 x 6", residentMegabytes() - before, 30);
    WakeCounter wakes;
    qApp->installEventFilter(&wakes);
    idleFor(1000);
    table.addCount("repaints and timers in a paused second", wakes.count, 0);

    // The largest odd board has no walk from a dark cell, and the even one has.
    Document& document = application.document();
    for (const int side : {9'999, 10'000}) {
        document.edit({}, draftOf(test::robotFrom({side, side}, {3, 2})));
        std::vector<Milliseconds> times;
        for (int round = 0; round < 21; ++round) {
            document.apply(intent::CloseLesson());
            paintNow();
            times.push_back(timed([&] {
                document.apply(intent::ShowSlide());
                while (!document.lesson().deck()) {
                    QCoreApplication::processEvents();
                }
                paintNow();
            }));
        }
        table.addTime("lesson to first frame, whole window, side " + groupedDigits(side),
                      percentile(times, 50), 30);
    }
}

}  // namespace
}  // namespace gw::bench

int main(int argc, char** argv) {
    using namespace gw::bench;
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", QFile::encodeName(home.path()));
    qputenv("XDG_DATA_HOME", QFile::encodeName(home.path()));
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const std::string wanted = argc > 1 ? argv[1] : "";

    Table table;
    if (std::string_view("whole window").find(wanted) != std::string_view::npos) {
        measureWholeWindow(table);
    }
    for (const Subject& subject : solvedSubjects()) {
        if (subject.name.find(wanted) != std::string::npos) {
            measure(table, subject, 20);
        }
    }
    if (const Subject zigzag = pastedZigzag(); zigzag.name.find(wanted) != std::string::npos) {
        measure(table, zigzag, 30);
    }
    return table.allMet() ? 0 : 1;
}
