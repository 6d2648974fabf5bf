#pragma once

/// \file
/// The parts of a case's name, spelt as rocSPARSE's tests spell them.

#include "routines/arguments.hpp"

namespace anysparse::clients {

std::string word(i64 number);
std::string word(Number number);  ///< "n1p5_0" for -1.5.
std::string word(rocsparse_datatype type);
std::string word(rocsparse_indextype type);
std::string word(rocsparse_operation operation);
std::string word(rocsparse_direction direction);
std::string word(rocsparse_index_base base);
std::string word(rocsparse_matrix_type type);
std::string word(rocsparse_spmv_alg alg);
std::string word(rocsparse_order order);
std::string word(rocsparse_action action);
std::string word(rocsparse_sddmm_alg alg);
std::string word(rocsparse_spmm_alg alg);
std::string word(Analysis analysis);

/// The words, joined by underscores.
std::string label(const auto& first, const auto&... rest) {
    std::string joined = word(first);
    ((joined += '_', joined += word(rest)), ...);
    return joined;
}

}  // namespace anysparse::clients
