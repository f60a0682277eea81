#pragma once

#include <QFrame>
#include <vector>

#include "model/message.h"

class QLabel;

namespace gw {

/// Says what a reader skipped or trimmed. Hidden while there is nothing to say.
class RemarkBar final : public QFrame {
public:
    RemarkBar();

    void showRemarks(const std::vector<Message>& remarks);

private:
    QLabel* text_;
};

}  // namespace gw
