#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// The cosine is alpha, and the sine is beta. A zero one passes a NaN on, except in the identity.
struct Rotation {
    Trial& trial;
    const Arguments& a;
    SparseVectorOperand x = trial.sparse_vector(a.types.x);
    Operand& y = trial.dense("y", a.types.y, a.size);
    ScalarOperand c = trial.scalar("c", a.alpha), s = trial.scalar("s", a.beta);

    void run(const std::function<rocsparse_status()>& call) const {
        if (c.value == 1.0 && s.value == 0.0) return trial.run({}, call, [] {});
        trial.run({x.bytes() + 3 * x.values.array.bytes(), 6 * a.nnz}, call, [&] {
            for (i64 k = 0; k < a.nnz; ++k) {
                const i64 i = x.at[k];
                x.values.expect(k).add(1, c.value, x.values[k]);
                x.values.expect(k).add(1, s.value, y[i]);
                y.expect(i).add(1, c.value, y[i]);
                y.expect(i).add(1, -s.value, x.values[k]);
            }
        });
    }
};

ROUTINE(roti) {
    const Rotation r{trial, a};
    const auto roti = REAL_TYPED(roti, a.types.x);
    r.run([&] {
        return roti(trial.handle(), a.nnz, r.x.values, r.x.indices, r.y, r.c, r.s, a.base);
    });
}

ROUTINE(rot) {
    const Rotation r{trial, a};
    const SpVec x(a.size, r.x.indices.array, r.x.values.array, a.base);
    const DnVec y(r.y.array);
    r.run([&] { return rocsparse_rot(trial.handle(), r.c, r.s, x, y); });
}

}  // namespace
}  // namespace anysparse::clients
