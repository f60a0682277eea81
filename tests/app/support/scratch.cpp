#include "support/scratch.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>

namespace gw::test {

ScratchTest::ScratchTest() {
    qputenv("XDG_DATA_HOME", QFile::encodeName(home_.path()));
#ifdef Q_OS_WIN
    // No variable moves its folders there, so each test is an application of its own.
    QStandardPaths::setTestModeEnabled(true);
    QCoreApplication::setApplicationName(home_.path().right(6));
#endif
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home_.path());
}

QString ScratchTest::write(const char* name, const std::string& content) const {
    QFile file(pathOf(name));
    EXPECT_TRUE(file.open(QIODevice::WriteOnly));
    file.write(QByteArray::fromStdString(content));
    return file.fileName();
}

std::string ScratchTest::read(const char* name) const {
    QFile file(pathOf(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "(no such file)";
}

QStringList ScratchTest::filesLeft() const {
    return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
}

std::string plain(QString text) {
    return text.replace(QChar::Nbsp, u' ').toStdString();
}

bool eventually(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 60'000);
}

Scene sceneOf(const Problem& problem) {
    const ExhibitPointer exhibit = exhibitSolution(problem);
    return {exhibit, static_cast<double>(exhibit->moveCount())};
}

int pixelsOfColour(const QImage& image, QRgb colour) {
    const QImage pixels = image.convertToFormat(QImage::Format_RGB32);
    const auto* first = reinterpret_cast<const QRgb*>(pixels.constBits());
    return static_cast<int>(std::count(first, first + (pixels.sizeInBytes() / 4), colour));
}

int largestDifference(const QImage& a, const QImage& b) {
    int largest = 0;
    for (qsizetype at = 0; at < a.sizeInBytes(); ++at) {
        largest = std::max(largest, std::abs(a.constBits()[at] - b.constBits()[at]));
    }
    return largest;
}

}  // namespace gw::test
