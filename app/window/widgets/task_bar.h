#pragma once

#include <QPointer>
#include <QWidget>

#include "document/background_job.h"
#include "files/files.h"
#include "model/message.h"

namespace gw {

/// Runs long work, such as opening and exporting, beside the live window. Work that outlasts a blink
/// gets a row with its progress and a Cancel button.
class TaskBar : public QWidget {
public:
    TaskBar();

    /// As BackgroundJob::start(). The returned row lives as long as the task.
    template <typename Work, typename Done>
    QPointer<QWidget> run(const Message& title, Work work, Done done) {
        const auto [row, job] = addRow(title);
        job->start(std::move(work), [owner = row, done = std::move(done)](const auto& result) {
            dismiss(*owner);
            done(result);
        });
        return row;
    }

    /// The same for work that writes `path`, which waits for the writes to it that were ordered before.
    template <typename Work, typename Done>
    void write(const Message& title, const QString& path, Work work, Done done) {
        run(
            title,
            [turn = std::make_shared<WriteTurn>(path), work = std::move(work)](Progress& progress) {
                turn->waitForEarlierOnes();
                return work(progress);
            },
            std::move(done));
    }

    /// Removes a row, and cancels its task if that still runs.
    static void dismiss(QWidget& row);
    bool busy() const;
    /// Gives each task this long to finish now.
    void finishWithin(std::chrono::milliseconds patience);

private:
    std::pair<QWidget*, BackgroundJob*> addRow(const Message& title);
};

}  // namespace gw
