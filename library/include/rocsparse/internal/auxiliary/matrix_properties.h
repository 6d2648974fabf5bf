/// \file
/// The matrix descriptor and the analysis holder that typed routines take.

#ifndef ROCSPARSE_AUXILIARY_MATRIX_PROPERTIES_H
#define ROCSPARSE_AUXILIARY_MATRIX_PROPERTIES_H

#include "../../rocsparse-export.h"
#include "../../rocsparse-types.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Makes a descriptor of a general, zero-based, sorted matrix, with lower fill mode and a non-unit
/// diagonal.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_descr(rocsparse_mat_descr* descr);

/// Copies every property of `src` to `dest`, which must be another descriptor.
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_descr(rocsparse_mat_descr dest,
                                                           const rocsparse_mat_descr src);

/// Frees a descriptor, which may be null.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_descr(rocsparse_mat_descr descr);

/// Sets one property.
/// @{
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_index_base(rocsparse_mat_descr descr,
                                                               rocsparse_index_base base);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_type(rocsparse_mat_descr descr,
                                                         rocsparse_matrix_type type);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_fill_mode(rocsparse_mat_descr descr,
                                                              rocsparse_fill_mode fill_mode);
ROCSPARSE_EXPORT rocsparse_status rocsparse_set_mat_diag_type(rocsparse_mat_descr descr,
                                                              rocsparse_diag_type diag_type);
ROCSPARSE_EXPORT rocsparse_status
rocsparse_set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode);
/// @}

/// Gives one property. A null descriptor gives that of a new one.
/// @{
ROCSPARSE_EXPORT rocsparse_index_base rocsparse_get_mat_index_base(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_matrix_type rocsparse_get_mat_type(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_fill_mode rocsparse_get_mat_fill_mode(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_diag_type rocsparse_get_mat_diag_type(const rocsparse_mat_descr descr);
ROCSPARSE_EXPORT rocsparse_storage_mode
rocsparse_get_mat_storage_mode(const rocsparse_mat_descr descr);
/// @}

/// Makes an empty holder for the results of analyses.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_mat_info(rocsparse_mat_info* info);

/// Replaces the analyses of `dest` with those of `src`, which must be another holder. Either can
/// then be cleared or destroyed without harm to the other.
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_mat_info(rocsparse_mat_info dest,
                                                          const rocsparse_mat_info src);

/// Frees a holder, which may be null, and its analyses.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_mat_info(rocsparse_mat_info info);

/// Makes a 0 x 0 HYB matrix, for rocsparse_scsr2hyb to fill.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_hyb_mat(rocsparse_hyb_mat* hyb);

/// Makes `dest` the same matrix as `src`. Either may then be refilled or destroyed alone.
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_hyb_mat(rocsparse_hyb_mat dest,
                                                         const rocsparse_hyb_mat src);

/// Frees the matrix, which may be null. It waits for the device.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_hyb_mat(rocsparse_hyb_mat hyb);

/// Makes a colouring info. It holds nothing, and no routine needs one.
ROCSPARSE_EXPORT rocsparse_status rocsparse_create_color_info(rocsparse_color_info* info);

/// Copies one colouring info to another.
ROCSPARSE_EXPORT rocsparse_status rocsparse_copy_color_info(rocsparse_color_info dest,
                                                            const rocsparse_color_info src);

/// Frees a colouring info. Null is allowed.
ROCSPARSE_EXPORT rocsparse_status rocsparse_destroy_color_info(rocsparse_color_info info);

#ifdef __cplusplus
}
#endif

#endif
