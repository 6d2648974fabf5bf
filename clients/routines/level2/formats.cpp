#include "routines/dense_operand.hpp"
#include "routines/level2/product.hpp"

namespace anysparse::clients {
namespace {

ROUTINE(coomv) {
    const VectorProduct p{trial, a, rocsparse_format_coo};
    const MatDescr descr(a.base, a.matrix_type);
    p.run([&] {
        return TYPED(coomv, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.nnz, p.alpha, descr,
                                       p.matrix.values, p.matrix.outer, p.matrix.inner, p.x, p.beta,
                                       p.y);
    });
}

ROUTINE(ellmv) {
    const VectorProduct p{trial, a, rocsparse_format_ell};
    const MatDescr descr(a.base, a.matrix_type);
    p.run([&] {
        return TYPED(ellmv, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.alpha, descr,
                                       p.matrix.values, p.matrix.inner, p.matrix.device.width, p.x,
                                       p.beta, p.y);
    });
}

ROUTINE(hybmv) {
    const VectorProduct p{trial, a, rocsparse_format_csr};
    const MatDescr descr(a.base, a.matrix_type);
    const HybMat hyb;
    check(TYPED(csr2hyb, a.types.a)(trial.handle(), p.m, p.n, descr, p.matrix.values,
                                    p.matrix.outer, p.matrix.inner, hyb, a.ell_width, a.partition));
    p.run([&] {
        return TYPED(hybmv, a.types.a)(trial.handle(), a.operation, p.alpha, descr, hyb, p.x,
                                       p.beta, p.y);
    });
}

ROUTINE(bsrmv) {
    const i64 dim = a.block_dim();
    const VectorProduct p{trial, a, rocsparse_format_bsr};
    const MatDescr descr(a.base, a.matrix_type);
    const MatInfo analysis;
    rocsparse_mat_info info = a.analysis == Analysis::none ? nullptr : rocsparse_mat_info(analysis);
    trial.analyse(p.matrix, [&] {
        return TYPED(bsrmv_analysis, a.types.a)(trial.handle(), a.direction, a.operation, p.m, p.n,
                                                p.nnz, descr, p.matrix.values, p.matrix.outer,
                                                p.matrix.inner, dim, info);
    });
    p.run([&] {
        return TYPED(bsrmv, a.types.a)(trial.handle(), a.direction, a.operation, p.m, p.n, p.nnz,
                                       p.alpha, descr, p.matrix.values, p.matrix.outer,
                                       p.matrix.inner, dim, info, p.x, p.beta, p.y);
    });
}

ROUTINE(gebsrmv) {
    const VectorProduct p{trial, a, rocsparse_format_bsr};
    const MatDescr descr(a.base, a.matrix_type);
    p.run([&] {
        return TYPED(gebsrmv, a.types.a)(trial.handle(), a.direction, a.operation, p.m, p.n, p.nnz,
                                         p.alpha, descr, p.matrix.values, p.matrix.outer,
                                         p.matrix.inner, a.row_block_dim, a.col_block_dim, p.x,
                                         p.beta, p.y);
    });
}

/// The mask leaves out every fourth block row and runs backwards. Rows of more than two blocks
/// lose their first or their last.
ROUTINE(bsrxmv) {
    const i64 dim = a.block_dim();
    const VectorProduct p{trial, a, rocsparse_format_bsr};
    const auto is_masked = [](i64 row) { return row % 4 != 3; };
    Indices mask, starts(p.m), ends(p.m);
    for (i64 row = p.m - 1; row >= 0; --row) {
        if (is_masked(row)) mask.push_back(row);
        starts[row] = p.matrix.pattern.offsets[row];
        ends[row] = p.matrix.pattern.offsets[row + 1];
        if (ends[row] - starts[row] > 2) row % 2 ? ++starts[row] : --ends[row];
    }
    Operand& mask_ptr = trial.indices("the mask", mask, a.base);
    Operand& row_ptr = trial.indices("the starts", starts, a.base);
    Operand& end_ptr = trial.indices("the ends", ends, a.base);
    const MatDescr descr(a.base, a.matrix_type);
    const auto call = [&] {
        return TYPED(bsrxmv, a.types.a)(trial.handle(), a.direction, a.operation, mask.size(), p.m,
                                        p.n, p.nnz, p.alpha, descr, p.matrix.values, mask_ptr,
                                        row_ptr, end_ptr, p.matrix.inner, dim, p.x, p.beta, p.y);
    };
    i64 blocks = 0;
    for (const i64 row : mask)
        blocks += ends[row] - starts[row];
    const i64 values = blocks * dim * dim;
    trial.run({values * p.matrix.values.array.element_size() + blocks * sizeof(rocsparse_int) +
                   p.x.array.bytes() + mask.size() * dim * p.y.array.element_size(),
               2 * values},
              call, [&] {
                  for (i64 i = 0; i < p.y.size(); ++i)
                      if (is_masked(i / dim)) p.y.expect(i).add(p.beta.value, p.y[i]);
                  p.matrix.each_entry([&](i64 i, i64 j, i64 position) {
                      const i64 row = i / dim, block = position / (dim * dim);
                      if (is_masked(row) && block >= starts[row] && block < ends[row])
                          p.expect_entry(i, j, position);
                  });
              });
}

/// op(A) has `width` rows.
ROUTINE(gemvi) {
    const auto x = trial.sparse_vector(a.types.x);
    const DenseOperand dense(trial, "A", a.types.a,
                             {a.width, a.size, rocsparse_order_column, a.padding}, a.operation);
    const auto alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    Operand& y = trial.dense("y", a.types.y, a.width, beta.value != 0.0);
    const DenseLayout& stored = dense.layout;
    std::size_t bytes = unwritten_size;
    check(TYPED(gemvi_buffer_size, a.types.a)(trial.handle(), a.operation, stored.rows, stored.cols,
                                              a.nnz, &bytes));
    void* const buffer = trial.buffer(bytes);
    const auto call = [&] {
        return TYPED(gemvi, a.types.a)(trial.handle(), a.operation, stored.rows, stored.cols, alpha,
                                       dense.values, stored.ld(), a.nnz, x.values, x.indices, beta,
                                       y, a.base, buffer);
    };
    trial.run({x.bytes() + (a.nnz + 1) * y.array.bytes(), 2 * a.nnz * a.width}, call, [&] {
        for (i64 i = 0; i < a.width; ++i) {
            y.expect(i).add(beta.value, y[i]);
            for (i64 k = 0; k < a.nnz; ++k)
                y.expect(i).add(alpha.value, dense(i, x.at[k]), x.values[k]);
        }
    });
}

}  // namespace
}  // namespace anysparse::clients
