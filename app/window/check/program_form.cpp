#include "window/check/program_form.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStackedWidget>
#include <QStandardPaths>

#include "problems/robot/robot.h"
#include "scene/tokens.h"
#include "window/dialogs/file_choosers.h"
#include "window/settings/left_behind.h"
#include "window/widgets/controls.h"
#include "window/widgets/one_line.h"

namespace gw {

namespace {

using namespace Qt::StringLiterals;

constexpr qsizetype longestSource = 200'000;

struct SourceLanguage {
    const char* name;
    const char* fileName;
    const char* runner;  ///< which a judge's allowance goes by
};

constexpr std::array sourceLanguages{SourceLanguage{"C++", "main.cpp", ""}, SourceLanguage{"C", "main.c", ""},
                                     SourceLanguage{"Python", "main.py", "python3"},
                                     SourceLanguage{"Java", "Main.java", "java"}};
constexpr int ownCommand = sourceLanguages.size();

/// C passes for C++ until the person says otherwise.
int likelyLanguageOf(const QString& source) {
    static const QRegularExpression cpp(uR"(#\s*include|\bint\s+main\s*\()"_s);
    static const QRegularExpression java(uR"(\bstatic\s+void\s+main\b)"_s);
    return source.contains(java) ? 3 : (source.contains(cpp) || source.isEmpty() ? 0 : 2);
}

int languageOfFile(const QString& path) {
    const auto named = std::ranges::find(
        sourceLanguages, QFileInfo(path).suffix().toLower(),
        [](const SourceLanguage& one) { return QFileInfo(QLatin1StringView(one.fileName)).suffix(); });
    return named == sourceLanguages.end() ? 0 : static_cast<int>(named - sourceLanguages.begin());
}

/// The temporary folder may forbid running programs.
QString cacheFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::CacheLocation);
}

}  // namespace

ProgramForm::ProgramForm(Preferences& preferences, QPushButton& run)
    : preferences_(preferences),
      judge_(&robotFormat().judge),
      language_(choiceBox("language", Message::tr("Language"))),
      source_(new CodeEdit("source", Message::tr("Source code"))),
      fileName_(new OneLine("sourceFile", typeOf(token::smallType), QPalette::PlaceholderText)),
      command_(new QLineEdit),
      build_(new QLineEdit),
      seconds_(new NumberBox("trialSeconds", Message::tr("Seconds for each input"), 0, 600)) {
    for (const SourceLanguage& language : sourceLanguages) {
        language_->addItem(QLatin1StringView(language.name));
    }
    language_->addItem(toText(Message::tr("Command")));
    source_->setLineWrapMode(QPlainTextEdit::NoWrap);
    source_->setMinimumHeight(56);
    source_->setPlaceholderText(toText(Message::tr("Paste your source code here")));
    source_->divert([this](const QString& path) { openFile(path); }, longestSource,
                    [this](const QString&) {
                        showProblem(
                            this, Message::tr("Cannot paste"),
                            Message::tr("Source code may have at most %1 characters here. Open it as a file.")
                                .with(longestSource));
                    });
    auto* pages = new QStackedWidget;
    QWidget* const commandPage = makeCommandPage();
    pages->addWidget(source_);
    pages->addWidget(commandPage);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(token::gap - 2);
    grid->addWidget(fileName_, 0, 0, 1, 3);
    grid->addWidget(pages, 1, 0, 1, 3);
    grid->addWidget(language_, 2, 0);
    grid->addWidget(pushButton("chooseProgram", Message::tr("Open…"),
                               [this] {
                                   chooseFileToOpen(this, preferences_, Message::tr("Choose a program"), {},
                                                    [this](const QString& path) { openFile(path); });
                               }),
                    2, 1);
    grid->addWidget(&run, 2, 2);
    connect(this, &ProgramForm::changed, this, [this] {
        fileName_->setText(QFileInfo(file_).fileName());
        fileName_->setVisible(!file_.isEmpty() && !hasOwnCommand());
    });
    grid->setColumnStretch(2, 1);

    const auto showPage = [=, this] {
        pages->setCurrentIndex(hasOwnCommand() ? 1 : 0);
        commandPage->setSizePolicy(QSizePolicy::Ignored,
                                   hasOwnCommand() ? QSizePolicy::Preferred : QSizePolicy::Ignored);

        emit changed();
    };
    if (QFile pasted(pathOfPastedSource());
        !showFile(preferences[preference::trialFile]) && pasted.open(QIODevice::ReadOnly)) {
        source_->setPlainText(QString::fromUtf8(pasted.readAll()));
    }
    const int remembered = preferences[preference::trialLanguage];
    language_->setCurrentIndex(remembered >= 0 ? std::min(remembered, ownCommand)
                                               : (command_->text().isEmpty() ? 0 : ownCommand));
    showPage();
    connect(language_, &QComboBox::currentIndexChanged, this, showPage);
    connect(language_, &QComboBox::activated, this, [this] { isLanguageChosen_ = true; });
    connect(source_, &QPlainTextEdit::textChanged, this, [this] {
        file_.clear();

        isLanguageChosen_ = isLanguageChosen_ && !source_->document()->isEmpty();
        if (!isLanguageChosen_) {
            language_->setCurrentIndex(likelyLanguageOf(source_->toPlainText()));
        }
        emit changed();
    });
}

