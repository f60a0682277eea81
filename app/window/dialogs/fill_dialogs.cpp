#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

#include "language/wording.h"
#include "model/random.h"
#include "model/size_limits.h"
#include "window/dialogs/dialogs.h"
#include "window/widgets/controls.h"

namespace gw {
namespace {

/// Makes the filled draft off the UI thread, as the largest boards take a while.
class FillDialog final : public QDialog {
public:
    using Fill = std::function<Draft(Draft)>;

    FillDialog(Document& document, QWidget* parent, const Message& title)
        : QDialog(parent),
          document_(document),
          title_(title),
          before_(document.draft()),
          gesture_(document.beginGesture()),
          form_(new QFormLayout(this)) {
        setObjectName(QStringLiteral("fillDialog"));
        setWindowTitle(toText(title));
        setAttribute(Qt::WA_DeleteOnClose);
    }

    NumberBox* addNumber(const char* name, const Message& title, int value, int lowest, int highest) {
        auto* box = new NumberBox(name, title, lowest, highest);
        box->setValue(value);
        form_->addRow(toText(title), box);
        connect(box, &QSpinBox::valueChanged, this, &FillDialog::apply);
        return box;
    }

    QCheckBox* addOption(const char* name, const Message& title) {
        auto* box = new QCheckBox(toText(title));
        box->setObjectName(QLatin1StringView(name));
        box->setChecked(true);
        form_->addRow(box);
        connect(box, &QCheckBox::toggled, this, &FillDialog::apply);
        return box;
    }

    /// `currentFill` reads the fields, and returns work that no longer needs them.
    void run(std::function<Fill()> currentFill) {
        currentFill_ = std::move(currentFill);
        QDialogButtonBox* const buttons = dialogButtons(*this, Message::tr("Keep it"));
        form_->addRow(buttons);
        // It closes once the last fill is on the board.
        disconnect(buttons, &QDialogButtonBox::accepted, this, nullptr);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            accepted_ = true;
            if (!job_.running()) {
                accept();
            }
        });
        connect(this, &QDialog::rejected, this, [this] {
            job_.abandon();
            document_.takeBack(gesture_);
        });
        apply();
        moveOffTheBoard(*this);
        open();
    }

private:
    void apply() {
        job_.start([fill = currentFill_(), draft = before_](Progress&) { return Result(fill(draft)); },
                   [this](Result<Draft> filled) {
                       if (!filled) {
                           accepted_ = false;
                           showProblem(this, title_, filled.error().message());
                           return;
                       }
                       document_.playback().pause();
                       document_.edit(title_, std::move(*filled), gesture_);
                       if (accepted_) {
                           accept();
                       }
                   });
    }

    Document& document_;
    Message title_;
    Draft before_;
    Gesture gesture_;
    QFormLayout* form_;
    std::function<Fill()> currentFill_;
    bool accepted_ = false;
    BackgroundJob job_;
};

/// Each visit starts from a seed not yet seen.
NumberBox* addSeed(FillDialog& dialog) {
    static int lastSeed = 1;
    return dialog.addNumber("seed", Message::tr("Seed"), ++lastSeed, 0, 999'999'999);
}

}  // namespace

void askForRandomJoy(Document& document, QWidget* parent) {
    auto* dialog = new FillDialog(document, parent, Message::tr("Fill at random"));
    const NumberBox* seed = addSeed(*dialog);
    const NumberBox* lowest = dialog->addNumber("lowest", Message::tr("Lowest joy"), 1, 0, limits::joy);
    const NumberBox* highest = dialog->addNumber("highest", Message::tr("Highest joy"), 99, 0, limits::joy);
    dialog->run([=] {
        return [number = seed->value(), a = lowest->value(), b = highest->value()](const Draft& draft) {
            return withJoy(draft, randomJoy(draft.problem.board(), number, std::min(a, b), std::max(a, b)));
        };
    });
}

void askForScatter(Document& document, QWidget* parent) {
    auto* dialog = new FillDialog(document, parent, Message::tr("Scatter blocked cells"));
    const NumberBox* seed = addSeed(*dialog);
    const NumberBox* share = dialog->addNumber("share", Message::tr("Blocked, in %"), 10, 1, 40);
    const QCheckBox* walkable =
        dialog->addOption("walkable", Message::tr("Make sure that it has a walk (this may move its ends)"));
    dialog->run([=] {
        return [number = seed->value(), percent = share->value(), leaveWalk = walkable->isChecked()](
                   const Draft& draft) { return scattered(draft, number, percent, leaveWalk); };
    });
}

}  // namespace gw
