#pragma once

#include <cusparse.h>

#include <memory>
#include <stdexcept>

#include "common/dense_layout.hpp"
#include "common/device_matrix.hpp"

// cuSPARSE's descriptors over the same device arrays that we use.
namespace anysparse::bench {

using namespace clients;

/// cuSPARSE declines a case, or an algorithm for it.
struct Unsupported : std::runtime_error {
    using runtime_error::runtime_error;
};

inline void cusparse_check(cusparseStatus_t status) {
    if (status == CUSPARSE_STATUS_SUCCESS) return;
    const std::string message = std::string("cuSPARSE: ") + cusparseGetErrorString(status);
    if (status == CUSPARSE_STATUS_NOT_SUPPORTED || status == CUSPARSE_STATUS_INSUFFICIENT_RESOURCES)
        throw Unsupported(message);
    throw std::runtime_error(message);
}

/// Calls `create(&object, arguments...)`, and shares the ownership of the object.
template <class Object, class... Parameter>
std::shared_ptr<Object> cusparse_make(cusparseStatus_t (*create)(Object**, Parameter...),
                                      auto destroy, const auto&... arguments) {
    Object* object = nullptr;
    cusparse_check(create(&object, arguments...));
    return {object, destroy};
}

inline cudaDataType cuda_type(rocsparse_datatype type) {
    switch (type) {
    case f16_r: return CUDA_R_16F;
    case f32_r: return CUDA_R_32F;
    case f64_r: return CUDA_R_64F;
    case f32_c: return CUDA_C_32F;
    case f64_c: return CUDA_C_64F;
    default: throw Unsupported(traits(type).name);
    }
}

inline cusparseIndexType_t cuda_index_type(const DeviceArray& indices) {
    return indices.index_type() == index32 ? CUSPARSE_INDEX_32I : CUSPARSE_INDEX_64I;
}

inline cusparseOperation_t cuda_operation(rocsparse_operation operation) {
    return static_cast<cusparseOperation_t>(operation - rocsparse_operation_none);
}

inline auto cuda_vector(const DeviceArray& values) {
    return cusparse_make(cusparseCreateDnVec, cusparseDestroyDnVec, values.size(), values,
                         cuda_type(values.type()));
}

inline auto cuda_dense(const DenseLayout& layout, const DeviceArray& values) {
    return cusparse_make(cusparseCreateDnMat, cusparseDestroyDnMat, layout.rows, layout.cols,
                         layout.ld(), values, cuda_type(values.type()),
                         layout.by_rows() ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL);
}

inline auto cuda_matrix(const DeviceCsr& a) {
    return cusparse_make(cusparseCreateCsr, cusparseDestroySpMat, a.rows, a.cols, a.nnz, a.offsets,
                         a.columns, a.values, cuda_index_type(a.offsets),
                         cuda_index_type(a.columns), CUSPARSE_INDEX_BASE_ZERO,
                         cuda_type(a.values.type()));
}

/// A zero-based COO or BSR matrix.
inline auto cuda_matrix(const DeviceMatrix& a) {
    const cudaDataType type = cuda_type(a.values.type());
    if (a.layout.format == rocsparse_format_coo)
        return cusparse_make(cusparseCreateCoo, cusparseDestroySpMat, a.rows, a.cols, a.nnz,
                             a.outer, a.inner, a.values, cuda_index_type(a.inner),
                             CUSPARSE_INDEX_BASE_ZERO, type);
    return cusparse_make(
        cusparseCreateBsr, cusparseDestroySpMat, a.rows, a.cols, a.nnz, a.layout.row_block_dim,
        a.layout.col_block_dim, a.outer, a.inner, a.values, cuda_index_type(a.outer),
        cuda_index_type(a.inner), CUSPARSE_INDEX_BASE_ZERO, type,
        a.layout.direction == rocsparse_direction_row ? CUSPARSE_ORDER_ROW : CUSPARSE_ORDER_COL);
}

}  // namespace anysparse::bench