ProgramForm::~ProgramForm() {
    remember();
    // It loses the focus, and says that editing has finished, once only the QWidget is left.
    command_->disconnect(this);
}

QWidget* ProgramForm::makeCommandPage() {
    command_->setObjectName(u"command"_s);
    command_->setAccessibleName(toText(Message::tr("Command")));
    command_->setPlaceholderText(toText(Message::tr("a command, or a source file")));
    command_->setToolTip(
        toText(Message::tr("There is no shell: put double quotes around a path with spaces.")));
    build_->setObjectName(u"buildCommand"_s);
    build_->setAccessibleName(toText(Message::tr("Compile first")));
    build_->setPlaceholderText(toText(Message::tr("nothing to compile")));
    seconds_->setSpecialValueText(toText(Message::tr("as the judge")));
    seconds_->setValue(preferences_[preference::trialOwnSeconds]);
    showCommands({preferences_[preference::trialBuild], preferences_[preference::trialCommand]});
    connect(command_, &QLineEdit::editingFinished, this, &ProgramForm::takeSourceInCommand);
    connect(command_, &QLineEdit::returnPressed, this, &ProgramForm::runWanted);
    connect(command_, &QLineEdit::textChanged, this, &ProgramForm::changed);
    connect(seconds_, &QSpinBox::valueChanged, this, &ProgramForm::changed);

    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(token::tightGap);
    const std::array<std::pair<Message, QWidget*>, 3> rows{{{Message::tr("Compile"), build_},
                                                            {Message::tr("Run"), command_},
                                                            {Message::tr("Seconds"), seconds_}}};
    for (int row = 0; const auto& [title, field] : rows) {
        grid->addWidget(hintLabel("fieldLabel", title), row, 0);
        grid->addWidget(field, row++, 1);
    }
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(std::ssize(rows), 1);
    return page;
}

bool ProgramForm::hasOwnCommand() const {
    return language_->currentIndex() == ownCommand;
}

QWidget& ProgramForm::field() const {
    return hasOwnCommand() ? static_cast<QWidget&>(*command_) : *source_;
}

void ProgramForm::setJudge(const Judge& judge) {
    judge_ = &judge;
    showCommands(renewed({build_->text(), command_->text()}, judge, cacheFolder()));
}

Resources ProgramForm::limits() const {
    if (!hasOwnCommand()) {
        return limitsOf(*judge_, {QLatin1StringView(sourceLanguages.at(language_->currentIndex()).runner)});
    }
    Resources limits = limitsOf(*judge_, commandOf(command_->text()).value_or(Invocation()));
    limits.time = seconds_->value() > 0 ? std::chrono::seconds(seconds_->value()) : limits.time;
    return limits;
}

