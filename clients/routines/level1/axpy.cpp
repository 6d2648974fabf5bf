#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

void expect_added(Number alpha, const SparseVectorOperand& x, Operand& y) {
    for (i64 k = 0; k < x.values.size(); ++k)
        y.expect(x.at[k]).add(alpha, x.values[k]);
}

ROUTINE(axpyi) {
    const auto x = trial.sparse_vector(a.types.x);
    Operand& y = trial.dense("y", a.types.y, a.size);
    const auto alpha = trial.scalar("alpha", a.alpha);
    const auto call = [&] {
        return TYPED(axpyi, a.types.x)(trial.handle(), a.nnz, alpha, x.values, x.indices, y,
                                       a.base);
    };
    trial.run({x.bytes() + 2 * x.values.array.bytes(), 2 * a.nnz}, call, [&] {
        for (const i64 i : x.at)
            y.expect(i).add(1, y[i]);
        expect_added(alpha.value, x, y);
    });
}

ROUTINE(axpby) {
    const auto alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    const auto x = trial.sparse_vector(a.types.x);
    Operand& y = trial.dense("y", a.types.y, a.size, beta.value != 0.0);
    const SpVec x_descr(a.size, x.indices.array, x.values.array, a.base);
    const DnVec y_descr(y.array);
    const auto call = [&] {
        return rocsparse_axpby(trial.handle(), alpha, x_descr, beta, y_descr);
    };
    const std::size_t y_bytes = beta.value == 1.0   ? 2 * x.values.array.bytes()
                                : beta.value == 0.0 ? y.array.bytes()
                                                    : 2 * y.array.bytes();
    const bool scales = beta.value != 0.0 && beta.value != 1.0;
    trial.run({x.bytes() + y_bytes, 2 * a.nnz + (scales ? a.size : 0)}, call, [&] {
        for (i64 i = 0; i < a.size; ++i)
            y.expect(i).add(beta.value, y[i]);
        expect_added(alpha.value, x, y);
    });
}

}  // namespace
}  // namespace anysparse::clients
