#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

struct Dot {
    Trial& trial;
    const Arguments& a;
    SparseVectorOperand x = trial.sparse_vector(a.types.x);
    Operand& y = trial.dense("y", a.types.y, a.size);
    Operand& result = trial.scalar_result();

    void run(bool conjugate, const std::function<rocsparse_status()>& call) const {
        trial.run({x.bytes() + x.values.array.bytes(), 2 * a.nnz}, call, [&] {
            Sum& sum = result.expect(0);
            for (i64 k = 0; k < a.nnz; ++k)
                sum.add(1, conjugate ? std::conj(x.values[k]) : x.values[k], y[x.at[k]]);
        });
    }

    void run_typed(bool conjugate, auto routine) const {
        run(conjugate,
            [&] { return routine(trial.handle(), a.nnz, x.values, x.indices, y, result, a.base); });
    }
};

ROUTINE(doti) {
    Dot{trial, a}.run_typed(false, TYPED(doti, a.types.x));
}

ROUTINE(dotci) {
    Dot{trial, a}.run_typed(true,
                            typed(a.types.x, nullptr, nullptr, rocsparse_cdotci, rocsparse_zdotci));
}

ROUTINE(spvv) {
    const Dot dot{trial, a};
    const SpVec x(a.size, dot.x.indices.array, dot.x.values.array, a.base);
    const DnVec y(dot.y.array);
    std::size_t bytes = unwritten_size;
    const auto spvv = [&](void* buffer) {
        return rocsparse_spvv(trial.handle(), a.operation, x, y, dot.result, a.types.compute,
                              &bytes, buffer);
    };
    check(spvv(nullptr));
    void* const buffer = trial.buffer(bytes);
    dot.run(a.operation == rocsparse_operation_conjugate_transpose, [&] { return spvv(buffer); });
}

}  // namespace
}  // namespace anysparse::clients
