#include "routines/level2/triangular_system.hpp"
#include "routines/square.hpp"

#include <sstream>
#include <utility>

namespace anysparse::clients {
namespace {

/// The matrix of an incomplete factorisation, and its plain reference, which only multiplies: the
/// product of the factors must equal A at each entry. A has the pattern of the arguments' matrix,
/// made square and given a diagonal.
///
/// With integers A is made from factors of integers, which must come back exactly. With fractions
/// it is diagonally dominant, and the product may be off by the roundings of its own terms.
class Factorable {
public:
    Factorable(Trial& trial, const Arguments& a, rocsparse_format format, bool cholesky)
        : matrix(trial.matrix(format, with_diagonal(a.matrix))), trial_(trial), a_(a),
          cholesky_(cholesky), rows_(matrix.device.m()), right_rows_(rows_.size()) {
        matrix.each_entry([&](i64 row, i64 column, i64 position) {
            if (cholesky && column > row) return;
            rows_[row].push_back({column, position});
            if (cholesky)
                right_rows_[column].push_back({row, position});
            else if (column >= row)
                right_rows_[row].push_back({column, position});
        });
    }

    const MatrixOperand matrix;

    /// Gives A its values, so the analysis has seen others, and verifies the call.
    void run(const std::function<rocsparse_status()>& call) const {
        const bool exact = a_.data == Data::integers;
        const Values factors = exact ? integral_factors() : Values{};
        Values values = exact ? factors : dominant_values();
        if (exact) multiply(factors, [&](i64 at, const Sum& sum) { values[at] = sum.value(); });
        matrix.values.array.write([&](i64 k) { return values[k]; });
        matrix.values.mark_consumed();
        trial_.run({matrix.device.bytes() + matrix.values.array.bytes()}, call, [&] {
            if (!exact) return matrix.values.expect_that([&] { judge(values); });
            each_entry([&](i64, const Entry& at) {
                matrix.values.expect(at.position).assign(factors[at.position]);
            });
        });
    }

private:
    struct Entry {
        i64 column, position;
    };

    void each_entry(const auto& visit) const {
        for (i64 row = 0; row < std::ssize(rows_); ++row)
            for (const Entry& at : rows_[row])
                visit(row, at);
    }

    /// What must be ignored is NaN.
    Values values_of(const auto& value_at) const {
        Values values(matrix.values.size(), {NAN, NAN});
        each_entry([&](i64 row, const Entry& at) {
            values[at.position] = rounded(a_.types.a, value_at(row, at));
        });
        return values;
    }

    Values integral_factors() const {
        const ValueAt random = random_values(a_.types.a, 1, Data::integers);
        const Values pivots = cholesky_
                                  ? Values{1, 2, 4}
                                  : Values{1, -2, traits(a_.types.a).is_complex ? Number(0, 2) : 4};
        return values_of([&](i64 row, const Entry& at) {
            return at.column == row ? pivots[row % 3] : random(at.position);
        });
    }

    Values dominant_values() const {
        const ValueAt random = random_values(a_.types.a, 1);
        return values_of([&](i64 row, const Entry& at) {
            if (at.column != row) return random(at.position);
            const double weight = 4.0 * (rows_[row].size() + right_rows_[row].size());
            return weight * (cholesky_ ? std::abs(random(at.position)) : random(at.position));
        });
    }

    /// Visits each entry's position with the product of the factors there.
    void multiply(const Values& factors, const auto& visit) const {
        std::vector<std::optional<Sum>> sums(rows_.size());
        for (i64 row = 0; row < std::ssize(rows_); ++row) {
            for (const Entry& at : rows_[row])
                sums[at.column].emplace();
            for (const auto [k, position] : rows_[row]) {
                if (k > row) continue;
                const Number left = k == row && !cholesky_ ? 1 : factors[position];
                for (const Entry& at : right_rows_[k]) {
                    const Number right = factors[at.position];
                    if (std::optional<Sum>& sum = sums[at.column])
                        sum->add(1, left, cholesky_ ? std::conj(right) : right);
                }
            }
            for (const Entry& at : rows_[row])
                visit(at.position, std::exchange(sums[at.column], {}).value_or(Sum{}));
        }
    }

    void judge(const Values& before) const {
        const Values factors = matrix.values.array.read();
        const TypeTraits& type = traits(a_.types.a);
        for (std::size_t k = 0; k < factors.size(); ++k)
            if (std::isnan(before[k].real()) && !std::isnan(factors[k].real()))
                throw std::runtime_error("the call changed a value above the diagonal");
        each_entry([&](i64 row, const Entry& at) {
            const Number pivot = factors[at.position];
            if (cholesky_ && at.column == row && !(pivot.real() > 0 && pivot.imag() == 0))
                throw std::runtime_error("the diagonal of L is not positive");
        });
        multiply(factors, [&](i64 position, const Sum& sum) {
            if (sum.admits(before[position], sum.tolerance(type, type))) return;
            std::ostringstream message;
            message.precision(17);
            message << "at value " << position << " the factors give " << sum.value()
                    << " but must give " << before[position];
            throw std::runtime_error(message.str());
        });
    }

    Trial& trial_;
    const Arguments& a_;
    bool cholesky_;
    /// The entries that the call uses, and the rows of U or of L's transpose.
    std::vector<std::vector<Entry>> rows_, right_rows_;
};

/// The three calls of one routine. BSR's take a direction and a block size too.
template <rocsparse_format Format>
void factorise(Trial& trial, const Arguments& a, bool cholesky, auto size, auto analyse,
               auto compute) {
    constexpr auto policy = rocsparse_solve_policy_auto;
    const Factorable factorable(trial, a, Format, cholesky);
    const MatrixOperand& m = factorable.matrix;
    const MatDescr descr(a.base, a.matrix_type);
    check(rocsparse_set_mat_fill_mode(descr, a.fill_mode));
    check(rocsparse_set_mat_diag_type(descr, a.diag_type));
    const MatInfo info;
    const auto call = [&](auto function, const auto&... last) {
        if constexpr (Format == rocsparse_format_bsr)
            return function(trial.handle(), a.direction, m.device.rows, m.device.nnz, descr,
                            m.values, m.outer, m.inner, a.block_dim(), info, last...);
        else
            return function(trial.handle(), m.device.rows, m.device.nnz, descr, m.values, m.outer,
                            m.inner, info, last...);
    };
    void* const buffer = analysed_buffer(
        trial, [&](std::size_t* bytes) { return call(size, bytes); },
        [&](void* memory) {
            return call(analyse, rocsparse_analysis_policy_force, policy, memory);
        });
    factorable.run([&] { return call(compute, policy, buffer); });
}

#define FACTORISATION(name, format, cholesky)                                                      \
    ROUTINE(name) {                                                                                \
        factorise<format>(trial, a, cholesky, TYPED(name##_buffer_size, a.types.a),                \
                          TYPED(name##_analysis, a.types.a), TYPED(name, a.types.a));              \
    }

FACTORISATION(csrilu0, rocsparse_format_csr, false)
FACTORISATION(csric0, rocsparse_format_csr, true)
FACTORISATION(bsrilu0, rocsparse_format_bsr, false)
FACTORISATION(bsric0, rocsparse_format_bsr, true)

}  // namespace
}  // namespace anysparse::clients
