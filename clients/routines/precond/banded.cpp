#include "routines/routine.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

enum class Storage { shared_matrix, strided, interleaved };

/// The operands of a banded solve. Whatever lies outside the matrices is NaN.
class Systems {
public:
    Systems(Trial& trial, const Arguments& a, Storage storage, int reach)
        : m(a.size), n(a.systems), stride((storage == Storage::interleaved ? n : m) + a.padding),
          x(trial.dense("x", a.types.a, stride * (storage == Storage::interleaved ? m : n))),
          trial_(trial), a_(a), storage_(storage), reach_(reach) {
        for (int k = -reach; k <= reach; ++k) {
            const i64 length = storage == Storage::shared_matrix ? m : x.size();
            diagonals_.push_back(&trial.dense("a diagonal", a.types.a, length, false));
            const ValueAt random = random_values(a.types.a, 10 + k);
            diagonals_.back()->array.write([&](i64 at) {
                const i64 row = row_at(at);
                const bool inside = holds(at) && row + k >= 0 && row + k < m;
                return inside ? element(row, k, random(at)) : Number(NAN, NAN);
            });
        }
    }

    const i64 m, n, stride;
    Operand& x;

    /// The diagonal that is k columns right of the main one.
    const Operand& operator[](int k) const { return *diagonals_[k + reach_]; }

    /// `query` and `solve` take the arguments, then a size to write or a buffer.
    void run(auto query, auto solve, const auto&... arguments) const {
        std::size_t bytes = unwritten_size;
        check(query(trial_.handle(), arguments..., &bytes));
        void* const buffer = trial_.buffer(bytes);
        x.mark_consumed();
        trial_.run(
            {diagonals_.size() * (*this)[0].array.bytes() + 2 * x.array.bytes(),
             m * n * (reach_ == 1 ? 8 : 19)},
            [&] { return solve(trial_.handle(), arguments..., buffer); },
            [&] { x.expect_that([this] { judge(); }); });
    }

private:
    i64 row_at(i64 at) const {
        return storage_ == Storage::interleaved ? at / stride : at % stride;
    }
    bool holds(i64 at) const { return at % stride < stride - a_.padding; }
    i64 place(i64 system, i64 row) const {
        return storage_ == Storage::interleaved ? row * stride + system : system * stride + row;
    }

    /// Of each five rows, the first four trade places with the row that is `reach` away.
    int largest_diagonal(i64 row) const {
        if (a_.band != Band::zero_diagonal || row % 5 == 4) return 0;
        const int k = (row % 5 & reach_) != 0 ? -reach_ : reach_;
        return row + k < m ? k : 0;
    }

    Number element(i64 row, int k, Number random) const {
        if (a_.band == Band::random) return random;
        if (a_.band == Band::laplacian) return k == 0 ? 2 * reach_ : -1;
        if (k == largest_diagonal(row)) return 8.0 * reach_ * random;
        return k == 0 ? 0 : random;
    }

    void judge() const {
        const Values solution = x.array.read();
        for (i64 at = 0; at < x.size(); ++at)
            if (!holds(at) && solution[at] != x[at])
                throw std::runtime_error("the call wrote between the systems");
        for (i64 system = 0; system < n; ++system)
            judge(solution, system);
    }

    /// A stable method solves a matrix within a few roundings of the given one, however badly
    /// that is conditioned. So the residual is small beside the terms that it is the sum of.
    void judge(const Values& solution, i64 system) const {
        using Wide = std::complex<long double>;
        double residual = 0, terms = 0;
        for (i64 row = 0; row < m; ++row) {
            const i64 at = place(storage_ == Storage::shared_matrix ? 0 : system, row);
            Wide rest = x[place(system, row)];
            double magnitude = 0;
            for (int k = -reach_; k <= reach_; ++k) {
                if (row + k < 0 || row + k >= m) continue;
                const Wide term = Wide((*this)[k][at]) * Wide(solution[place(system, row + k)]);
                rest -= term;
                magnitude += std::abs(Number(term));
            }
            if (!std::isfinite(magnitude)) throw std::runtime_error("the solution is not finite");
            residual = std::max(residual, std::abs(Number(rest)));
            terms = std::max(terms, magnitude);
        }
        const double roundoff = std::exp2(-traits(a_.types.a).digits);
        if (residual > 16 * reach_ * roundoff * terms)
            throw std::runtime_error("system " + std::to_string(system) + " has a residual of " +
                                     std::to_string(residual / terms / roundoff) + " roundings");
    }

    Trial& trial_;
    const Arguments& a_;
    Storage storage_;
    int reach_;
    std::vector<Operand*> diagonals_;
};

#define FORMS(name) TYPED(name##_buffer_size, a.types.a), TYPED(name, a.types.a)

ROUTINE(gtsv) {
    const Systems s(trial, a, Storage::shared_matrix, 1);
    s.run(FORMS(gtsv), s.m, s.n, s[-1], s[0], s[1], s.x, s.stride);
}

ROUTINE(gtsv_no_pivot) {
    const Systems s(trial, a, Storage::shared_matrix, 1);
    s.run(FORMS(gtsv_no_pivot), s.m, s.n, s[-1], s[0], s[1], s.x, s.stride);
}

ROUTINE(gtsv_no_pivot_strided_batch) {
    const Systems s(trial, a, Storage::strided, 1);
    s.run(FORMS(gtsv_no_pivot_strided_batch), s.m, s[-1], s[0], s[1], s.x, s.n, s.stride);
}

ROUTINE(gtsv_interleaved_batch) {
    const Systems s(trial, a, Storage::interleaved, 1);
    s.run(FORMS(gtsv_interleaved_batch), a.gtsv_alg, s.m, s[-1], s[0], s[1], s.x, s.n, s.stride);
}

ROUTINE(gpsv_interleaved_batch) {
    const Systems s(trial, a, Storage::interleaved, 2);
    s.run(FORMS(gpsv_interleaved_batch), rocsparse_gpsv_interleaved_alg_qr, s.m, s[-2], s[-1], s[0],
          s[1], s[2], s.x, s.n, s.stride);
}

}  // namespace
}  // namespace anysparse::clients
