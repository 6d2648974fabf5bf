#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

struct Scatter {
    Trial& trial;
    const Arguments& a;
    SparseVectorOperand x = trial.sparse_vector(a.types.x);
    Operand& y = trial.dense("y", a.types.y, a.size);

    void run(const std::function<rocsparse_status()>& call) const {
        trial.run({x.bytes() + x.values.array.bytes()}, call, [&] {
            for (i64 k = 0; k < a.nnz; ++k)
                y.expect(x.at[k]).assign(x.values[k]);
        });
    }
};

ROUTINE(sctr) {
    const Scatter scatter{trial, a};
    const auto run = [&](auto sctr) {
        scatter.run([&] {
            return sctr(trial.handle(), a.nnz, scatter.x.values, scatter.x.indices, scatter.y,
                        a.base);
        });
    };
    if (a.types.x == i32_r)
        run(rocsparse_isctr);
    else
        run(TYPED(sctr, a.types.x));
}

ROUTINE(scatter) {
    const Scatter scatter{trial, a};
    const SpVec x(a.size, scatter.x.indices.array, scatter.x.values.array, a.base);
    const DnVec y(scatter.y.array);
    scatter.run([&] { return rocsparse_scatter(trial.handle(), x, y); });
}

}  // namespace
}  // namespace anysparse::clients
