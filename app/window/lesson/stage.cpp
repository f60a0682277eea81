#include "window/lesson/stage.h"

#include <utility>

namespace gw {

void Stage::bringOn(QWidget& page) {
    if (currentWidget() != &page) {
        // A field that is being typed in keeps it.
        const QWidget* const focused = window()->focusWidget();
        const bool takesFocus = focused == nullptr || !focused->isVisible() ||
                                !focused->testAttribute(Qt::WA_InputMethodEnabled) || isAncestorOf(focused);
        setCurrentWidget(&page);
        if (takesFocus) {
            page.setFocus();
        }
    }
}

void Stage::setPresenting(bool presenting) {
    if (std::exchange(presenting_, presenting) != presenting) {
        emit presentingChanged();
        window()->setWindowState(window()->windowState().setFlag(Qt::WindowFullScreen, presenting));
        currentWidget()->setFocus();
    }
}

}  // namespace gw
