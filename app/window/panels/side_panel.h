#pragma once

#include <QWidget>

#include "document/document.h"
#include "window/settings/preferences.h"

class QBoxLayout;

namespace gw {

/// The case's fields, its verdict and its counts.
class SidePanel : public QWidget {
public:
    SidePanel(Document& document, Preferences& preferences);

    /// A button at the foot of the panel.
    void addButton(const char* name, const Message& text, QAction* action);

private:
    QWidget* makeAnswerSwitch(Document& document);

    QBoxLayout* buttons_;
};

}  // namespace gw
