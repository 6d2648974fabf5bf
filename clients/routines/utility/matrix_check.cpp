#include "routines/utility/matrix_check.hpp"

#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// Calls measure(&bytes), and then run(&status, buffer).
rocsparse_data_status in_two_steps(const Handle& handle, auto measure, auto run) {
    std::size_t bytes = unwritten_size;
    check(measure(&bytes));
    const DeviceArray buffer({handle, false, true}, bytes);
    auto status = rocsparse_data_status_invalid_fill;
    check(run(&status, buffer));
    buffer.check_guards("the buffer");
    return status;
}

rocsparse_data_status check_generic(const Handle& handle, const DeviceMatrix& matrix,
                                    const Arguments& a) {
    const SpMat mat(matrix);
    mat.set(rocsparse_spmat_matrix_type, a.matrix_type);
    mat.set(rocsparse_spmat_fill_mode, a.fill_mode);
    mat.set(rocsparse_spmat_storage_mode, a.storage);
    return in_two_steps(
        handle,
        [&](std::size_t* bytes) {
            return rocsparse_check_spmat(handle, mat, nullptr,
                                         rocsparse_check_spmat_stage_buffer_size, bytes, nullptr);
        },
        [&](rocsparse_data_status* status, void* buffer) {
            return rocsparse_check_spmat(handle, mat, status, rocsparse_check_spmat_stage_compute,
                                         nullptr, buffer);
        });
}

/// `matrix` are the arguments between the handle and the index base.
rocsparse_data_status check_typed(const Handle& handle, const Arguments& a, auto measure, auto run,
                                  const auto&... matrix) {
    const auto bound = [&](auto function) {
        return [&, function](const auto&... last) {
            return function(handle, matrix..., a.base, a.matrix_type, a.fill_mode, a.storage,
                            last...);
        };
    };
    return in_two_steps(handle, bound(measure), bound(run));
}

rocsparse_data_status check_as_hyb(const Handle& handle, const DeviceMatrix& csr,
                                   const Arguments& a) {
    const HybMat hyb;
    check(TYPED(csr2hyb, csr.values.type())(handle, csr.rows, csr.cols, MatDescr(csr.base),
                                            csr.values, csr.outer, csr.inner, hyb, a.ell_width,
                                            a.partition));
    return check_typed(handle, a, rocsparse_check_matrix_hyb_buffer_size,
                       rocsparse_check_matrix_hyb, hyb);
}

void run_check(Trial& trial, const Arguments& a, rocsparse_format format,
               Checker checker = Checker::typed) {
    const DeviceMatrix& matrix = trial.matrix(format).device;
    const auto expect_success = [&] {
        const rocsparse_data_status status = check_matrix(trial.handle(), matrix, a, checker);
        if (status != rocsparse_data_status_success)
            throw std::runtime_error("the check gives the data status " + std::to_string(status));
        return rocsparse_status_success;
    };
    trial.run({matrix.bytes()}, expect_success, [] {});
}

ROUTINE(check_matrix_csr) {
    run_check(trial, a, rocsparse_format_csr);
}

ROUTINE(check_matrix_csc) {
    run_check(trial, a, rocsparse_format_csc);
}

ROUTINE(check_matrix_coo) {
    run_check(trial, a, rocsparse_format_coo);
}

ROUTINE(check_matrix_ell) {
    run_check(trial, a, rocsparse_format_ell);
}

ROUTINE(check_matrix_gebsr) {
    run_check(trial, a, rocsparse_format_bsr);
}

ROUTINE(check_matrix_gebsc) {
    run_check(trial, a, rocsparse_format_bsr, Checker::gebsc);
}

ROUTINE(check_matrix_hyb) {
    run_check(trial, a, rocsparse_format_csr, Checker::hyb);
}

ROUTINE(check_spmat) {
    run_check(trial, a, rocsparse_format_csr, Checker::generic);
}

}  // namespace

#define STEPS(format)                                                                              \
    TYPED(check_matrix_##format##_buffer_size, type), TYPED(check_matrix_##format, type)

rocsparse_data_status check_matrix(const Handle& handle, const DeviceMatrix& matrix,
                                   const Arguments& a, Checker checker) {
    if (checker == Checker::generic) return check_generic(handle, matrix, a);
    const rocsparse_datatype type = matrix.values.type();
    const Layout& layout = matrix.layout;
    const auto with_arrays = [&](auto measure, auto run, auto... sizes) {
        return check_typed(handle, a, measure, run, sizes..., matrix.values, matrix.outer,
                           matrix.inner);
    };
    if (matrix.inner.index_type() != index32 || matrix.outer.index_type() != index32)
        throw std::invalid_argument("the routine takes 32-bit indices");
    const i64 m = matrix.rows, n = matrix.cols, nnz = matrix.nnz;
    if (checker == Checker::hyb) return check_as_hyb(handle, matrix, a);
    if (checker == Checker::gebsc)
        return with_arrays(STEPS(gebsc), layout.direction, n, m, nnz, layout.col_block_dim,
                           layout.row_block_dim);
    switch (layout.format) {
    case rocsparse_format_csr: return with_arrays(STEPS(csr), m, n, nnz);
    case rocsparse_format_csc: return with_arrays(STEPS(csc), m, n, nnz);
    case rocsparse_format_coo: return with_arrays(STEPS(coo), m, n, nnz);
    case rocsparse_format_bsr:
        return with_arrays(STEPS(gebsr), layout.direction, m, n, nnz, layout.row_block_dim,
                           layout.col_block_dim);
    case rocsparse_format_ell:
        return check_typed(handle, a, STEPS(ell), m, n, matrix.width, matrix.values, matrix.inner);
    default: throw std::invalid_argument("no typed routine checks this format");
    }
}

}  // namespace anysparse::clients
