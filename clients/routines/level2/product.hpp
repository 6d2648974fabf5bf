#pragma once

#include "routines/routine.hpp"

namespace anysparse::clients {

/// The operands and the reference of y = alpha * op(A) * x + beta * y.
struct VectorProduct {
    Trial& trial;
    const Arguments& a;
    rocsparse_format format;

    bool transposed = a.operation != rocsparse_operation_none;
    MatrixOperand matrix = trial.matrix(format);
    i64 m = matrix.device.rows, n = matrix.device.cols, nnz = matrix.device.nnz;  ///< BSR: blocks.
    ScalarOperand alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    Operand& x = trial.dense("x", a.types.x, transposed ? matrix.device.m() : matrix.device.n());
    Operand& y = trial.dense("y", a.types.y, transposed ? matrix.device.n() : matrix.device.m(),
                             beta.value != 0.0);

    void expect_entry(i64 row, i64 column, Number value) const {
        if (transposed) std::swap(row, column);
        if (a.operation == rocsparse_operation_conjugate_transpose) value = std::conj(value);
        y.expect(row).add(alpha.value, value, x[column]);
    }

    void reference() const {
        for (i64 i = 0; i < y.size(); ++i)
            y.expect(i).add(beta.value, y[i]);
        matrix.each_entry([&](i64 i, i64 j, i64 position) {
            const Number value = matrix.values[position];
            expect_entry(i, j, value);
            if (i == j) return;
            if (a.matrix_type == rocsparse_matrix_type_symmetric) expect_entry(j, i, value);
            if (a.matrix_type == rocsparse_matrix_type_hermitian)
                expect_entry(j, i, std::conj(value));
        });
    }

    Cost cost() const {
        const bool reads_y = beta.value != 0.0;
        return {matrix.device.bytes() + x.array.bytes() + (reads_y ? 2 : 1) * y.array.bytes(),
                2 * nnz * matrix.device.layout.block_size() + (reads_y ? 2 * y.size() : 0)};
    }

    void run(const std::function<rocsparse_status()>& call) const {
        trial.run(cost(), call, [&] { reference(); });
    }
};

}  // namespace anysparse::clients
