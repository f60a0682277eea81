#pragma once

#include <QWidget>

#include "document/playback.h"

class QBoxLayout;

namespace gw {

class NumberBox;

/// The playback buttons, the scrubber, the step and the speed.
class TransportBar : public QWidget {
public:
    explicit TransportBar(Playback& playback);

    void addButton(QAction* action);
    /// Readies the step's box for typing.
    void askForStep();

private:
    QBoxLayout* buttons_;
    NumberBox* step_;
};

}  // namespace gw
