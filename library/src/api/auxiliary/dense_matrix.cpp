#include "api/auxiliary/accessors.hpp"

namespace anysparse::api {
namespace {

/// How many elements a matrix spans, padding included.
i64 checked_span(i64 rows, i64 cols, i64 ld, rocsparse_order order) {
    if (order == rocsparse_order_row) {
        check_at_most(NAMED(cols, ld));
        return checked_product(NAMED(ld, rows));
    }
    check_at_most(NAMED(rows, ld));
    return checked_product(NAMED(ld, cols));
}

template <class Descr>
void create_dnmat_descr(Descr* descr, i64 rows, i64 cols, i64 ld, const void* values,
                        rocsparse_datatype data_type, rocsparse_order order) {
    clear_result(descr);
    check::sizes(NAMED(rows, cols, ld));
    check::enumerators(NAMED(data_type, order));
    checked_span(rows, cols, ld, order);
    check::arrays(rows * cols, NAMED(values));
    *descr = new _rocsparse_dnmat_descr{rows, cols, ld, stored(values), data_type, order};
}

template <class Void>
void dnmat_get(rocsparse_const_dnmat_descr descr, i64* rows, i64* cols, i64* ld, Void** values,
               rocsparse_datatype* data_type, rocsparse_order* order) {
    const auto& a = object_of(descr);
    outputs(NAMED(rows, cols, ld, values, data_type, order)) =
        std::tie(a.rows, a.cols, a.ld, a.values, a.data_type, a.order);
}

void dnmat_set_values(rocsparse_dnmat_descr descr, void* values) {
    auto& a = object_of(descr);
    check::arrays(a.rows * a.cols, NAMED(values));
    a.values = values;
}

void dnmat_get_strided_batch(rocsparse_const_dnmat_descr descr, int* batch_count,
                             i64* batch_stride) {
    const auto& a = object_of(descr);
    outputs(NAMED(batch_count, batch_stride)) = std::tie(a.batch_count, a.batch_stride);
}

void dnmat_set_strided_batch(rocsparse_dnmat_descr descr, int batch_count, i64 batch_stride) {
    auto& a = object_of(descr);
    check_batch(batch_count, NAMED(batch_stride));
    const i64 span = checked_span(a.rows, a.cols, a.ld, a.order);
    check::that(batch_count == 1 || batch_stride >= span, rocsparse_status_invalid_value,
                "batch_stride is ", batch_stride, ", but one matrix spans ", span, " elements");
    a.batch_count = batch_count;
    a.batch_stride = batch_stride;
}

constexpr auto create_const_dnmat_descr = create_dnmat_descr<rocsparse_const_dnmat_descr>;
constexpr auto destroy_dnmat_descr = destroy<_rocsparse_dnmat_descr>;
constexpr auto const_dnmat_get = dnmat_get<const void>;
constexpr auto dnmat_get_values = get_values<void, _rocsparse_dnmat_descr>;
constexpr auto const_dnmat_get_values = get_values<const void, _rocsparse_dnmat_descr>;

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/dense_matrix.inc"
