#pragma once

#include <QDialog>

#include "document/document_state.h"
#include "files/files.h"
#include "window/settings/preferences.h"

namespace gw {

/// Asks for the output to check: typed, pasted or from a file.
class AnswerDialog : public QDialog {
    Q_OBJECT

public:
    AnswerDialog(const DocumentState& state, Preferences& preferences, QWidget* parent);

signals:
    void answerGiven(const gw::Input& answer);
};

}  // namespace gw
