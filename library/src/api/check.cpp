#include "api/check.hpp"

namespace anysparse::api::check {

std::string_view Names::operator[](int position) const {
    constexpr std::string_view separator = ", ";
    std::string_view rest = list;
    for (; position > 0; --position)
        rest.remove_prefix(rest.find(separator) + separator.size());
    return rest.substr(0, rest.find(separator));
}

void square_unless_general(const _rocsparse_mat_descr& descr, i64 rows, i64 cols) {
    that(descr.type == rocsparse_matrix_type_general || rows == cols, rocsparse_status_invalid_size,
         "a symmetric, Hermitian or triangular matrix must be square, not ", rows, " x ", cols);
}

void sorted(const _rocsparse_mat_descr& descr) {
    that(descr.storage_mode == rocsparse_storage_mode_sorted,
         rocsparse_status_requires_sorted_storage, "the matrix is marked as unsorted");
}

}  // namespace anysparse::api::check
