#include "window/panels/map_form.h"

#include <QGridLayout>
#include <QtMath>

#include "scene/tokens.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

QGridLayout* twoColumnsIn(QWidget& widget) {
    auto* grid = new QGridLayout(&widget);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(token::gap - 2);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    return grid;
}

Message aboutTheMap(const RobotMap& map) {
    Message line = sizeOf(map);
    if (const Count degrees = std::llround(std::abs(qRadiansToDegrees(map.angle))); degrees > 0) {
        line = Message::tr("%1 · shown turned by %2°").with(line, degrees);
    }
    return map.picture.name.empty() ? line : Message::tr("%1 · %2").with(map.picture.name, line);
}

}  // namespace

MapForm::MapForm(const WindowParts& parts, FileCommands& files) : parts_(parts) {
    QLabel* const about = hintLabel("mapName");
    about->setFont(typeOf(token::smallType));
    about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QWidget* const more = makeMore(files);
    QPushButton* const showMore =
        pushButton("mapMore", Message::tr("More"), [more] { more->setVisible(more->isHidden()); });
    showMore->setCheckable(true);
    more->hide();

    QGridLayout* const grid = twoColumnsIn(*this);
    auto* top = new QHBoxLayout;
    top->addWidget(about, 1);
    top->addWidget(showMore);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(makeField("robotWidth", Message::tr("Robot width, m"), &Robot::width, 0.05), 1, 0);
    grid->addWidget(makeField("robotSpeed", Message::tr("Speed, m/s"), &Robot::speed, 0.05), 1, 1);
    grid->addWidget(makeField("turnTime", Message::tr("A quarter turn, s"), &Robot::turnTime, 0.5), 2, 0);
    grid->addWidget(makeFinishField(), 2, 1);
    grid->addWidget(more, 3, 0, 1, 2);

    refreshers_.emplace_back([this, about] { about->setText(toText(aboutTheMap(*map()))); });
    connect(&parts.document, &Document::exhibitChanged, this, &MapForm::refresh);
    connect(&parts.document, &Document::robotRefused, this,
            [&parts](const Error& error) { parts.report(Message::tr("The robot does not fit"), error); });
    refresh();
}

QWidget* MapForm::makeField(const char* name, const Message& title, double Robot::* value, double step) {
    auto* const box = new DecimalBox(name, title, leastRobot.*value, mostRobot.*value);
    box->setSingleStep(step);
    box->setFont(typeOf(1.05, QFont::DemiBold));
    refreshers_.emplace_back([this, box, value] {
        const QSignalBlocker quiet(box);
        if (const double shown = robot().*value; shown != box->value()) {
            box->setValue(shown);
        }
    });
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, value](double number) {
        // A box that is hidden while a number is half typed reports it once more.
        if (map() != nullptr) {
            Robot changed = robot();
            changed.*value = number;
            parts_.document.changeRobot(changed);
        }
    });
    return labelled(*box, title);
}

QWidget* MapForm::makeFinishField() {
    const Message title = Message::tr("Finish");
    QComboBox* const box =
        choiceBox("mapFinish", title, {Message::tr("At the dock"), Message::tr("Anywhere")});
    refreshers_.emplace_back(
        [this, box] { box->setCurrentIndex(parts_.document.problem().ends.loop ? 0 : 1); });
    connect(box, &QComboBox::activated, this, [&document = parts_.document](int index) {
        document.edit(Message::tr("change the finish"),
                      withFinish(document.draft(), index == 0 ? Finish::Loop : Finish::Anywhere));
    });
    return labelled(*box, title);
}

QWidget* MapForm::makeMore(FileCommands& files) {
    auto* more = new QWidget;
    QGridLayout* const grid = twoColumnsIn(*more);
    grid->addWidget(makeField("robotMargin", Message::tr("Margin all round, m"), &Robot::margin, 0.01), 0, 0);
    grid->addWidget(
        pushButton("closeMap", Message::tr("Close the map"), [&files] { files.replaceState({}); }), 0, 1,
        Qt::AlignBottom);
    return more;
}

void MapForm::refresh() {
    if (map() == nullptr) {
        return;
    }
    for (const std::function<void()>& refresher : refreshers_) {
        refresher();
    }
}

}  // namespace gw
