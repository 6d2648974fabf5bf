#include "tests/label.hpp"

#include <algorithm>
#include <array>
#include <sstream>

namespace anysparse::clients {

std::string word(i64 number) {
    return std::to_string(number);
}

std::string word(Number number) {
    std::ostringstream out;
    out << number.real() << '_' << number.imag();
    std::string text = out.str();
    std::ranges::replace(text, '-', 'n');
    std::ranges::replace(text, '.', 'p');
    return text;
}

std::string word(rocsparse_datatype type) {
    return traits(type).name;
}

std::string word(rocsparse_indextype type) {
    return traits(type).name;
}

std::string word(rocsparse_operation operation) {
    return std::array{"NT", "T", "CT"}.at(operation - rocsparse_operation_none);
}

std::string word(rocsparse_direction direction) {
    return std::array{"row", "column"}.at(direction);
}

std::string word(rocsparse_index_base base) {
    return std::array{"0b", "1b"}.at(base);
}

std::string word(rocsparse_matrix_type type) {
    return std::array{"general", "symmetric", "hermitian", "triangular"}.at(type);
}

std::string word(rocsparse_spmv_alg alg) {
    return std::array{"default", "coo",       "csradaptive", "csrrowsplit",
                      "ell",     "cooatomic", "bsr",         "csrlrb"}
        .at(alg);
}

std::string word(rocsparse_order order) {
    return order == rocsparse_order_row ? "row" : "col";
}

std::string word(rocsparse_action action) {
    return action == rocsparse_action_numeric ? "num" : "sym";
}

std::string word(rocsparse_sddmm_alg alg) {
    return alg == rocsparse_sddmm_alg_dense ? "dense" : "default";
}

std::string word(rocsparse_spmm_alg alg) {
    return std::array{"default",     "csr",         "coosegmented",       "cooatomic",
                      "csrrowsplit", "csrnnzsplit", "coosegmentedatomic", "bell",
                      "bsr",         "csrmergepath"}
        .at(alg);
}

std::string word(Analysis analysis) {
    return std::array{"noinfo", "unanalysed", "analysed", "changed", "fixed"}.at(
        static_cast<int>(analysis));
}

}  // namespace anysparse::clients
