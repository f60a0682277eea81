#include "window/settings/system_dark.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

// Qt tells of the system's colour scheme from 6.5 on.
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0) && defined(Q_OS_WIN)

#include <qt_windows.h>

#include <QAbstractNativeEventFilter>
#include <QSettings>

namespace gw {
namespace {

class ColourSettingWatch final : public QObject, public QAbstractNativeEventFilter {
public:
    ColourSettingWatch(QObject& context, const std::function<void()>& changed)
        : QObject(&context), changed_(changed) {}

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override {
        if (static_cast<const MSG*>(message)->message == WM_SETTINGCHANGE && systemAsksForDark() != dark_) {
            dark_ = !dark_;
            QMetaObject::invokeMethod(this, changed_, Qt::QueuedConnection);
        }
        return false;
    }

private:
    std::function<void()> changed_;
    bool dark_ = systemAsksForDark();
};

}  // namespace

bool systemAsksForDark() {
    const QSettings personalize(
        QStringLiteral(R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"),
        QSettings::NativeFormat);
    return !personalize.value("AppsUseLightTheme", true).toBool();
}

void followSystemDark(QObject& context, const std::function<void()>& changed) {
    QCoreApplication::instance()->installNativeEventFilter(new ColourSettingWatch(context, changed));
}

}  // namespace gw

#else

namespace gw {

bool systemAsksForDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark;
    }
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.color(QPalette::WindowText).lightness() > palette.color(QPalette::Window).lightness();
}

void followSystemDark([[maybe_unused]] QObject& context,
                      [[maybe_unused]] const std::function<void()>& changed) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, &context, changed,
                     Qt::QueuedConnection);
#endif
}

}  // namespace gw

#endif
