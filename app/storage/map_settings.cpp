#include "storage/map_settings.h"

#ifdef GRIDWALK_HAS_YAML
#include <yaml-cpp/yaml.h>
#endif

#include <array>
#include <string>
#include <vector>

#include "map/units.h"
#include "model/keys.h"
#include "problems/robot/floor/picture.h"
#include "text/characters.h"

namespace gw {

Ground MapSettings::groundOf(int grey, bool isOpaque) const {
    if (mode == Mode::Raw) {
        // The value is the chance of an obstacle, in hundredths.
        return grey == 0 ? Ground::Free : (grey <= 100 ? Ground::Occupied : Ground::Unknown);
    }
    // In floats, as Nav2 has it: a level may lie right on a threshold.
    const float lightness = static_cast<float>(grey) / 255.0F;
    const float chance = negate ? lightness : 1.0F - lightness;
    if (!isOpaque || grey == unknownGrey || (negate && grey == 255 - unknownGrey)) {
        return Ground::Unknown;
    }
    if (chance <= static_cast<float>(freeThreshold)) {
        return Ground::Free;
    }
    return chance >= static_cast<float>(occupiedThreshold) ? Ground::Occupied : Ground::Unknown;
}

#ifdef GRIDWALK_HAS_YAML

namespace {

/// After a bad field it hands out harmless values, and keeps the first error.
class YamlFields {
public:
    explicit YamlFields(const YAML::Node& document) : document_(document) {}

    bool has(const char* key) const { return document_.IsMap() && document_[key].IsDefined(); }
    std::string text(const char* key) const { return has(key) ? document_[key].Scalar() : std::string(); }

    double number(const char* key, double least, double most) {
        const std::optional<double> value = has(key) ? numberIn(document_[key], least, most) : std::nullopt;
        require(value.has_value(), key,
                Message::tr("a number from %1 to %2").with(decimal(least), decimal(most)));
        return value.value_or(least);
    }

    std::vector<double> pose(const char* key) {
        std::vector<double> numbers;
        const YAML::Node list = has(key) && document_[key].IsSequence() ? document_[key] : YAML::Node();
        for (const YAML::Node& item : list) {
            if (const std::optional<double> value =
                    numberIn(item, -MapPicture::farthest, MapPicture::farthest)) {
                numbers.push_back(*value);
            }
        }
        require(list.size() == 3 && numbers.size() == 3, key,
                Message::tr("three numbers, as in [-10.0, -10.0, 0.0]"));
        numbers.resize(3);
        return numbers;
    }

    bool flag(const char* key) {
        int number = 0;
        bool truth = false;
        require(has(key) && (YAML::convert<int>::decode(document_[key], number) ||
                             YAML::convert<bool>::decode(document_[key], truth)),
                key, Message::tr("0, 1, true or false"));
        return number != 0 || truth;
    }

    void require(bool holds, const char* key, const Message& expected) {
        if (!holds && !error_) {
            error_ =
                has(key)
                    ? Error{Message::tr("The field \"%1\" must be %2.").with(key, expected),
                            text(key).empty() && document_[key].IsNull() ? 0 : document_[key].Mark().line + 1}
                    : Error{Message::tr("A robot's map needs the field \"%1\": %2.").with(key, expected)};
        }
    }
    const std::optional<Error>& error() const { return error_; }

private:
    static std::optional<double> numberIn(const YAML::Node& node, double least, double most) {
        double value = 0;
        return YAML::convert<double>::decode(node, value) && value >= least && value <= most
                   ? std::optional(value)
                   : std::nullopt;
    }

    const YAML::Node document_;
    std::optional<Error> error_;
};

Result<MapSettings> settingsIn(YamlFields fields) {
    constexpr std::array<std::string_view, 3> modeKeys{"trinary", "scale", "raw"};
    MapSettings settings{.image = QString::fromStdString(fields.text("image"))};
    fields.require(!settings.image.isEmpty(), "image", Message::tr("the name of its picture"));
    settings.frame.resolution =
        fields.number("resolution", MapPicture::finestResolution, MapPicture::coarsestResolution);
    const std::vector<double> origin = fields.pose("origin");
    settings.frame.origin = {origin[0], origin[1]};
    settings.frame.yaw = origin[2];
    settings.negate = fields.flag("negate");
    settings.occupiedThreshold = fields.number("occupied_thresh", 0, 1);
    settings.freeThreshold = fields.number("free_thresh", 0, 1);
    // Nav2 lets "free" win, and so would drive through the walls of a file that has the two the wrong way
    // round.
    fields.require(settings.freeThreshold < settings.occupiedThreshold, "free_thresh",
                   Message::tr("less than occupied_thresh"));
    if (fields.has("mode")) {
        const auto mode = named<MapSettings::Mode>(
            QString::fromStdString(fields.text("mode")).toLower().toStdString(), modeKeys);
        fields.require(mode.has_value(), "mode", Message::tr("trinary, scale or raw"));
        settings.mode = mode.value_or(settings.mode);
    }
    return fields.error() ? Result<MapSettings>(*fields.error()) : settings;
}

}  // namespace

Result<MapSettings> readMapSettings(QIODevice& file) {
    constexpr Count mostKilobytes = 100;
    const QByteArray text = file.read((mostKilobytes * 1'000) + 1);
    if (text.size() > mostKilobytes * 1'000) {
        return Error{Message::tr("The YAML file of a robot's map may be at most %1 KB.").with(mostKilobytes)};
    }
    try {
        return settingsIn(YamlFields(YAML::Load(text.toStdString())));
    } catch (const YAML::Exception& failure) {
        return Error{Message::tr("This is not valid YAML: %1.").with(printable(failure.msg)),
                     failure.mark.line + 1};
    }
}

#else

Result<MapSettings> readMapSettings(QIODevice& /*file*/) {
    return Error{Message::tr("This Gridwalk was built without yaml-cpp, so it cannot read a robot's map.")};
}

#endif

}  // namespace gw
