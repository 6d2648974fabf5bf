#include <cstring>

#include "api/auxiliary/accessors.hpp"

namespace anysparse::api {
namespace {

constexpr auto destroy_spmat_descr = destroy<_rocsparse_spmat_descr>;
constexpr auto spmat_get_values = get_values<void, _rocsparse_spmat_descr>;
constexpr auto const_spmat_get_values = get_values<const void, _rocsparse_spmat_descr>;

void spmat_set_values(rocsparse_spmat_descr descr, void* values) {
    check::arrays(object_of(descr).nnz, NAMED(values));
    descr->values = values;
}

void spmat_get_size(rocsparse_const_spmat_descr descr, i64* rows, i64* cols, i64* nnz) {
    const auto& a = object_of(descr);
    outputs(NAMED(rows, cols, nnz)) = std::tie(a.rows, a.cols, a.nnz);
}

void spmat_get_nnz(rocsparse_const_spmat_descr descr, i64* nnz) {
    outputs(NAMED(nnz)) = std::tie(object_of(descr).nnz);
}

void spmat_set_nnz(rocsparse_spmat_descr descr, i64 nnz) {
    auto& a = object_of(descr);
    check::sizes(NAMED(nnz));
    check::that(!is_padded(a), rocsparse_status_invalid_value,
                "descr is an ELL or blocked ELL matrix, whose width fixes nnz");
    check_entry_count(a, "nnz", nnz);
    a.nnz = nnz;
    a.analyses = {};
}

void spmat_get_format(rocsparse_const_spmat_descr descr, rocsparse_format* format) {
    outputs(NAMED(format)) = std::tie(object_of(descr).format);
}

void spmat_get_index_base(rocsparse_const_spmat_descr descr, rocsparse_index_base* idx_base) {
    get_index_base(object_of(descr).properties, idx_base);
}

/// Checks the arguments of an attribute call, and passes the attribute's field to `access`.
void with_attribute(auto* descr, const rocsparse_spmat_attribute& attribute, const void* data,
                    std::size_t data_size, auto access) {
    auto& properties = object_of(descr).properties;
    check::enumerators(NAMED(attribute));
    check::pointers(NAMED(data));
    const auto sized = [&](auto& field) {
        check::that(data_size == sizeof field, rocsparse_status_invalid_size, "data_size must be ",
                    sizeof field, ", not ", data_size);
        access(field);
    };
    switch (attribute) {
    case rocsparse_spmat_fill_mode: return sized(properties.fill_mode);
    case rocsparse_spmat_diag_type: return sized(properties.diag_type);
    case rocsparse_spmat_matrix_type: return sized(properties.type);
    case rocsparse_spmat_storage_mode: return sized(properties.storage_mode);
    }
}

void spmat_get_attribute(rocsparse_const_spmat_descr descr, rocsparse_spmat_attribute attribute,
                         void* data, std::size_t data_size) {
    with_attribute(descr, attribute, data, data_size,
                   [&](const auto& field) { std::memcpy(data, &field, sizeof field); });
}

void spmat_set_attribute(rocsparse_spmat_descr descr, rocsparse_spmat_attribute attribute,
                         const void* data, std::size_t data_size) {
    with_attribute(descr, attribute, data, data_size, [&]<class Enum>(Enum& field) {
        const Enum& value = *static_cast<const Enum*>(data);
        check::enumerators(check::Names{"data"}, value);
        field = value;
    });
}

void spmat_get_strided_batch(rocsparse_const_spmat_descr descr, int* batch_count) {
    outputs(NAMED(batch_count)) = std::tie(object_of(descr).batch_count);
}

void spmat_set_strided_batch(rocsparse_spmat_descr descr, int batch_count) {
    auto& a = object_of(descr);
    check_batch_count(batch_count);
    a.batch_count = batch_count;
}

// The format is not checked: hipSPARSE has no call for CSC batches, so its users make the CSR one.
void set_batch(rocsparse_spmat_descr descr, int batch_count, check::Names names, i64 offsets_stride,
               i64 entries_stride) {
    auto& a = object_of(descr);
    check_batch(batch_count, names, offsets_stride, entries_stride);
    a.batch_count = batch_count;
    a.offsets_stride = offsets_stride;
    a.entries_stride = entries_stride;
}

void coo_set_strided_batch(rocsparse_spmat_descr descr, int batch_count, i64 batch_stride) {
    set_batch(descr, batch_count, NAMED(batch_stride, batch_stride));
}

void csr_set_strided_batch(rocsparse_spmat_descr descr, int batch_count, i64 offsets_batch_stride,
                           i64 columns_values_batch_stride) {
    set_batch(descr, batch_count, NAMED(offsets_batch_stride, columns_values_batch_stride));
}

void csc_set_strided_batch(rocsparse_spmat_descr descr, int batch_count, i64 offsets_batch_stride,
                           i64 rows_values_batch_stride) {
    set_batch(descr, batch_count, NAMED(offsets_batch_stride, rows_values_batch_stride));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/sparse_matrix.inc"
