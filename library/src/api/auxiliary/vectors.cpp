#include "api/auxiliary/accessors.hpp"

namespace anysparse::api {
namespace {

template <class Descr>
void create_spvec_descr(Descr* descr, i64 size, i64 nnz, const void* indices, const void* values,
                        rocsparse_indextype idx_type, rocsparse_index_base idx_base,
                        rocsparse_datatype data_type) {
    clear_result(descr);
    check::sizes(NAMED(size, nnz));
    check_at_most(NAMED(nnz, size));
    check::arrays(nnz, NAMED(indices, values));
    check::enumerators(NAMED(idx_type, idx_base, data_type));
    *descr = new _rocsparse_spvec_descr{size,     nnz,      stored(indices), stored(values),
                                        idx_type, idx_base, data_type};
}

template <class Void>
void spvec_get(rocsparse_const_spvec_descr descr, i64* size, i64* nnz, Void** indices,
               Void** values, rocsparse_indextype* idx_type, rocsparse_index_base* idx_base,
               rocsparse_datatype* data_type) {
    const auto& x = object_of(descr);
    outputs(NAMED(size, nnz, indices, values, idx_type, idx_base, data_type)) =
        std::tie(x.size, x.nnz, x.indices, x.values, x.index_type, x.base, x.data_type);
}

void spvec_get_index_base(rocsparse_const_spvec_descr descr, rocsparse_index_base* idx_base) {
    get_index_base(object_of(descr), idx_base);
}

void spvec_set_values(rocsparse_spvec_descr descr, void* values) {
    check::arrays(object_of(descr).nnz, NAMED(values));
    descr->values = values;
}

constexpr auto create_const_spvec_descr = create_spvec_descr<rocsparse_const_spvec_descr>;
constexpr auto destroy_spvec_descr = destroy<_rocsparse_spvec_descr>;
constexpr auto const_spvec_get = spvec_get<const void>;
constexpr auto spvec_get_values = get_values<void, _rocsparse_spvec_descr>;
constexpr auto const_spvec_get_values = get_values<const void, _rocsparse_spvec_descr>;

template <class Descr>
void create_dnvec_descr(Descr* descr, i64 size, const void* values, rocsparse_datatype data_type) {
    clear_result(descr);
    check::sizes(NAMED(size));
    check::arrays(size, NAMED(values));
    check::enumerators(NAMED(data_type));
    *descr = new _rocsparse_dnvec_descr{size, stored(values), data_type};
}

template <class Void>
void dnvec_get(rocsparse_const_dnvec_descr descr, i64* size, Void** values,
               rocsparse_datatype* data_type) {
    const auto& x = object_of(descr);
    outputs(NAMED(size, values, data_type)) = std::tie(x.size, x.values, x.data_type);
}

void dnvec_set_values(rocsparse_dnvec_descr descr, void* values) {
    check::arrays(object_of(descr).size, NAMED(values));
    descr->values = values;
}

constexpr auto create_const_dnvec_descr = create_dnvec_descr<rocsparse_const_dnvec_descr>;
constexpr auto destroy_dnvec_descr = destroy<_rocsparse_dnvec_descr>;
constexpr auto const_dnvec_get = dnvec_get<const void>;
constexpr auto dnvec_get_values = get_values<void, _rocsparse_dnvec_descr>;
constexpr auto const_dnvec_get_values = get_values<const void, _rocsparse_dnvec_descr>;

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/vectors.inc"
