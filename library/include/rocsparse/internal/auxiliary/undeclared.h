/// \file
/// What hipSPARSE links against and declares for itself. No public header includes this one.

#ifndef ROCSPARSE_AUXILIARY_UNDECLARED_H
#define ROCSPARSE_AUXILIARY_UNDECLARED_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// The same as rocsparse_create_csr_descr.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_csr_descr_SWDEV_453599(
    rocsparse_spmat_descr* descr, int64_t rows, int64_t cols, int64_t nnz, void* csr_row_ptr,
    void* csr_col_ind, void* csr_val, rocsparse_indextype row_ptr_type,
    rocsparse_indextype col_ind_type, rocsparse_index_base idx_base, rocsparse_datatype data_type);

#ifdef __cplusplus
}
#endif

#endif
