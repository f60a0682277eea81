#pragma once

#include <QDialog>

#include "document/work.h"
#include "storage/files.h"
#include "window/settings/preferences.h"

namespace gw {

/// Asks for the output to check: typed, pasted or from a file.
class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    AnswerDialog(const Work& work, Preferences& preferences, QWidget* parent);

signals:
    void answerGiven(const gw::Input& answer);
};

}  // namespace gw
