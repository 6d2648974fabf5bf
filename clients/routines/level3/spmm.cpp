#include "routines/dense_operand.hpp"
#include "routines/level3/sparse_factor.hpp"
#include "routines/terms.hpp"

namespace anysparse::clients {
namespace {

constexpr auto as_stored = rocsparse_operation_none;

/// Calls visit(row, column, value) for each term of op(A), mirror images included.
void each_term(const Arguments& a, const SparseFactor& matrix, rocsparse_operation operation,
               int member, const std::function<void(i64, i64, Number)>& visit) {
    matrix.each_entry(member, [&](i64 i, i64 j, i64 position) {
        clients::each_term(a.matrix_type, operation, i, j, matrix.values[position], visit);
    });
}

/// What every product with a dense result has.
struct Result {
    Trial& trial;
    const Arguments& a;
    DenseLayout layout;
    ScalarOperand alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    bool reads_c = beta.value != 0.0;
    DenseOperand c{trial, "C", a.types.y, layout, as_stored, reads_c};

    /// `add_product` adds the terms of one member to C.
    void run(const SparseFactor& sparse, const DenseOperand& dense,
             const std::function<rocsparse_status()>& call,
             const std::function<void(int member)>& add_product) const {
        const i64 mirror_images =
            count_mirror_images(a.matrix_type, sparse.rows, sparse.cols,
                                [&](const EntryVisitor& visit) { sparse.each_entry(0, visit); });
        const i64 terms =
            (sparse.values.size() / a.batch_count_a + mirror_images) * a.width * layout.batch_count;
        trial.run({sparse.bytes + dense.bytes() + (reads_c ? 2 : 1) * c.bytes(), 2 * terms}, call,
                  [&] {
                      for (int member = 0; member < layout.batch_count; ++member) {
                          for (i64 i = 0; i < c.rows; ++i)
                              for (i64 j = 0; j < c.cols; ++j)
                                  c.expect(i, j, member).add(beta.value, c(i, j, member));
                          add_product(member);
                      }
                  });
    }
};

/// C = alpha * op(A) * op(B) + beta * C.
struct Product : Result {
    SparseFactor matrix;
    DenseOperand b;

    Product(Trial& t, const Arguments& args, const SparseFactor& factor)
        : Result{t,
                 args,
                 {args.operation == as_stored ? factor.rows : factor.cols, args.width, args.order_c,
                  args.padding, std::max(args.batch_count_a, args.batch_count_b)}},
          matrix(factor), b(t, "B", a.types.x,
                            {a.operation == as_stored ? factor.cols : factor.rows, a.width,
                             a.order_b, a.padding, a.batch_count_b},
                            a.operation_b) {}

    void run(const std::function<rocsparse_status()>& call) const {
        Result::run(matrix, b, call, [&](int member) {
            each_term(a, matrix, a.operation, member % a.batch_count_a,
                      [&](i64 i, i64 k, Number value) {
                          for (i64 j = 0; j < a.width; ++j)
                              c.expect(i, j, member).add(alpha.value, value, b(k, j, member));
                      });
        });
    }
};

void require_typed_operands(const Arguments& a) {
    if (a.order_b != rocsparse_order_column || a.order_c != rocsparse_order_column ||
        a.batch_count_a > 1 || a.batch_count_b > 1)
        throw std::invalid_argument("the routine takes single matrices, stored by columns");
}

/// The operands of a typed product.
struct Typed {
    MatrixOperand stored;
    Product p;
    MatDescr descr;

    Typed(Trial& trial, const Arguments& a, rocsparse_format format)
        : stored(trial.matrix(format)), p(trial, a, SparseFactor::of(stored)),
          descr(a.base, a.matrix_type) {
        require_typed_operands(a);
    }

