#include "document/judging.h"

#include <QByteArray>
#include <QtEndian>

#include "tasks/tasks.h"

namespace gw {
namespace {

class KeepingSource final : public ByteSource {
public:
    KeepingSource(ByteSource& source, std::vector<std::string>& pieces) : source_(source), pieces_(pieces) {}

    std::optional<std::size_t> read(std::span<char> buffer) override {
        const std::optional<std::size_t> count =
            source_.read(buffer.first(std::min(buffer.size(), CheckedOutput::longestPiece)));
        if (count > 0) {
            pieces_.push_back(packed({buffer.data(), *count}));
        }
        return count;
    }

private:
    ByteSource& source_;
    std::vector<std::string>& pieces_;
};

class KeptSource final : public ByteSource {
public:
    KeptSource(std::span<const std::string> pieces, const Progress& progress)
        : pieces_(pieces), progress_(progress) {}

    std::optional<std::size_t> read(std::span<char> buffer) override {
        if (bytes_.empty() && !pieces_.empty()) {
            bytes_ = unpacked(pieces_.front(), CheckedOutput::longestPiece);
            pieces_ = pieces_.subspan(1);
            if (bytes_.empty() || progress_.cancelled()) {
                return std::nullopt;
            }
        }
        const std::size_t count = bytes_.copy(buffer.data(), buffer.size());
        bytes_.erase(0, count);
        return count;
    }

private:
    std::span<const std::string> pieces_;
    const Progress& progress_;
    std::string bytes_;
};

Result<JudgementsPointer> judged(std::span<const Problem> cases, const CaseFormat* format, ByteSource& output,
                                 std::map<std::size_t, Truth> truths, const SolveOptions& options) {
    const auto judgements = std::make_shared<Judgements>();
    Exam exam = examOn(cases, format, options);
    exam.truth = [&, solved = exam.truth](std::size_t index) {
        if (const auto known = truths.find(index); known != truths.end()) {
            return known->second;
        }
        return takesASearch(cases[index]) ? truths[index] = solved(index) : solved(index);
    };
    std::vector<std::string> pieces;
    KeepingSource source(output, pieces);
    if (const auto error =
            judgeEach(exam, source, {}, [&](Judgement one) { judgements->append(std::move(one)); })) {
        return *error;
    }
    judgements->keep({format, std::move(pieces), std::move(truths)});
    return JudgementsPointer(judgements);
}

}  // namespace

Result<JudgementsPointer> judgementsOf(std::span<const Problem> cases, const CaseFormat* format,
                                       ByteSource& output, const SolveOptions& options) {
    return judged(cases, format, output, {}, options);
}

Result<JudgementsPointer> judgementsOf(std::span<const Problem> cases, const CheckedOutput& kept,
                                       Progress& progress) {
    KeptSource source(kept.packedPieces, progress);
    return judged(cases, kept.format, source, kept.truths, {.progress = &progress});
}

std::string packed(std::string_view bytes) {
    constexpr int fastest = 1;
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), fastest).toStdString();
}

std::string unpacked(std::string_view packed, std::size_t mostBytes) {
    // The stated length is checked before it is trusted with memory, and zlib never swells data this much.
    if (packed.size() < 4 || packed.size() > (2 * mostBytes) + 64 ||
        qFromBigEndian<quint32>(packed.data()) > mostBytes) {
        return {};
    }
    const QByteArray bytes = qUncompress(reinterpret_cast<const uchar*>(packed.data()), std::ssize(packed));
    return std::cmp_less_equal(bytes.size(), mostBytes) ? bytes.toStdString() : std::string();
}

}  // namespace gw
