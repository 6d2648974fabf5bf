#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// y = alpha * op(A) * x + beta * y. As CSC, A is the transpose of the arguments' matrix.
struct Product {
    Trial& trial;
    const Arguments& a;
    rocsparse_format format;

    /// Whether the stored rows run along x.
    bool transposed = (a.operation != rocsparse_operation_none) != (format == rocsparse_format_csc);
    CsrOperand matrix = trial.csr();
    i64 m = matrix.device.rows, n = matrix.device.cols, nnz = matrix.device.nnz;
    ScalarOperand alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    Operand& x = trial.dense("x", a.types.x, transposed ? m : n);
    Operand& y = trial.dense("y", a.types.y, transposed ? n : m, beta.value != 0.0);

    void expect_entry(i64 row, i64 column, Number value) const {
        if (transposed) std::swap(row, column);
        if (a.operation == rocsparse_operation_conjugate_transpose) value = std::conj(value);
        y.expect(row).add(alpha.value, value, x[column]);
    }

    void reference() const {
        for (i64 i = 0; i < y.size(); ++i)
            y.expect(i).add(beta.value, y[i]);
        for (i64 i = 0; i < m; ++i) {
            for (i64 k = matrix.pattern.offsets[i]; k < matrix.pattern.offsets[i + 1]; ++k) {
                const i64 j = matrix.pattern.columns[k];
                const Number value = matrix.values[k];
                expect_entry(i, j, value);
                if (i == j) continue;
                if (a.matrix_type == rocsparse_matrix_type_symmetric) expect_entry(j, i, value);
                if (a.matrix_type == rocsparse_matrix_type_hermitian)
                    expect_entry(j, i, std::conj(value));
            }
        }
    }

    void run(const std::function<rocsparse_status()>& call) const {
        const bool reads_y = beta.value != 0.0;
        trial.run({matrix.device.bytes() + x.array.bytes() + (reads_y ? 2 : 1) * y.array.bytes(),
                   2 * nnz + (reads_y ? 2 * y.size() : 0)},
                  call, [&] { reference(); });
    }
};

struct Descriptors {
    SpMat matrix;
    DnVec x, y;

    explicit Descriptors(const Product& p)
        : matrix(p.matrix.device, p.format), x(p.x.array), y(p.y.array) {
        matrix.set(rocsparse_spmat_matrix_type, p.a.matrix_type);
    }
};

ROUTINE(csrmv) {
    const Product p{trial, a, rocsparse_format_csr};
    const MatDescr descr(a.base, a.matrix_type);
    const MatInfo analysis;
    rocsparse_mat_info info = nullptr;
    if (a.analysis != Analysis::none) info = analysis;
    trial.analyse(p.matrix, [&] {
        return TYPED(csrmv_analysis, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.nnz, descr,
                                                p.matrix.values, p.matrix.offsets, p.matrix.columns,
                                                info);
    });
    p.run([&] {
        return TYPED(csrmv, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.nnz, p.alpha, descr,
                                       p.matrix.values, p.matrix.offsets, p.matrix.columns, info,
                                       p.x, p.beta, p.y);
    });
}

void spmv(Trial& trial, const Arguments& a, rocsparse_format format) {
    const Product p{trial, a, format};
    const Descriptors d(p);
    std::size_t bytes = unwritten_size;
    void* buffer = nullptr;
    const auto stage = [&](rocsparse_spmv_stage which) {
        return rocsparse_spmv(trial.handle(), a.operation, p.alpha, d.matrix, d.x, p.beta, d.y,
                              a.types.compute, a.spmv_alg, which, &bytes, buffer);
    };
    check(stage(rocsparse_spmv_stage_buffer_size));
    buffer = trial.buffer(bytes);
    trial.analyse(p.matrix, [&] { return stage(rocsparse_spmv_stage_preprocess); });
    p.run([&] { return stage(rocsparse_spmv_stage_compute); });
}

void v2_spmv(Trial& trial, const Arguments& a, rocsparse_format format) {
    const Product p{trial, a, format};
    const Descriptors d(p);
    const SpmvDescr descr(trial.handle(), a.spmv_alg, a.operation, a.scalar_type(),
                          a.types.compute);
    const auto prepared = [&](rocsparse_v2_spmv_stage stage) {
        std::size_t bytes = unwritten_size;
        check(rocsparse_v2_spmv_buffer_size(trial.handle(), descr, d.matrix, d.x, d.y, stage,
                                            &bytes, nullptr));
        return [&, stage, bytes, buffer = trial.buffer(bytes)] {
            return rocsparse_v2_spmv(trial.handle(), descr, p.alpha, d.matrix, d.x, p.beta, d.y,
                                     stage, bytes, buffer, nullptr);
        };
    };
    trial.analyse(p.matrix, prepared(rocsparse_v2_spmv_stage_analysis));
    p.run(prepared(rocsparse_v2_spmv_stage_compute));
}

ROUTINE(spmv_csr) {
    spmv(trial, a, rocsparse_format_csr);
}

ROUTINE(spmv_csc) {
    spmv(trial, a, rocsparse_format_csc);
}

ROUTINE(v2_spmv_csr) {
    v2_spmv(trial, a, rocsparse_format_csr);
}

ROUTINE(v2_spmv_csc) {
    v2_spmv(trial, a, rocsparse_format_csc);
}

}  // namespace
}  // namespace anysparse::clients
