#pragma once

#include "routines/routine.hpp"
#include "routines/terms.hpp"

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
    i64 mirror_images =
        count_mirror_images(a.matrix_type, matrix.device.m(), matrix.device.n(),
                            [this](const EntryVisitor& visit) { matrix.each_entry(visit); });

    void expect_entry(i64 i, i64 j, i64 position) const {
        each_term(a.matrix_type, a.operation, i, j, matrix.values[position],
                  [&](i64 row, i64 column, Number value) {
                      y.expect(row).add(alpha.value, value, x[column]);
                  });
    }

    void reference() const {
        for (i64 i = 0; i < y.size(); ++i)
            y.expect(i).add(beta.value, y[i]);
        matrix.each_entry([&](i64 i, i64 j, i64 position) { expect_entry(i, j, position); });
    }

    Cost cost() const {
        const bool reads_y = beta.value != 0.0;
        const i64 terms = nnz * matrix.device.layout.block_size() + mirror_images;
        return {matrix.device.bytes() + x.array.bytes() + (reads_y ? 2 : 1) * y.array.bytes(),
                2 * terms + (reads_y ? 2 * y.size() : 0)};
    }

    void run(const std::function<rocsparse_status()>& call) const {
        trial.run(cost(), call, [&] { reference(); });
    }
};

}  // namespace anysparse::clients
