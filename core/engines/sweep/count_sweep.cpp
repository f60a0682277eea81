#include <algorithm>

#include "engines/sweep/frontier.h"
#include "engines/sweep/sweeps.h"

#ifdef GRIDWALK_HAS_GMP
#include <gmp.h>
#endif

namespace gw::floors {
namespace {

#ifdef GRIDWALK_HAS_GMP
using Limb = mp_limb_t;
#else
using Limb = std::uint64_t;
#endif

/// How many choices of links lead to each state. The numbers lie side by side, all with as many limbs as the
/// largest needs.
class Counts final : public StateTally {
public:
    void carry(Cell /*cell*/, std::span<const Carry> carries, std::size_t reached) override {
        if (reached * limbs_ > next_.capacity()) {
            requireRoomFor(reached * limbs_ * 5 / 4);
            next_.reserve(reached * limbs_ * 5 / 4);
        }
        next_.resize(reached * limbs_);
        const std::span now(now_);
        const std::span next(next_);
        if (limbs_ == 1) {
            for (const Carry& carry : carries) {
                next[carry.to] += now[carry.from];
            }
            return;
        }
        // A call into the library would take longer than the sum.
        if (limbs_ == 2) {
            for (const Carry& carry : carries) {
                const std::span sum = next.subspan(2 * std::size_t{carry.to}, 2);
                const std::span more = now.subspan(2 * std::size_t{carry.from}, 2);
                sum[0] += more[0];
                sum[1] += more[1] + (sum[0] < more[0] ? 1 : 0);
            }
            return;
        }
#ifdef GRIDWALK_HAS_GMP
        for (const std::size_t limbs = limbs_; const Carry& carry : carries) {
            mpn_add_n(&next[carry.to * limbs], &next[carry.to * limbs], &now[carry.from * limbs],
                      static_cast<mp_size_t>(limbs));
        }
#endif
    }

    void advance() override {
        std::swap(now_, next_);
        next_.clear();
        // A state has fewer than 256 others that lead to it, so this leaves room for the next cell's sums.
        Limb tops = 0;
        for (std::size_t top = limbs_; top <= now_.size(); top += limbs_) {
            tops |= now_[top - 1];
        }
        if (std::countl_zero(tops) < 8) {
            widen();
        }
    }

#ifdef GRIDWALK_HAS_GMP
    std::string firstInDecimal() const {
        mpz_t number;
        mpz_roinit_n(number, now_.data(), static_cast<mp_size_t>(limbs_));
        std::string digits(mpz_sizeinbase(number, 10) + 2, '\0');
        return mpz_get_str(digits.data(), 10, number);
    }
#else
    std::string firstInDecimal() const { return std::to_string(now_.front()); }
#endif

private:
#ifdef GRIDWALK_HAS_GMP
    static constexpr std::size_t mostLimbs = Frontier::mostBytes;

#else
    static constexpr std::size_t mostLimbs = 1;

#endif

    /// The states and their table take the other half.
    static void requireRoomFor(std::size_t limbs) {
        if (limbs * sizeof(Limb) > Frontier::mostBytes / 4) {
            throw Frontier::TooWide{};
        }
    }

    void widen() {
        if (limbs_ == mostLimbs) {
            throw Frontier::TooWide{};
        }
        const std::size_t count = now_.size() / limbs_;
        requireRoomFor(now_.size() + count);
        next_.assign(now_.size() + count, 0);
        for (std::size_t state = 0; state < count; ++state) {
            std::copy_n(&now_[state * limbs_], limbs_, &next_[state * (limbs_ + 1)]);
        }
        std::swap(now_, next_);
        next_.clear();
        ++limbs_;
    }

    std::vector<Limb> now_{1};
    std::vector<Limb> next_;
    std::size_t limbs_ = 1;
};

}  // namespace

std::optional<std::string> countBySweep(const Problem& problem, Deadline& deadline) {
    try {
        Counts counts;
        return Frontier(problem, deadline).sweep(counts, Frontier::Purpose::Counting)
                   ? counts.firstInDecimal()
                   : "0";
    } catch (const Frontier::TooWide&) {
        return std::nullopt;
    }
}

}  // namespace gw::floors
