#pragma once

#include <QObject>
#include <QSettings>
#include <QStringList>

#include "language/wording.h"
#include "scene/scene.h"

namespace gw {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// A remembered choice: its name in the settings and its value at first.
template <typename T>
struct Preference {
    const char* key;
    T initial;
};

namespace preference {

inline constexpr Preference<Appearance> appearance{"appearance", Appearance::System};
inline constexpr Preference<Language> language{"language", Language::System};
inline constexpr Preference<bool> numbers{"numbers", true};
inline constexpr Preference<bool> ahead{"ahead", true};
inline constexpr Preference<bool> workingCells{"workingCells", false};
inline constexpr Preference<bool> secondWalk{"secondWalk", false};
inline constexpr Preference<bool> follow{"follow", false};
inline constexpr Preference<bool> askFirst{"askFirst", false};
inline constexpr Preference<int> stepsLearnt{"stepsLearnt", 0};  // a bit for each step of the course
inline constexpr Preference<int> timeLimit{"timeLimit",
                                           static_cast<int>(SolveOptions::defaultTimeLimit.count())};
inline const Preference<QStringList> recentFiles{"recentFiles", {}};
inline const Preference<QString> folder{"folder", {}};
inline const Preference<QString> exportFormat{"export/format", {}};
inline constexpr Preference<int> exportStyle{"export/style", -1};
inline constexpr Preference<bool> pageHasAnswers{"export/pageHasAnswers", true};
inline const Preference<QString> pageTitle{"export/pageTitle", {}};
inline const Preference<QString> pageInstructions{"export/pageInstructions", {}};
inline const Preference<QStringList> legends{"legends", {}};
inline constexpr Preference<int> trialLanguage{"trialLanguage", -1};

inline const Preference<QString> trialFile{"trialFile", {}};
inline const Preference<QString> trialBuild{"trialBuild", {}};
inline constexpr Preference<int> trialOwnSeconds{"trialOwnSeconds", 0};  // 0 for the judge's
inline const Preference<QString> trialCommand{"trialCommand", {}};
inline const Preference<QByteArray> geometry{"window/geometry", {}};
inline const Preference<QByteArray> layout{"window/layout", {}};
inline const Preference<QString> lastFile{"last/file", {}};
inline constexpr Preference<bool> lastUnsaved{"last/unsaved", false};
inline constexpr Preference<int> lastStep{"last/step", 0};
/// Versions of other computers' unsaved edits that the user has opened or turned down.
inline const Preference<QStringList> answeredOffers{"last/answeredOffers", {}};

}  // namespace preference

/// Each change is on disk by the next turn of the event loop.
class Preferences : public QObject {
    Q_OBJECT

public:
    template <typename T>
    T operator[](const Preference<T>& preference) const {
        const QLatin1StringView key(preference.key);
        const QVariant stored = forThisRun_.value(key, settings_.value(key));
        if constexpr (std::is_enum_v<T>) {
            return stored.isValid() ? static_cast<T>(stored.toInt()) : preference.initial;
        } else {
            return stored.isValid() ? stored.value<T>() : preference.initial;
        }
    }

    template <typename T>
    void set(const Preference<T>& preference, const T& value) {
        const bool differs = (*this)[preference] != value;
        // Written even when it seems the same: another Gridwalk may have changed it on disk.
        const QLatin1StringView key(preference.key);
        forThisRun_.remove(key);
        if constexpr (std::is_enum_v<T>) {
            settings_.setValue(key, static_cast<int>(value));
        } else {
            settings_.setValue(key, value);
        }
        if (differs) {
            emit changed();
        }
    }

    /// For what the next start should not have, such as a command-line option.
    template <typename T>
    void setForThisRun(const Preference<T>& preference, const T& value) {
        forThisRun_[QLatin1StringView(preference.key)] = value;
        emit changed();
    }

    Layers layers() const {
        return {(*this)[preference::numbers], (*this)[preference::ahead], (*this)[preference::workingCells],
                (*this)[preference::secondWalk]};
    }

signals:
    void changed();

private:
    QSettings settings_;
    QVariantMap forThisRun_;
};

}  // namespace gw