    /// Calls `form(leading..., the common arguments, block_dims..., B and C)`.
    void run(auto form, auto leading, auto... block_dims) const {
        const DeviceMatrix& shape = stored.device;
        p.run([&] {
            return std::apply(
                [&](auto... direction) {
                    return form(p.trial.handle(), direction..., p.a.operation, p.a.operation_b,
                                shape.rows, p.a.width, shape.cols, shape.nnz, p.alpha, descr,
                                stored.values, stored.outer, stored.inner, block_dims...,
                                p.b.values, p.b.layout.ld(), p.beta, p.c.values, p.c.layout.ld());
                },
                leading);
        });
    }
};

ROUTINE(csrmm) {
    Typed(trial, a, rocsparse_format_csr).run(TYPED(csrmm, a.types.a), std::tuple{});
}

ROUTINE(bsrmm) {
    Typed(trial, a, rocsparse_format_bsr)
        .run(TYPED(bsrmm, a.types.a), std::tuple{a.direction}, a.block_dim());
}

ROUTINE(gebsrmm) {
    Typed(trial, a, rocsparse_format_bsr)
        .run(TYPED(gebsrmm, a.types.a), std::tuple{a.direction}, a.row_block_dim, a.col_block_dim);
}

// As in the interface, `operation` is on the dense matrix and `operation_b` on the sparse one.
ROUTINE(gemmi) {
    require_typed_operands(a);
    const MatrixOperand stored = trial.matrix(rocsparse_format_csr);
    const SparseFactor sparse = SparseFactor::of(stored);
    const i64 m = a.width, k = a.operation_b == as_stored ? sparse.rows : sparse.cols,
              n = a.operation_b == as_stored ? sparse.cols : sparse.rows;
    const DenseOperand dense(trial, "A", a.types.x, {m, k, rocsparse_order_column, a.padding},
                             a.operation);
    const Result r{trial, a, {m, n, rocsparse_order_column, a.padding}};
    const MatDescr descr(a.base, a.matrix_type);
    const auto call = [&] {
        return TYPED(gemmi, a.types.a)(trial.handle(), a.operation, a.operation_b, m, n, k,
                                       stored.device.nnz, r.alpha, dense.values, dense.layout.ld(),
                                       descr, stored.values, stored.outer, stored.inner, r.beta,
                                       r.c.values, r.layout.ld());
    };
    r.run(sparse, dense, call, [&](int) {
        each_term(a, sparse, a.operation_b, 0, [&](i64 inner, i64 j, Number value) {
            for (i64 i = 0; i < m; ++i)
                r.c.expect(i, j).add(r.alpha.value, dense(i, inner), value);
        });
    });
}

void spmm(Trial& trial, const Arguments& a, rocsparse_format format) {
    const DescribedFactor matrix = described_factor(trial, a, format);
    matrix.descriptor.set(rocsparse_spmat_matrix_type, a.matrix_type);
    matrix.descriptor.set(rocsparse_spmat_storage_mode, a.storage_mode);
    const Product p(trial, a, matrix.factor);
    const DnMat b = p.b.descriptor(), c = p.c.descriptor();
    std::size_t bytes = unwritten_size;
    void* buffer = nullptr;
    const auto stage = [&](rocsparse_spmm_stage which) {
        return rocsparse_spmm(trial.handle(), a.operation, a.operation_b, p.alpha,
                              matrix.descriptor, b, p.beta, c, a.types.compute, a.spmm_alg, which,
                              &bytes, buffer);
    };
    check(stage(rocsparse_spmm_stage_buffer_size));
    if (a.analysis != Analysis::none) buffer = trial.buffer(bytes);
    matrix.analyse(trial, a, [&] { return stage(rocsparse_spmm_stage_preprocess); });
    if (buffer) buffer = trial.buffer(bytes);  // the preprocessing may keep nothing in its own
    p.run([&] { return stage(rocsparse_spmm_stage_compute); });
}

ROUTINE(spmm_csr) {
    spmm(trial, a, rocsparse_format_csr);
}

ROUTINE(spmm_csc) {
    spmm(trial, a, rocsparse_format_csc);
}

ROUTINE(spmm_coo) {
    spmm(trial, a, rocsparse_format_coo);
}

ROUTINE(spmm_coo_aos) {
    spmm(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(spmm_bsr) {
    spmm(trial, a, rocsparse_format_bsr);
}

ROUTINE(spmm_bell) {
    spmm(trial, a, rocsparse_format_bell);
}

}  // namespace
}  // namespace anysparse::clients
