#include "api/call.hpp"
#include "api/check.hpp"
#include "ops/primitives/radix_sort.hpp"
#include "ops/primitives/segmented_sort.hpp"

namespace anysparse::api {
namespace {

using RowSort = ops::SegmentedSort<rocsparse_int, rocsparse_int>;
using ListSort = ops::RadixSort<rocsparse_int, rocsparse_int>;
constexpr std::size_t index_bytes = sizeof(rocsparse_int);

/// The arguments that the CSR and CSC calls share. `names` are those of the offsets and the
/// indices.
struct Compressed {
    rocsparse_handle handle;
    rocsparse_int m, n, nnz, segments;
    check::Names names;
    const rocsparse_int *offsets, *indices;

    void check_all() const {
        check::handle(handle);
        check::sizes(NAMED(m, n, nnz));
        check::arrays(segments, names, offsets);
        check::that(nnz == 0 || indices, rocsparse_status_invalid_pointer, names[1], " is null");
    }

    void write_size(size_t* buffer_size) const {
        check_all();
        check::pointers(NAMED(buffer_size));
        *buffer_size = ops::scratch_bytes<RowSort>(nnz, index_bytes);
    }

    void sort(const _rocsparse_mat_descr* descr, rocsparse_int* keys, rocsparse_int* perm,
              void* temp_buffer) const {
        check_all();
        check::pointers(NAMED(descr));
        check::arrays(nnz, NAMED(temp_buffer));
        const ops::Carved<RowSort> rows(*handle, temp_buffer, nnz, index_bytes);
        rows->run(*handle, {segments, nnz, offsets, descr->base}, keys, Payload::in_place(perm));
    }
};

void csrsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                         rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
                         const rocsparse_int* csr_col_ind, size_t* buffer_size) {
    Compressed{handle, m, n, nnz, m, NAMED(csr_row_ptr, csr_col_ind)}.write_size(buffer_size);
}

void csrsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
             rocsparse_mat_descr descr, const rocsparse_int* csr_row_ptr,
             rocsparse_int* csr_col_ind, rocsparse_int* perm, void* temp_buffer) {
    const Compressed matrix{handle, m, n, nnz, m, NAMED(csr_row_ptr, csr_col_ind)};
    matrix.sort(descr, csr_col_ind, perm, temp_buffer);
}

void cscsort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                         rocsparse_int nnz, const rocsparse_int* csc_col_ptr,
                         const rocsparse_int* csc_row_ind, size_t* buffer_size) {
    Compressed{handle, m, n, nnz, n, NAMED(csc_col_ptr, csc_row_ind)}.write_size(buffer_size);
}

void cscsort(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
             rocsparse_mat_descr descr, const rocsparse_int* csc_col_ptr,
             rocsparse_int* csc_row_ind, rocsparse_int* perm, void* temp_buffer) {
    const Compressed matrix{handle, m, n, nnz, n, NAMED(csc_col_ptr, csc_row_ind)};
    matrix.sort(descr, csc_row_ind, perm, temp_buffer);
}

Context& check_coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                   const rocsparse_int* coo_row_ind, const rocsparse_int* coo_col_ind) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::arrays(nnz, NAMED(coo_row_ind, coo_col_ind));
    return ctx;
}

/// The calls do not name an index base, so an index may be as large as its extent.
i64 range_of(rocsparse_int extent) {
    return i64{extent} + 1;
}

void coosort_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                         rocsparse_int nnz, const rocsparse_int* coo_row_ind,
                         const rocsparse_int* coo_col_ind, size_t* buffer_size) {
    check_coo(handle, m, n, nnz, coo_row_ind, coo_col_ind);
    check::pointers(NAMED(buffer_size));
    const auto bytes = [&](rocsparse_int extent) {
        return ops::scratch_bytes<ListSort>(nnz, range_of(extent), index_bytes, index_bytes);
    };
    *buffer_size = max(bytes(m), bytes(n));
}

struct CooIndices {
    rocsparse_int extent;
    rocsparse_int* indices;
};

/// The sort is stable, so the second one keeps the order of the first among equal keys.
void sort_coo(Context& ctx, rocsparse_int nnz, CooIndices major, CooIndices minor,
              rocsparse_int* perm, void* temp_buffer) {
    check::arrays(nnz, NAMED(temp_buffer));
    for (const auto& [keys, other] : {std::pair{minor, major}, {major, minor}}) {
        const ops::Carved<ListSort> sort(ctx, temp_buffer, nnz, range_of(keys.extent), index_bytes,
                                         index_bytes);
        sort->run(ctx, keys.indices, 0, keys.indices, Payload::in_place(other.indices),
                  Payload::in_place(perm));
    }
}

void coosort_by_row(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                    rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind, rocsparse_int* perm,
                    void* temp_buffer) {
    Context& ctx = check_coo(handle, m, n, nnz, coo_row_ind, coo_col_ind);
    sort_coo(ctx, nnz, {m, coo_row_ind}, {n, coo_col_ind}, perm, temp_buffer);
}

void coosort_by_column(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                       rocsparse_int* coo_row_ind, rocsparse_int* coo_col_ind, rocsparse_int* perm,
                       void* temp_buffer) {
    Context& ctx = check_coo(handle, m, n, nnz, coo_row_ind, coo_col_ind);
    sort_coo(ctx, nnz, {n, coo_col_ind}, {m, coo_row_ind}, perm, temp_buffer);
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/sort.inc"
