#include "routines/level2/product.hpp"

namespace anysparse::clients {
namespace {

struct Descriptors {
    SpMat matrix;
    DnVec x, y;

    explicit Descriptors(const VectorProduct& p)
        : matrix(p.matrix.device), x(p.x.array), y(p.y.array) {
        matrix.set(rocsparse_spmat_matrix_type, p.a.matrix_type);
        check(anysparse_spmat_set_fixed_pattern(matrix, p.a.analysis == Analysis::fixed_pattern));
    }
};

ROUTINE(csrmv) {
    const VectorProduct p{trial, a, rocsparse_format_csr};
    const MatDescr descr(a.base, a.matrix_type);
    check(anysparse_set_mat_fixed_pattern(descr, a.analysis == Analysis::fixed_pattern));
    const MatInfo analysis;
    rocsparse_mat_info info = nullptr;
    if (a.analysis != Analysis::none) info = analysis;
    trial.analyse(p.matrix, [&] {
        return TYPED(csrmv_analysis, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.nnz, descr,
                                                p.matrix.values, p.matrix.outer, p.matrix.inner,
                                                info);
    });
    p.run([&] {
        return TYPED(csrmv, a.types.a)(trial.handle(), a.operation, p.m, p.n, p.nnz, p.alpha, descr,
                                       p.matrix.values, p.matrix.outer, p.matrix.inner, info, p.x,
                                       p.beta, p.y);
    });
}

void spmv(Trial& trial, const Arguments& a, rocsparse_format format) {
    const VectorProduct p{trial, a, format};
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
    const VectorProduct p{trial, a, format};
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

ROUTINE(spmv_coo) {
    spmv(trial, a, rocsparse_format_coo);
}

ROUTINE(spmv_coo_aos) {
    spmv(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(spmv_ell) {
    spmv(trial, a, rocsparse_format_ell);
}

ROUTINE(spmv_bsr) {
    spmv(trial, a, rocsparse_format_bsr);
}

ROUTINE(v2_spmv_csr) {
    v2_spmv(trial, a, rocsparse_format_csr);
}

ROUTINE(v2_spmv_csc) {
    v2_spmv(trial, a, rocsparse_format_csc);
}

ROUTINE(v2_spmv_coo) {
    v2_spmv(trial, a, rocsparse_format_coo);
}

ROUTINE(v2_spmv_coo_aos) {
    v2_spmv(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(v2_spmv_ell) {
    v2_spmv(trial, a, rocsparse_format_ell);
}

ROUTINE(v2_spmv_bsr) {
    v2_spmv(trial, a, rocsparse_format_bsr);
}

}  // namespace
}  // namespace anysparse::clients
