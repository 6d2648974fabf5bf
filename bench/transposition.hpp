#pragma once

#include "harness.hpp"

namespace anysparse::bench {

/// The arrays of a zero-based CSR matrix with 32-bit indices.
struct CompressedArrays {
    const DeviceArray &offsets, &indices, &values;
};

/// cuSPARSE's transposition, which moves the values as `type`.
inline Work cusparse_transposition(Harness& harness, i64 rows, i64 cols, CompressedArrays from,
                                   CompressedArrays to, rocsparse_datatype type) {
    const auto call = [=, handle = harness.cusparse()](auto function, auto last) {
        cusparse_check(function(handle, rows, cols, from.indices.size(), from.values, from.offsets,
                                from.indices, to.values, to.offsets, to.indices, cuda_type(type),
                                CUSPARSE_ACTION_NUMERIC, CUSPARSE_INDEX_BASE_ZERO,
                                CUSPARSE_CSR2CSC_ALG1, last));
    };
    std::size_t bytes = 0;
    call(cusparseCsr2cscEx2_bufferSize, &bytes);
    return [=, buffer = harness.buffer(bytes)] { call(cusparseCsr2cscEx2, buffer); };
}

}  // namespace anysparse::bench
