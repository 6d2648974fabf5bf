#include "api/auxiliary/accessors.hpp"
#include "api/hyb.hpp"

/// A colouring keeps nothing between calls.
struct _rocsparse_color_info {};  // NOLINT(bugprone-reserved-identifier)

namespace anysparse::api {
namespace {

template <class Object>
void create(check::Names name, Object** result) {
    check::pointers(name, result);
    *result = nullptr;
    *result = new Object;
}

template <class Object>
void copy(Object* dest, const Object* src) {
    check::pointers(NAMED(dest, src));
    check::that(dest != src, rocsparse_status_invalid_pointer, "src and dest are the same object");
    *dest = *src;
}

/// Getters have no status to return, so null stands for the defaults.
_rocsparse_mat_descr or_default(const _rocsparse_mat_descr* descr) {
    return descr ? *descr : _rocsparse_mat_descr{};
}

template <class Enum>
void set(Enum& property, check::Names name, const Enum& value) {
    check::enumerators(name, value);
    property = value;
}

void create_mat_descr(rocsparse_mat_descr* descr) {
    create(NAMED(descr));
}

constexpr auto copy_mat_descr = copy<_rocsparse_mat_descr>;

void destroy_mat_descr(rocsparse_mat_descr descr) {
    delete descr;
}

void set_mat_index_base(rocsparse_mat_descr descr, rocsparse_index_base base) {
    set(object_of(descr).base, NAMED(base));
}

rocsparse_index_base get_mat_index_base(rocsparse_mat_descr descr) {
    return or_default(descr).base;
}

void set_mat_type(rocsparse_mat_descr descr, rocsparse_matrix_type type) {
    set(object_of(descr).type, NAMED(type));
}

rocsparse_matrix_type get_mat_type(rocsparse_mat_descr descr) {
    return or_default(descr).type;
}

void set_mat_fill_mode(rocsparse_mat_descr descr, rocsparse_fill_mode fill_mode) {
    set(object_of(descr).fill_mode, NAMED(fill_mode));
}

rocsparse_fill_mode get_mat_fill_mode(rocsparse_mat_descr descr) {
    return or_default(descr).fill_mode;
}

void set_mat_diag_type(rocsparse_mat_descr descr, rocsparse_diag_type diag_type) {
    set(object_of(descr).diag_type, NAMED(diag_type));
}

rocsparse_diag_type get_mat_diag_type(rocsparse_mat_descr descr) {
    return or_default(descr).diag_type;
}

void set_mat_storage_mode(rocsparse_mat_descr descr, rocsparse_storage_mode storage_mode) {
    set(object_of(descr).storage_mode, NAMED(storage_mode));
}

rocsparse_storage_mode get_mat_storage_mode(rocsparse_mat_descr descr) {
    return or_default(descr).storage_mode;
}

void create_mat_info(rocsparse_mat_info* info) {
    create(NAMED(info));
}

constexpr auto copy_mat_info = copy<_rocsparse_mat_info>;

void destroy_mat_info(rocsparse_mat_info info) {
    delete info;
}

void create_hyb_mat(rocsparse_hyb_mat* hyb) {
    create(NAMED(hyb));
}

constexpr auto copy_hyb_mat = copy<_rocsparse_hyb_mat>;

void destroy_hyb_mat(rocsparse_hyb_mat hyb) {
    delete hyb;
}

void create_color_info(rocsparse_color_info* info) {
    create(NAMED(info));
}

constexpr auto copy_color_info = copy<_rocsparse_color_info>;

void destroy_color_info(rocsparse_color_info info) {
    delete info;
}

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/matrix_properties.inc"
