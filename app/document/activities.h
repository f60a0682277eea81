#pragma once

#include <QObject>

#include "document/document.h"
#include "exhibit/activity.h"

namespace gw {

/// Which activity a window is in. A choice brings up a view that suits it, and a view brings up its activity.
class Activities : public QObject {
    Q_OBJECT

public:
    explicit Activities(Document& document);

    Activity current() const { return current_; }
    /// The same, except under a lesson that was opened from another activity, and that closes onto it.
    Activity chosen() const { return chosen_; }
    /// Learn, with no step being tried and no lesson open.
    bool showsCourse() const { return showsCourse_; }
    void choose(Activity activity);

signals:
    void changed();

private:
    void follow();

    Document& document_;
    Activity chosen_ = Activity::Explore;
    Activity current_ = Activity::Explore;
    bool showsCourse_ = false;
    Problem problem_;
};

}  // namespace gw
