#pragma once

// The vectors and matrices of the two solver samples, on whichever backend is present.

#include "matrices/host_matrix.hpp"

#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace sample {

using anysparse::clients::HostMatrix;

inline void check(rocsparse_status status) {
    if (status != rocsparse_status_success) throw std::runtime_error(anysparse_get_last_error());
}

/// Calls `create(&object, arguments...)`, and `destroy(object)` when the last owner goes.
template <class Object, class... Parameter>
std::shared_ptr<Object> make(rocsparse_status (*create)(Object**, Parameter...), auto destroy,
                             auto... arguments) {
    Object* object = nullptr;
    check(create(&object, arguments...));
    return {object, destroy};
}

inline rocsparse_handle handle() {
    static const auto only = make(rocsparse_create_handle, rocsparse_destroy_handle);
    return only.get();
}

/// An array in device memory.
template <class T>
class Array {
public:
    explicit Array(const std::vector<T>& values) : size_(values.size()) {
        void* memory = nullptr;
        check(anysparse_malloc(handle(), &memory, size_ * sizeof(T)));
        data_.reset(static_cast<T*>(memory));
        check(anysparse_memcpy(handle(), memory, values.data(), size_ * sizeof(T)));
    }

    operator T*() const { return data_.get(); }

    std::vector<T> download() const {
        std::vector<T> values(size_);
        check(anysparse_memcpy(handle(), values.data(), data_.get(), size_ * sizeof(T)));
        return values;
    }

private:
    struct Free {
        void operator()(T* memory) const { anysparse_free(handle(), memory); }
    };

    std::size_t size_;
    std::unique_ptr<T, Free> data_;
};

using Vector = Array<double>;

/// A square CSR matrix, and the vector operations of its size. The library has no dense ones, so
/// they are the sparse ones with the indices 0, 1, 2...
struct Matrix {
    explicit Matrix(const HostMatrix& a)
        : rows(a.rows), nnz(a.nnz()), offsets({a.offsets.begin(), a.offsets.end()}),
          columns({a.columns.begin(), a.columns.end()}), values(a.real),
          identity(std::vector<int>(rows)) {
        check(rocsparse_create_identity_permutation(handle(), rows, identity));
    }

    Vector zeros() const { return Vector(std::vector<double>(rows)); }

    /// y = A x
    void multiply(const Vector& x, Vector& y) const {
        const double one = 1, zero = 0;
        check(rocsparse_dcsrmv(handle(), rocsparse_operation_none, rows, rows, nnz, &one,
                               descr.get(), values, offsets, columns, nullptr, x, &zero, y));
    }

    /// y = alpha x + beta y
    void add(double alpha, const Vector& x, double beta, Vector& y) const {
        const auto sparse =
            make(rocsparse_create_spvec_descr, rocsparse_destroy_spvec_descr, rows, rows, +identity,
                 +x, rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f64_r);
        const auto dense = make(rocsparse_create_dnvec_descr, rocsparse_destroy_dnvec_descr, rows,
                                +y, rocsparse_datatype_f64_r);
        check(rocsparse_axpby(handle(), &alpha, sparse.get(), &beta, dense.get()));
    }

    double dot(const Vector& x, const Vector& y) const {
        double result = 0;
        check(rocsparse_ddoti(handle(), rows, x, identity, y, &result, rocsparse_index_base_zero));
        check(anysparse_synchronize(handle()));
        return result;
    }

    int rows, nnz;
    Array<int> offsets, columns;
    Array<double> values;
    Array<int> identity;
    std::shared_ptr<_rocsparse_mat_descr> descr =
        make(rocsparse_create_mat_descr, rocsparse_destroy_mat_descr);
};

/// The values of an incomplete factorisation of A. IC0 and ILU0 take the same four steps.
Vector factorise(const Matrix& a, auto buffer_size, auto analysis, auto compute, auto zero_pivot) {
    Vector factors(a.values.download());
    const auto info = make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    std::size_t bytes = 0;
    check(buffer_size(handle(), a.rows, a.nnz, a.descr.get(), factors, a.offsets, a.columns,
                      info.get(), &bytes));
    const Array buffer{std::vector<char>(bytes)};
    check(analysis(handle(), a.rows, a.nnz, a.descr.get(), factors, a.offsets, a.columns,
                   info.get(), rocsparse_analysis_policy_force, rocsparse_solve_policy_auto,
                   buffer));
    check(compute(handle(), a.rows, a.nnz, a.descr.get(), factors, a.offsets, a.columns, info.get(),
                  rocsparse_solve_policy_auto, buffer));
    int row = 0;
    check(zero_pivot(handle(), info.get(), &row));
    return factors;
}

/// Solves with one triangle of an incomplete factorisation, which has A's pattern.
class Triangle {
public:
    Triangle(const Matrix& a, const double* factors, rocsparse_fill_mode fill,
             rocsparse_diag_type diagonal, rocsparse_operation operation = rocsparse_operation_none)
        : a_(a), factors_(factors), operation_(operation) {
        check(rocsparse_set_mat_fill_mode(descr_.get(), fill));
        check(rocsparse_set_mat_diag_type(descr_.get(), diagonal));
        std::size_t bytes = 0;
        check(rocsparse_dcsrsv_buffer_size(handle(), operation, a.rows, a.nnz, descr_.get(),
                                           factors, a.offsets, a.columns, info_.get(), &bytes));
        buffer_ = Array(std::vector<char>(bytes));
        check(rocsparse_dcsrsv_analysis(
            handle(), operation, a.rows, a.nnz, descr_.get(), factors, a.offsets, a.columns,
            info_.get(), rocsparse_analysis_policy_force, rocsparse_solve_policy_auto, buffer_));
    }

    /// x and b may be the same.
    void solve(const Vector& b, Vector& x) const {
        const double one = 1;
        check(rocsparse_dcsrsv_solve(handle(), operation_, a_.rows, a_.nnz, &one, descr_.get(),
                                     factors_, a_.offsets, a_.columns, info_.get(), b, x,
                                     rocsparse_solve_policy_auto, buffer_));
    }

private:
    const Matrix& a_;
    const double* factors_;
    rocsparse_operation operation_;
    std::shared_ptr<_rocsparse_mat_descr> descr_ =
        make(rocsparse_create_mat_descr, rocsparse_destroy_mat_descr);
    std::shared_ptr<_rocsparse_mat_info> info_ =
        make(rocsparse_create_mat_info, rocsparse_destroy_mat_info);
    Array<char> buffer_{{}};
};

}  // namespace sample