bool ProgramForm::isEmpty() const {
    return hasOwnCommand() ? !commandOf(command_->text()) : source_->document()->isEmpty();
}

QString ProgramForm::program() const {
    return hasOwnCommand() ? build_->text() + u'\n' + command_->text() : source_->toPlainText();
}

void ProgramForm::openFile(const QString& path) {
    const std::optional<SourceCommands> commands = commandsForSource(path, *judge_);
    showCommands(commands.value_or(SourceCommands{{}, quotedWord(path)}));
    language_->setCurrentIndex(commands && showFile(path) ? languageOfFile(path) : ownCommand);
    emit changed();
}

bool ProgramForm::showFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || file.size() > longestSource || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    const QSignalBlocker quiet(source_);
    // As an edit, so that undo brings back what was typed.
    QTextCursor whole(source_->document());
    whole.select(QTextCursor::Document);
    whole.insertText(QString::fromUtf8(file.readAll()));
    source_->moveCursor(QTextCursor::Start);
    file_ = path;
    return true;
}

/// Where the command is just a source file, it becomes the commands for that file.
void ProgramForm::takeSourceInCommand() {
    const QStringList words = QProcess::splitCommand(command_->text());
    if (const auto commands =
            commandsForSource(words.size() == 1 ? words.front() : command_->text().trimmed(), *judge_)) {
        showCommands(*commands);
    }
}

void ProgramForm::showCommands(const SourceCommands& commands) {
    command_->setText(commands.run);
    build_->setText(commands.build);
    build_->setCursorPosition(0);
}

void ProgramForm::remember() {
    if (isEmpty() && !source_->document()->isModified()) {
        return;
    }
    preferences_.set(preference::trialLanguage, language_->currentIndex());
    preferences_.set(preference::trialFile, file_);
    // Not among the settings, which others may be able to read.
    makeDataFolder();
    if (QSaveFile kept(pathOfPastedSource()); file_.isEmpty() && kept.open(QIODevice::WriteOnly)) {
        kept.write(source_->toPlainText().toUtf8());
        kept.commit();
    }
    preferences_.set(preference::trialCommand, command_->text());
    preferences_.set(preference::trialBuild, build_->text());
    preferences_.set(preference::trialOwnSeconds, seconds_->value());
}

Result<ProgramForm::Order> ProgramForm::order(TrialSetup setup) {
    takeSourceInCommand();
    remember();
    Order order;
    std::optional commands = SourceCommands{build_->text(), command_->text()};
    // An opened file may have been changed in another editor since.
    if (!hasOwnCommand() && showFile(file_) && languageOfFile(file_) == language_->currentIndex()) {
        commands = commandsForSource(file_, *judge_);
    } else if (!hasOwnCommand()) {
        QDir().mkpath(cacheFolder());
        order.sourceFolder = std::make_shared<QTemporaryDir>(cacheFolder() + u"/source-XXXXXX"_s);
        QFile file(order.sourceFolder->filePath(
            QLatin1StringView(sourceLanguages.at(language_->currentIndex()).fileName)));
        // A page in a browser gives spaces that do not break, and toPlainText() makes them plain.
        const QByteArray text = source_->toPlainText().toUtf8();
        const bool isWritten =
            file.open(QIODevice::WriteOnly) && file.write(text) == text.size() && file.flush();
        commands = isWritten ? commandsForSource(file.fileName(), *judge_) : std::nullopt;
    }
    const std::optional<Invocation> command = commands ? commandOf(commands->run) : std::nullopt;
    if (!commands || !command) {
        return Error{Message::tr("Cannot write %1.").with(verbatim(cacheFolder()))};
    }
    setup.command = *command;
    setup.build = commandOf(commands->build);
    setup.limits = limits();
    setup.parentFolder = cacheFolder();
    order.setup = std::move(setup);
    return order;
}

}  // namespace gw
