#pragma once

#include "api/triangular.hpp"
#include "ops/factors/plan.hpp"

// What ILU0 and IC0 share, for CSR and BSR.
namespace anysparse::api {

/// The checked arguments of a factorisation, less its values.
class Factorisation {
public:
    /// Checks all these arguments.
    Factorisation(rocsparse_handle handle, Solver solver, const TypedTriangle& matrix,
                  rocsparse_mat_info info, std::size_t value_bytes);

    void write_buffer_size(size_t* buffer_size) const;

    /// Waits for the stream.
    void analyse(rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                 void* temp_buffer) const;

    template <class T>
    void run(T* values, rocsparse_solve_policy policy, void* temp_buffer) const;

private:
    bool cholesky() const;
    std::size_t scratch_bytes() const;
    u64 missing_diagonal(const SolveAnalysis& analysis) const;

    Solve blocks_;  // with the matrix's blocks
    Solve lower_;   // of the lower triangle, with each block as one entry
    _rocsparse_mat_info& info_;
};

/// R is the precision of the tolerance.
template <class T, class R>
void set_boost(rocsparse_handle handle, rocsparse_mat_info info, int enable_boost,
               const R* boost_tol, const T* boost_val) {
    const Context& ctx = check::handle(handle);
    check::pointers(NAMED(info));
    if (!enable_boost) return info->factors.boost.reset();
    Boost<T> boost;
    if constexpr (std::is_same_v<R, f64>)
        boost.tolerance = check::scalar<R>(ctx, NAMED(boost_tol));
    else
        boost.narrow_tolerance = check::scalar<R>(ctx, NAMED(boost_tol));
    boost.value = check::scalar<T>(ctx, NAMED(boost_val));
    info->factors.boost = boost;
}

void set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance);
void get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double* tolerance);
void query_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                          rocsparse_int* position);

template <Solver Which>
void clear_factorisation(rocsparse_handle handle, rocsparse_mat_info info) {
    clear_analyses(handle, Which, info);
}

/// The entry points that ILU0 and IC0 have in common.
template <Solver Which, class T>
struct CsrFactorisation {
    static void buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                            rocsparse_mat_descr descr, const T* csr_val,
                            const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                            rocsparse_mat_info info, size_t* buffer_size) {
        checked(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info)
            .write_buffer_size(buffer_size);
    }

    static void analysis(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                         rocsparse_mat_descr descr, const T* csr_val,
                         const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                         rocsparse_mat_info info, rocsparse_analysis_policy analysis,
                         rocsparse_solve_policy solve, void* temp_buffer) {
        checked(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info)
            .analyse(analysis, solve, temp_buffer);
    }

    static void compute(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                        rocsparse_mat_descr descr, T* csr_val, const rocsparse_int* csr_row_ptr,
                        const rocsparse_int* csr_col_ind, rocsparse_mat_info info,
                        rocsparse_solve_policy policy, void* temp_buffer) {
        checked(handle, m, nnz, descr, csr_val, csr_row_ptr, csr_col_ind, info)
            .run(csr_val, policy, temp_buffer);
    }

private:
    static Factorisation checked(rocsparse_handle handle, rocsparse_int m, rocsparse_int nnz,
                                 rocsparse_mat_descr descr, const T* values,
                                 const rocsparse_int* offsets, const rocsparse_int* columns,
                                 rocsparse_mat_info info) {
        return {handle,
                Which,
                {rocsparse_operation_none, m, nnz, descr, values, offsets, columns},
                info,
                sizeof(T)};
    }
};

template <Solver Which, class T>
struct BsrFactorisation {
    static void buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                            rocsparse_int nnzb, rocsparse_mat_descr descr, const T* bsr_val,
                            const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                            rocsparse_int block_dim, rocsparse_mat_info info, size_t* buffer_size) {
        checked(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info)
            .write_buffer_size(buffer_size);
    }

    static void analysis(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                         rocsparse_int nnzb, rocsparse_mat_descr descr, const T* bsr_val,
                         const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                         rocsparse_int block_dim, rocsparse_mat_info info,
                         rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                         void* temp_buffer) {
        checked(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info)
            .analyse(analysis, solve, temp_buffer);
    }

    static void compute(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                        rocsparse_int nnzb, rocsparse_mat_descr descr, T* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                        rocsparse_int block_dim, rocsparse_mat_info info,
                        rocsparse_solve_policy policy, void* temp_buffer) {
        checked(handle, dir, mb, nnzb, descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim, info)
            .run(bsr_val, policy, temp_buffer);
    }

private:
    static Factorisation checked(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                                 rocsparse_int nnzb, rocsparse_mat_descr descr, const T* values,
                                 const rocsparse_int* offsets, const rocsparse_int* columns,
                                 rocsparse_int block_dim, rocsparse_mat_info info) {
        return {
            handle,
            Which,
            {rocsparse_operation_none, mb, nnzb, descr, values, offsets, columns, dir, block_dim},
            info,
            sizeof(T)};
    }
};

}  // namespace anysparse::api
