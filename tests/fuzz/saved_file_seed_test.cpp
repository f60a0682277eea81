#include <gtest/gtest.h>

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <iterator>
#include <utility>
#include <vector>

#include "model/random.h"
#include "saved_file_fuzzer.h"

namespace gw::test {
namespace {

using Members = std::vector<std::pair<QString, QJsonValue>>;

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.between(0, static_cast<int>(std::ssize(list)) - 1)];
}

/// Changes one value somewhere within, so that the JSON stays whole and the reader is reached.
QJsonValue mutated(const QJsonValue& value, const Members& donors, Random& random) {
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = anyOf(object.keys(), random);
        if (random.chance(15)) {
            object.remove(key);
        } else if (random.chance(25)) {
            const auto [name, member] = anyOf(donors, random);
            object[name] = member;
        } else {
            object[key] = mutated(object.value(key), donors, random);
        }
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const int index = random.between(0, static_cast<int>(array.size()) - 1);
        if (random.chance(15)) {
            array.removeAt(index);
        } else if (random.chance(15)) {
            array.append(array.at(index));
        } else {
            array[index] = mutated(array.at(index), donors, random);
        }
        return array;
    }
    if (random.chance(10)) {
        return anyOf(donors, random).second;
    }
    if (QString text = value.toString(); !text.isEmpty()) {
        return text.replace(random.between(0, static_cast<int>(text.size()) - 1), random.between(0, 1),
                            anyOf(text, random));
    }
    return value.isBool() ? QJsonValue(!value.toBool())
                          : QJsonValue(value.toDouble() + random.between(-2, 2));
}

TEST(SavedFileSeeds, WhateverReadsSavesAndReadsBackTheSame) {
    std::vector<QByteArray> samples;
    Members donors;
    for (const QFileInfo& entry : QDir(QStringLiteral(SAMPLES)).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        ASSERT_TRUE(file.open(QIODevice::ReadOnly));
        const QJsonObject sample = QJsonDocument::fromJson(samples.emplace_back(file.readAll())).object();
        for (const QJsonObject& object : {sample, sample[u"problem"].toObject()}) {
            for (const QString& key : object.keys()) {
                donors.emplace_back(key, object[key]);
            }
        }
    }
    int read = 0;
    const auto tryBytes = [&read](const QByteArray& bytes) {
        const SavedFileTrial trial = tryAsSavedFile(bytes.toStdString());
        EXPECT_FALSE(trial.brokenPromise) << *trial.brokenPromise << "\nfrom " << bytes.toStdString();
        read += trial.wasRead ? 1 : 0;
        return trial.wasRead;
    };
    for (const QByteArray& sample : samples) {
        EXPECT_TRUE(tryBytes(sample)) << sample.toStdString();
        Random random(sample.size());
        QJsonObject latest;
        for (int round = 0; round < 100; ++round) {
            // Changes that still read pile up for a while.
            latest = round % 20 == 0 ? QJsonDocument::fromJson(sample).object() : latest;
            const QJsonObject changed = mutated(latest, donors, random).toObject();
            latest = tryBytes(QJsonDocument(changed).toJson(QJsonDocument::Compact)) ? changed : latest;

            QByteArray damaged = sample;
            damaged[random.between(0, static_cast<int>(sample.size()) - 1)] =
                static_cast<char>(random.between(0, 255));
            tryBytes(damaged);
        }
    }
    EXPECT_GT(read, 100) << "too few mutants reach the writer";
}

TEST(SavedFileSeeds, AListOfLoopsAndOtherCasesKeepsThemApart) {
    const SavedFileTrial trial = tryAsSavedFile(R"({"format": "gridwalk", "version": 3, "step": 0,
        "problem": {"kind": "robot", "rows": 2, "columns": 2, "start": [1, 1]},
        "cases": [{"kind": "robot", "input": "4 4 2 2", "loop": true}, {"kind": "robot", "input": "3 3 1 1"}]})");
    EXPECT_FALSE(trial.brokenPromise) << *trial.brokenPromise;
}

}  // namespace
}  // namespace gw::test
