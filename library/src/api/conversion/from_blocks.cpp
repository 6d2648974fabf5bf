#include "api/call.hpp"
#include "api/conversion/format_checks.hpp"
#include "ops/conversion/blocks.hpp"

namespace anysparse::api {
namespace {

template <class T>
void gebsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
               rocsparse_mat_descr bsr_descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
               const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
               rocsparse_int col_block_dim, rocsparse_mat_descr csr_descr, T* csr_val,
               rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(mb, nb));
    const int base = checked_base(NAMED(bsr_descr)), csr_base = checked_base(NAMED(csr_descr));
    check::block_dims(NAMED(row_block_dim, col_block_dim));
    check::arrays(mb, NAMED(bsr_row_ptr, csr_row_ptr));
    const BlockShape block = block_shape(dir, row_block_dim, col_block_dim);
    check_expandable(mb, nb, block, csr_base);
    if (!csr_row_ptr) return;
    // Only the device knows the number of blocks. A capture cannot ask, and trusts null inputs.
    const bool no_input = !bsr_val && !bsr_col_ind, no_output = !csr_val && !csr_col_ind;
    if (mb == 0 || nb == 0 ||
        (ctx.may_wait() ? (no_input || no_output) && ctx.read(bsr_row_ptr + mb) == base : no_input))
        return ops::fill_sequence(ctx, csr_row_ptr, mb * block.rows + 1, csr_base, 0);
    check::pointers(NAMED(bsr_val, bsr_col_ind, csr_val, csr_col_ind));
    ops::expand_blocks<i32, T>(ctx, {{{mb, 0, bsr_row_ptr, base}, nb, bsr_col_ind, bsr_val}, block},
                               {csr_row_ptr, csr_col_ind, csr_val, csr_base});
}

template <class T>
void bsr2csr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
             rocsparse_mat_descr bsr_descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
             const rocsparse_int* bsr_col_ind, rocsparse_int block_dim,
             rocsparse_mat_descr csr_descr, T* csr_val, rocsparse_int* csr_row_ptr,
             rocsparse_int* csr_col_ind) {
    check::handle(handle);
    check::block_dims(NAMED(block_dim));
    gebsr2csr(handle, dir, mb, nb, bsr_descr, bsr_val, bsr_row_ptr, bsr_col_ind, block_dim,
              block_dim, csr_descr, csr_val, csr_row_ptr, csr_col_ind);
}

void check_pattern(rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                   const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                   rocsparse_int row_block_dim, rocsparse_int col_block_dim) {
    check::sizes(NAMED(mb, nb, nnzb));
    check::arrays(mb, NAMED(bsr_row_ptr));
    check::arrays(nnzb, NAMED(bsr_col_ind));
    check::block_dims(NAMED(row_block_dim, col_block_dim));
}

template <class T>
void gebsr2gebsc_buffer_size(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb,
                             rocsparse_int nnzb, const T* /*bsr_val*/,
                             const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                             rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                             size_t* p_buffer_size) {
    check::handle(handle);
    check_pattern(mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim);
    check::pointers(NAMED(p_buffer_size));
    *p_buffer_size = ops::scratch_bytes<ops::BlockTranspose>(nb, nnzb);
}

template <class T>
void gebsr2gebsc(rocsparse_handle handle, rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
                 const T* bsr_val, const rocsparse_int* bsr_row_ptr,
                 const rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
                 rocsparse_int col_block_dim, T* bsc_val, rocsparse_int* bsc_row_ind,
                 rocsparse_int* bsc_col_ptr, rocsparse_action copy_values,
                 rocsparse_index_base idx_base, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check_pattern(mb, nb, nnzb, bsr_row_ptr, bsr_col_ind, row_block_dim, col_block_dim);
    check::enumerators(NAMED(copy_values, idx_base));
    const bool numeric = copy_values == rocsparse_action_numeric;
    if (numeric) check::arrays(nnzb, NAMED(bsr_val, bsc_val));
    check::arrays(nb, NAMED(bsc_col_ptr));
    check::arrays(nnzb, NAMED(bsc_row_ind, temp_buffer));
    if (!bsc_col_ptr) return;
    const ops::Carved<ops::BlockTranspose> transpose(ctx, temp_buffer, nb, nnzb);
    transpose->run<T>(ctx,
                      {{{mb, nnzb, bsr_row_ptr, idx_base}, nb, bsr_col_ind, bsr_val},
                       {row_block_dim, col_block_dim, true}},
                      {bsc_col_ptr, bsc_row_ind, numeric ? bsc_val : nullptr, idx_base});
}

template <class T>
void bsrpad_value(rocsparse_handle handle, rocsparse_int m, rocsparse_int mb, rocsparse_int nnzb,
                  rocsparse_int block_dim, T value, rocsparse_mat_descr bsr_descr, T* bsr_val,
                  const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, mb, nnzb));
    check::block_dims(NAMED(block_dim));
    const int base = checked_base(NAMED(bsr_descr));
    check::arrays(mb, NAMED(bsr_row_ptr));
    check::arrays(nnzb, NAMED(bsr_val, bsr_col_ind));
    check::that(mb == ceil_div(m, block_dim), rocsparse_status_invalid_size, "mb is ", mb, ", but ",
                m, " rows make ", ceil_div(m, block_dim), " block rows");
    const i64 count = i64{mb} * block_dim - m;
    if (nnzb == 0 || count == 0) return;
    ctx.launch(Tiles{1}, PadDiagonal<RawOf<T>>{.matrix = {mb, nnzb, bsr_row_ptr, base},
                                               .columns = bsr_col_ind,
                                               .values = raw(bsr_val),
                                               .block_dim = block_dim,
                                               .count = count,
                                               .value = bits_as<RawOf<T>>(value)});
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/from_blocks.inc"
