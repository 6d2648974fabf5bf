/// \file
/// Statuses that calls return, and the settings of a handle.

#ifndef ROCSPARSE_TYPES_STATUS_H
#define ROCSPARSE_TYPES_STATUS_H

/// The outcome of a call.
typedef enum rocsparse_status_ {
    rocsparse_status_success = 0,                   ///< The call did its work.
    rocsparse_status_invalid_handle = 1,            ///< The handle is null.
    rocsparse_status_not_implemented = 2,           ///< This combination of inputs is unsupported.
    rocsparse_status_invalid_pointer = 3,           ///< A required pointer is null or wrong.
    rocsparse_status_invalid_size = 4,              ///< A size is negative or inconsistent.
    rocsparse_status_memory_error = 5,              ///< An allocation failed.
    rocsparse_status_internal_error = 6,            ///< The library or the device runtime failed.
    rocsparse_status_invalid_value = 7,             ///< An argument is outside its range.
    rocsparse_status_arch_mismatch = 8,             ///< No kernel is built for this device.
    rocsparse_status_zero_pivot = 9,                ///< A diagonal entry is zero or missing.
    rocsparse_status_not_initialized = 10,          ///< The backend is not available.
    rocsparse_status_type_mismatch = 11,            ///< The operands' types disagree.
    rocsparse_status_requires_sorted_storage = 12,  ///< The routine needs sorted indices.
    rocsparse_status_thrown_exception = 13,         ///< An unexpected exception was caught.
    rocsparse_status_continue = 14                  ///< Reserved; no call returns it.
} rocsparse_status;

/// What a matrix check found in the data.
typedef enum rocsparse_data_status_ {
    rocsparse_data_status_success = 0,             ///< Nothing is wrong.
    rocsparse_data_status_inf = 1,                 ///< A value is infinite.
    rocsparse_data_status_nan = 2,                 ///< A value is NaN.
    rocsparse_data_status_invalid_offset_ptr = 3,  ///< The offsets are inconsistent.
    rocsparse_data_status_invalid_index = 4,       ///< An index is out of range.
    rocsparse_data_status_duplicate_entry = 5,     ///< A position is stored twice.
    rocsparse_data_status_invalid_sorting = 6,     ///< The indices are not in order.
    rocsparse_data_status_invalid_fill = 7         ///< An entry is in the wrong triangle.
} rocsparse_data_status;

/// Where scalar arguments and scalar results live.
typedef enum rocsparse_pointer_mode_ {
    rocsparse_pointer_mode_host = 0,   ///< In host memory.
    rocsparse_pointer_mode_device = 1  ///< In device memory, accessed in stream order.
} rocsparse_pointer_mode;

/// Bits of the ROCSPARSE_LAYER environment variable.
typedef enum {
    rocsparse_layer_mode_none = 0,       ///< Log nothing.
    rocsparse_layer_mode_log_trace = 1,  ///< Log each call. Deprecated.
    rocsparse_layer_mode_log_bench = 2,  ///< Log benchmark command lines. Deprecated.
    rocsparse_layer_mode_log_debug = 4   ///< Log diagnostics. Deprecated.
} rocsparse_layer_mode;

#endif
