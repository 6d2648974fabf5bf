#include "routines/routine.hpp"
#include "routines/square.hpp"

#include <sstream>

namespace anysparse::clients {
namespace {

/// One sweep from a guess, and its plain reference, which only multiplies: the guess's L U, plus
/// the new D + U or the new L D, must equal A at each entry.
class Sweep {
public:
    Sweep(const MatrixOperand& matrix, const Operand& factors)
        : pattern_(matrix.pattern), matrix_(matrix.values), guess_(factors) {
        matrix.each_entry([&](i64 row, i64 column, i64 position) {
            if (row == column) diagonals_.push_back(position);
        });
    }

    /// Makes the diagonal outweigh any sum of products, so that no pivot is zero.
    void prevent_zero_pivots() const {
        Values values = matrix_.array.read();
        for (i64 row = 0; row < pattern_.rows; ++row)
            values[diagonals_[row]] *= 32.0 * (1 + diagonals_[row] - pattern_.offsets[row]);
        matrix_.array.write([&](i64 k) { return values[k]; });
    }

    void judge() const {
        const Values result = guess_.array.read();
        std::vector<Sum> sums(pattern_.rows);
        for (i64 row = 0; row < pattern_.rows; ++row) {
            const i64 first = pattern_.offsets[row], last = pattern_.offsets[row + 1];
            for (i64 k = first; k < last; ++k) {
                const i64 column = pattern_.columns[k];
                sums[column] = {};
                sums[column].add(1, result[k], column < row ? result[diagonals_[column]] : 1);
            }
            for (i64 l = first; l < diagonals_[row]; ++l) {
                const i64 inner = pattern_.columns[l];
                for (i64 u = diagonals_[inner] + 1; u < pattern_.offsets[inner + 1]; ++u)
                    sums[pattern_.columns[u]].add(1, guess_[l], guess_[u]);
            }
            for (i64 k = first; k < last; ++k)
                require_entry(k, sums[pattern_.columns[k]]);
        }
    }

private:
    void require_entry(i64 k, const Sum& sum) const {
        const TypeTraits& type = traits(matrix_.array.type());
        if (sum.admits(matrix_[k], sum.tolerance(type, type))) return;
        std::ostringstream message;
        message.precision(17);
        message << "ilu0[" << k << "] gives " << sum.value() << " but must give " << matrix_[k];
        throw std::runtime_error(message.str());
    }

    const HostMatrix& pattern_;
    const Operand &matrix_, &guess_;
    Indices diagonals_;
};

ROUTINE(csritilu0) {
    constexpr auto alg = rocsparse_itilu0_alg_default;
    const MatrixOperand csr = trial.matrix(rocsparse_format_csr, with_diagonal(a.matrix));
    const i64 m = csr.pattern.rows, nnz = csr.pattern.nnz();
    Operand& factors = trial.dense("ilu0", a.types.a, nnz);
    std::size_t bytes = unwritten_size;
    check(rocsparse_csritilu0_buffer_size(trial.handle(), alg, 0, 1, m, nnz, csr.outer, csr.inner,
                                          a.base, a.types.a, &bytes));
    void* const buffer = trial.buffer(bytes);
    check(rocsparse_csritilu0_preprocess(trial.handle(), alg, 0, 1, m, nnz, csr.outer, csr.inner,
                                         a.base, a.types.a, bytes, buffer));
    const Sweep sweep(csr, factors);
    sweep.prevent_zero_pivots();
    const auto call = [&] {
        rocsparse_int steps = 1;
        return TYPED(csritilu0_compute_ex, a.types.a)(trial.handle(), alg, 0, &steps, 0, 0, m, nnz,
                                                      csr.outer, csr.inner, csr.values, factors,
                                                      a.base, bytes, buffer);
    };
    trial.run({csr.device.bytes() + 2 * factors.array.bytes()}, call,
              [&] { factors.expect_that([&] { sweep.judge(); }); });
}

}  // namespace
}  // namespace anysparse::clients
