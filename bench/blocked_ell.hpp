#pragma once

#include "common/descriptors.hpp"
#include "common/random.hpp"
#include "cusparse.hpp"
#include "matrices/longest_row.hpp"

namespace anysparse::bench {

/// One blocked ELL matrix in both libraries' layouts. Ours is stored slot by slot and block by
/// block; cuSPARSE's indices and values are row-major matrices. Short rows are filled up with
/// further blocks, since cuSPARSE multiplies padding too.
class BlockedEll {
public:
    BlockedEll(const Handle& handle, const HostMatrix& pattern, i64 dim, rocsparse_datatype type)
        : rows(pattern.rows * dim), cols(pattern.cols * dim), dim_(dim), height_(pattern.rows),
          width_(longest_row(pattern)),
          our_columns_(handle, index32, columns_of(pattern, 1, height_)),
          their_columns_(handle, index32, columns_of(pattern, width_, 1)),
          our_values_(handle, type, rows * width_ * dim, exact_values(type, 0)),
          their_values_(handle, type, our_values_.size(), rearranged(type)) {}

    /// cuSPARSE rounds f32 operands of this format to TF32, which leaves small integers as they
    /// are.
    static ValueAt exact_values(rocsparse_datatype type, std::uint64_t seed) {
        return random_values(type, seed, Data::integers);
    }

    const i64 rows, cols;

    std::size_t bytes() const { return our_columns_.bytes() + our_values_.bytes(); }

    SpMat ours() const {
        return SpMat(rocsparse_create_bell_descr, rows, cols, rocsparse_direction_row, dim_,
                     width_ * dim_, our_columns_, our_values_, index32, rocsparse_index_base_zero,
                     our_values_.type());
    }

    auto theirs() const {
        return cusparse_make(cusparseCreateBlockedEll, cusparseDestroySpMat, rows, cols, dim_,
                             width_ * dim_, their_columns_, their_values_, CUSPARSE_INDEX_32I,
                             CUSPARSE_INDEX_BASE_ZERO, cuda_type(their_values_.type()));
    }

private:
    Indices columns_of(const HostMatrix& pattern, i64 row_stride, i64 slot_stride) const {
        Indices columns(height_ * width_);
        for (i64 row = 0; row < height_; ++row) {
            for (i64 slot = 0; slot < width_; ++slot) {
                const i64 k = pattern.offsets[row] + slot;
                columns[row * row_stride + slot * slot_stride] =
                    k < pattern.offsets[row + 1] ? pattern.columns[k] : (row + slot) % pattern.cols;
            }
        }
        return columns;
    }

    ValueAt rearranged(rocsparse_datatype type) const {
        return [this, value = exact_values(type, 0)](i64 k) {
            const i64 i = k / (width_ * dim_), j = k % (width_ * dim_);
            return value(((j / dim_ * height_ + i / dim_) * dim_ + i % dim_) * dim_ + j % dim_);
        };
    }

    i64 dim_, height_, width_;  // the last two in blocks
    DeviceArray our_columns_, their_columns_, our_values_, their_values_;
};

}  // namespace anysparse::bench
