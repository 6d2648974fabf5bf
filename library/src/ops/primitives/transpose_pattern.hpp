#pragma once

#include "ops/primitives/offsets.hpp"
#include "ops/primitives/radix_sort.hpp"

namespace anysparse::ops {

/// Transposes a compressed pattern. Within a row of the result the entries keep their order, so it
/// is sorted whether or not the input is. See scratch.hpp for how to make one.
template <class I, class J>
class PatternTranspose {
public:
    PatternTranspose(Scratch& scratch, i64 cols, i64 nnz, std::size_t payload_element_bytes)
        : cols_(cols), sort_(scratch, nnz, cols, sizeof(J), payload_element_bytes),
          sorted_columns_(scratch.take<J>(nnz)) {}

    /// Writes cols + 1 offsets and nnz indices in `base`. The payload may be the values, or
    /// Payload::positions for the permutation of the entries.
    void run(Context& ctx, RowOffsets<I> matrix, const J* columns, I* offsets, J* indices, int base,
             Payload payload = {}) const {
        J* const rows = sort_.inlet(indices);
        rows_from_offsets(ctx, matrix, RowIndices<J>{rows, base});
        sort_.run(ctx, columns, matrix.base, sorted_columns_, Payload::of<J>(rows, indices),
                  payload);
        offsets_from_rows(ctx, RowIndices<const J>{sorted_columns_, matrix.base}, cols_, matrix.nnz,
                          offsets, base);
    }

private:
    i64 cols_;
    RadixSort<I, J> sort_;
    J* sorted_columns_;
};

}  // namespace anysparse::ops
