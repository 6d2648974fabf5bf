#include "api/call.hpp"
#include "api/conversion/format_checks.hpp"
#include "ops/conversion/blocks.hpp"
#include "ops/primitives/segmented_sort.hpp"

namespace anysparse::api {
namespace {

using Finder = ops::BlockFinder<i32>;
using Sort = ops::SegmentedSort<i32, i32>;
using Grid = BlockGrid<i32>;

/// Writes the offsets of the blocks, and their number.
void count_blocks(Context& ctx, const Finder& finder, const Grid& grid, i32* offsets, int base,
                  i32* count) {
    finder.mark(ctx, grid);
    if (offsets) finder.write_offsets(ctx, grid, offsets, base);
    ops::store_count(ctx, finder.count(ctx), count);
}

template <class T>
void write_blocks(Context& ctx, const Finder& finder, const Grid& grid, const T* values,
                  CsrOutput<i32, T> out) {
    finder.mark(ctx, grid);
    finder.write_columns(ctx, grid, out);
    ops::fill_blocks(ctx, grid, values, out);
}

/// A CSR pattern and the blocks wanted for it, checked without reading an array.
Grid checked_grid(rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
                  rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
                  const rocsparse_int* csr_col_ind, rocsparse_int row_block_dim,
                  rocsparse_int col_block_dim) {
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(m, n));
    const int base = checked_base(NAMED(csr_descr));
    check::arrays(m, NAMED(csr_row_ptr));
    check::block_dims(NAMED(row_block_dim, col_block_dim));
    return {{m, 0, csr_row_ptr, base}, csr_col_ind, block_shape(dir, row_block_dim, col_block_dim)};
}

/// A CSR matrix as the finder needs it: with its number of entries, which the calls are not told,
/// and with sorted rows, which the descriptor's label does not ensure. Waits for the stream.
template <class T>
class SortedSource {
public:
    SortedSource(Context& ctx, const Grid& given, i64 cols, const T* given_values)
        : grid(given), values(given_values) {
        const RowSurvey survey = ops::survey_rows(ctx, grid, cols);
        grid.nnz = i64{survey.end} - grid.base;
        check::that(grid.nnz >= 0, rocsparse_status_invalid_value,
                    "csr_row_ptr ends below its base");
        check::arrays(grid.nnz, {"csr_col_ind"}, grid.columns);
        if (survey.descends) sort_a_copy(ctx);
    }

    Grid grid;
    const T* values;  // null for the pattern alone

private:
    void sort_a_copy(Context& ctx) {
        columns_ = ctx.temporary<i32>(grid.nnz);
        values_ = ctx.temporary<T>(values ? grid.nnz : 0);
        ctx.copy(columns_.get(), grid.columns, grid.nnz);
        const ops::Carved<Sort> sort(ctx, nullptr, grid.nnz, values ? sizeof(T) : 0);
        sort->run(ctx, grid, columns_.get(), Payload::of(values, values_.get()));
        grid.columns = columns_.get();
        values = values_.get();
    }

    Temporary<i32> columns_;
    Temporary<T> values_;
};

template <class T>
void csr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                           rocsparse_int n, rocsparse_mat_descr csr_descr, const T* /*csr_val*/,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           rocsparse_int row_block_dim, rocsparse_int col_block_dim,
                           size_t* buffer_size) {
    check::handle(handle);
    checked_grid(dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim);
    check::pointers(NAMED(buffer_size));
    // The scratch depends on the number of entries, which this call may not wait for.
    *buffer_size = 0;
}

void csr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m,
                   rocsparse_int n, rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
                   const rocsparse_int* csr_col_ind, rocsparse_mat_descr bsr_descr,
                   rocsparse_int* bsr_row_ptr, rocsparse_int row_block_dim,
                   rocsparse_int col_block_dim, rocsparse_int* bsr_nnz_devhost,
                   void* /*temp_buffer*/) {
    Context& ctx = check::handle(handle);
    const Grid grid =
        checked_grid(dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim);
    const int base = checked_base(NAMED(bsr_descr));
    check::arrays(m, NAMED(bsr_row_ptr));
    check::pointers(NAMED(bsr_nnz_devhost));
    const SortedSource<f32> source(ctx, grid, n, nullptr);
    const ops::Carved<Finder> finder(ctx, nullptr, source.grid.nnz);
    count_blocks(ctx, *finder, source.grid, bsr_row_ptr, base, bsr_nnz_devhost);
}

