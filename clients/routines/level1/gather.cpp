#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

struct Gather {
    Trial& trial;
    const Arguments& a;
    SparseVectorOperand x = trial.sparse_vector(a.types.x, false);
    Operand& y = trial.dense("y", a.types.y, a.size);

    void run(bool clears, const std::function<rocsparse_status()>& call) const {
        trial.run({x.bytes() + (clears ? 2 : 1) * x.values.array.bytes()}, call, [&] {
            for (i64 k = 0; k < a.nnz; ++k) {
                x.values.expect(k).assign(y[x.at[k]]);
                if (clears) y.expect(x.at[k]).assign(0);
            }
        });
    }

    void run_typed(bool clears, auto routine) const {
        run(clears, [&] { return routine(trial.handle(), a.nnz, y, x.values, x.indices, a.base); });
    }
};

ROUTINE(gthr) {
    Gather{trial, a}.run_typed(false, TYPED(gthr, a.types.x));
}

ROUTINE(gthrz) {
    Gather{trial, a}.run_typed(true, TYPED(gthrz, a.types.x));
}

ROUTINE(gather) {
    const Gather gather{trial, a};
    const SpVec x(a.size, gather.x.indices.array, gather.x.values.array, a.base);
    const DnVec y(gather.y.array);
    gather.run(false, [&] { return rocsparse_gather(trial.handle(), y, x); });
}

}  // namespace
}  // namespace anysparse::clients
