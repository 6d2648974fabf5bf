#include "common/dense_layout.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// A dense matrix X whose op(X) is `rows` x `cols`.
struct Factor {
    rocsparse_operation operation;
    DenseLayout layout;
    Operand& values;
    DnMat descr{layout, values.array};

    Factor(Trial& trial, const Arguments& a, const char* name, i64 rows, i64 cols,
           rocsparse_operation op, rocsparse_order order)
        : operation(op),
          layout{transposed() ? cols : rows, transposed() ? rows : cols, order, a.padding},
          values(trial.dense(name, a.types.x, layout.size())) {}

    bool transposed() const { return operation != rocsparse_operation_none; }

    /// An element of op(X).
    Number operator()(i64 i, i64 j) const {
        const Number value = values[transposed() ? layout.position(j, i) : layout.position(i, j)];
        return operation == rocsparse_operation_conjugate_transpose ? std::conj(value) : value;
    }
};

/// The sparse matrix C has the type `a.types.a`, and the dense ones have `a.types.x`.
void sddmm(Trial& trial, const Arguments& a, rocsparse_format format) {
    const MatrixOperand c = trial.matrix(format);
    const ScalarOperand alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    const Factor left(trial, a, "A", c.device.rows, a.width, a.operation, a.order_a);
    const Factor right(trial, a, "B", a.width, c.device.cols, a.operation_b, a.order_b);
    if (beta.value == 0.0) c.values.array.write([](i64) { return Number(NAN, NAN); });

    const SpMat matrix(c.device);
    const auto stage = [&](auto function, auto last) {
        return function(trial.handle(), a.operation, a.operation_b, alpha, left.descr, right.descr,
                        beta, matrix, a.types.compute, a.sddmm_alg, last);
    };
    std::size_t bytes = unwritten_size;
    check(stage(rocsparse_sddmm_buffer_size, &bytes));
    void* const buffer = a.analysis == Analysis::none ? nullptr : trial.buffer(bytes);
    trial.analyse(c, [&] { return stage(rocsparse_sddmm_preprocess, buffer); });

    const Cost cost{c.device.bytes() + left.values.array.bytes() + right.values.array.bytes(),
                    2 * c.device.nnz * a.width};
    const auto expect_entry = [&](i64 row, i64 column, i64 position) {
        Sum& sum = c.values.expect(position);
        sum.add(beta.value, c.values[position]);
        for (i64 k = 0; k < a.width; ++k)
            sum.add(alpha.value, left(row, k), right(k, column));
    };
    trial.run(
        cost, [&] { return stage(rocsparse_sddmm, buffer); }, [&] { c.each_entry(expect_entry); });
}

ROUTINE(sddmm_csr) {
    sddmm(trial, a, rocsparse_format_csr);
}

ROUTINE(sddmm_csc) {
    sddmm(trial, a, rocsparse_format_csc);
}

ROUTINE(sddmm_coo) {
    sddmm(trial, a, rocsparse_format_coo);
}

ROUTINE(sddmm_coo_aos) {
    sddmm(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(sddmm_ell) {
    sddmm(trial, a, rocsparse_format_ell);
}

}  // namespace
}  // namespace anysparse::clients