template <class T>
void csr2gebsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
               rocsparse_mat_descr csr_descr, const T* csr_val, const rocsparse_int* csr_row_ptr,
               const rocsparse_int* csr_col_ind, rocsparse_mat_descr bsr_descr, T* bsr_val,
               rocsparse_int* bsr_row_ptr, rocsparse_int* bsr_col_ind, rocsparse_int row_block_dim,
               rocsparse_int col_block_dim, void* /*temp_buffer*/) {
    Context& ctx = check::handle(handle);
    const Grid grid =
        checked_grid(dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, row_block_dim, col_block_dim);
    const int base = checked_base(NAMED(bsr_descr));
    check::arrays(m, NAMED(bsr_row_ptr));
    const SortedSource<T> source(ctx, grid, n, csr_val);
    check::arrays(source.grid.nnz, NAMED(csr_val, bsr_val, bsr_col_ind));
    const ops::Carved<Finder> finder(ctx, nullptr, source.grid.nnz);
    write_blocks<T>(ctx, *finder, source.grid, source.values,
                    {bsr_row_ptr, bsr_col_ind, bsr_val, base});
}

void csr2bsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
                 rocsparse_mat_descr csr_descr, const rocsparse_int* csr_row_ptr,
                 const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
                 rocsparse_mat_descr bsr_descr, rocsparse_int* bsr_row_ptr,
                 rocsparse_int* bsr_nnz) {
    check::handle(handle);
    check::block_dims(NAMED(block_dim));
    check::pointers(NAMED(bsr_nnz));
    csr2gebsr_nnz(handle, dir, m, n, csr_descr, csr_row_ptr, csr_col_ind, bsr_descr, bsr_row_ptr,
                  block_dim, block_dim, bsr_nnz, nullptr);
}

template <class T>
void csr2bsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int m, rocsparse_int n,
             rocsparse_mat_descr csr_descr, const T* csr_val, const rocsparse_int* csr_row_ptr,
             const rocsparse_int* csr_col_ind, rocsparse_int block_dim,
             rocsparse_mat_descr bsr_descr, T* bsr_val, rocsparse_int* bsr_row_ptr,
             rocsparse_int* bsr_col_ind) {
    check::handle(handle);
    check::block_dims(NAMED(block_dim));
    csr2gebsr(handle, dir, m, n, csr_descr, csr_val, csr_row_ptr, csr_col_ind, bsr_descr, bsr_val,
              bsr_row_ptr, bsr_col_ind, block_dim, block_dim, nullptr);
}

/// A GEBSR matrix on its way through CSR to blocks of another shape. See scratch.hpp.
template <class T>
struct Reblocking {
    Reblocking(ops::Scratch& scratch, const Bsr<i32, i32, T>& a, bool with_values)
        : rows(a.rows * a.block.rows), nnz(a.nnz * a.block.size()), finder(scratch, nnz),
          sort(scratch, nnz, with_values ? sizeof(T) : 0),
          csr{scratch.take<i32>(rows + 1), scratch.take<i32>(nnz),
              with_values ? scratch.take<T>(nnz) : nullptr, 0} {}

    Grid expand(Context& ctx, const Bsr<i32, i32, T>& a, BlockShape wanted) const {
        if (nnz > 0) ops::expand_blocks(ctx, a, csr);
        const Grid grid{{rows, nnz, csr.offsets, 0}, csr.columns, wanted};
        // The conversion may not wait to learn whether the rows are in order.
        sort.run(ctx, grid, csr.columns, Payload::in_place(csr.values));
        return grid;
    }

    i64 rows, nnz;
    Finder finder;
    Sort sort;
    CsrOutput<i32, T> csr;
};

