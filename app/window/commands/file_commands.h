#pragma once

#include "storage/opening.h"
#include "window/commands/window_parts.h"

namespace gw {

/// Opening and saving, and the question that stands between unsaved edits and their loss.
class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(const WindowParts& parts);

    void addTo(QMenu& menu);

    /// A failure leaves the open case as it is.
    void open(const OpenRequest& request);
    /// Text is tried as the open problem first.
    void open(const Input& input);
    void replaceState(const DocumentState& state);
    /// Goes to another case of the open list, to a checked answer or to an earlier walk. Only where painted
    /// cells or edited values make way for it does it ask: to add them to the user's own list, or else to
    /// leave the file behind.
    void goTo(const Intent& intent, const std::function<void()>& declined = [] {});
    /// Calls `proceed` at once if `next` would lose nothing, else once the user has saved that or let it go.
    void whenSafe(
        const DocumentState& next, const std::function<void()>& proceed,
        const std::function<void()>& declined = [] {});

private:
    void askToList(const Problem& problem, const Intent& intent, const std::function<void()>& declined);
    void save(const std::function<void()>& saved);
    void saveAs(const std::function<void()>& saved);
    void write(const FileLink& file, const std::function<void()>& saved);
    void askAboutChangedFile(const Error& changed, const QString& path, const std::function<void()>& saved);
    void remember(const QString& path, const CaseFormat& format);
    void fillRecentMenu(QMenu& menu);

    const WindowParts& parts_;
    QPointer<QWidget> opening_;
};

}  // namespace gw