// NOLINTBEGIN(readability-identifier-naming): messages use the names in the header
template <class T>
Bsr<i32, i32, T> checked_source(rocsparse_direction dir, rocsparse_int mb, rocsparse_int nb,
                                rocsparse_int nnzb, rocsparse_mat_descr descr_A, const T* bsr_val_A,
                                const rocsparse_int* bsr_row_ptr_A,
                                const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
                                rocsparse_int col_block_dim_A) {
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(mb, nb, nnzb));
    const int base = checked_base(NAMED(descr_A));
    check::arrays(mb, NAMED(bsr_row_ptr_A));
    check::arrays(nnzb, NAMED(bsr_col_ind_A));
    check::block_dims(NAMED(row_block_dim_A, col_block_dim_A));
    const BlockShape block = block_shape(dir, row_block_dim_A, col_block_dim_A);
    check_expandable(mb, nb, block, 0);
    check_countable(nnzb * block.size(), 0, "stored values");
    return {{{mb, nnzb, bsr_row_ptr_A, base}, nb, bsr_col_ind_A, bsr_val_A}, block};
}

template <class T>
void gebsr2gebsr_buffer_size(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                             rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                             const T* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                             const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
                             rocsparse_int col_block_dim_A, rocsparse_int row_block_dim_C,
                             rocsparse_int col_block_dim_C, size_t* buffer_size) {
    check::handle(handle);
    const auto a = checked_source(dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A,
                                  bsr_col_ind_A, row_block_dim_A, col_block_dim_A);
    check::block_dims(NAMED(row_block_dim_C, col_block_dim_C));
    check::pointers(NAMED(buffer_size));
    *buffer_size = ops::scratch_bytes<Reblocking<T>>(a, true);
}

void gebsr2gebsr_nnz(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                     rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                     const rocsparse_int* bsr_row_ptr_A, const rocsparse_int* bsr_col_ind_A,
                     rocsparse_int row_block_dim_A, rocsparse_int col_block_dim_A,
                     rocsparse_mat_descr descr_C, rocsparse_int* bsr_row_ptr_C,
                     rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C,
                     rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_source<f32>(dir, mb, nb, nnzb, descr_A, nullptr, bsr_row_ptr_A,
                                       bsr_col_ind_A, row_block_dim_A, col_block_dim_A);
    const int base = checked_base(NAMED(descr_C));
    check::arrays(mb, NAMED(bsr_row_ptr_C));
    check::block_dims(NAMED(row_block_dim_C, col_block_dim_C));
    check::pointers(NAMED(nnz_total_dev_host_ptr));
    check::arrays(nnzb, NAMED(temp_buffer));
    const ops::Carved<Reblocking<f32>> via(ctx, temp_buffer, a, false);
    const Grid grid = via->expand(ctx, a, block_shape(dir, row_block_dim_C, col_block_dim_C));
    count_blocks(ctx, via->finder, grid, bsr_row_ptr_C, base, nnz_total_dev_host_ptr);
}

template <class T>
void gebsr2gebsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                 rocsparse_int nb, rocsparse_int nnzb, rocsparse_mat_descr descr_A,
                 const T* bsr_val_A, const rocsparse_int* bsr_row_ptr_A,
                 const rocsparse_int* bsr_col_ind_A, rocsparse_int row_block_dim_A,
                 rocsparse_int col_block_dim_A, rocsparse_mat_descr descr_C, T* bsr_val_C,
                 rocsparse_int* bsr_row_ptr_C, rocsparse_int* bsr_col_ind_C,
                 rocsparse_int row_block_dim_C, rocsparse_int col_block_dim_C, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_source(dir, mb, nb, nnzb, descr_A, bsr_val_A, bsr_row_ptr_A,
                                  bsr_col_ind_A, row_block_dim_A, col_block_dim_A);
    const int base = checked_base(NAMED(descr_C));
    check::arrays(mb, NAMED(bsr_row_ptr_C));
    check::block_dims(NAMED(row_block_dim_C, col_block_dim_C));
    check::arrays(nnzb, NAMED(bsr_val_A, bsr_val_C, bsr_col_ind_C, temp_buffer));
    const ops::Carved<Reblocking<T>> via(ctx, temp_buffer, a, true);
    const Grid grid = via->expand(ctx, a, block_shape(dir, row_block_dim_C, col_block_dim_C));
    write_blocks<T>(ctx, via->finder, grid, via->csr.values,
                    {bsr_row_ptr_C, bsr_col_ind_C, bsr_val_C, base});
}
// NOLINTEND(readability-identifier-naming)

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/to_blocks.inc"
