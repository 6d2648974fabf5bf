#pragma once

/// \file
/// What the tests of products and sums of sparse matrices share.

#include "tests/suite.hpp"

namespace anysparse::clients {

inline constexpr auto zero_based = rocsparse_index_base_zero, one_based = rocsparse_index_base_one;

inline Axis typed_indices() {
    return axis(&Arguments::index_type, {index32});
}

/// Sets a suite's names, and returns the axes that its cases cycle through.
inline std::vector<Axis> start_sparse_result(Suite& suite, const Axis& indices = typed_indices(),
                                             const Axis& blocks = block_dims({1})) {
    suite.describe = [](const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.row_block_dim, a.direction) + '_' +
               (a.null_alpha ? "null" : word(a.alpha)) + '_' +
               (a.null_beta ? "null" : word(a.beta)) + '_' +
               label(a.base, a.target_base, a.base_c, a.base_d);
    };
    std::vector<Axis> cycled{indices, blocks, uniform(), ordinary_scalars(), bases()};
    for (const auto base : {&Arguments::target_base, &Arguments::base_c, &Arguments::base_d})
        cycled.push_back(axis(base, {zero_based, one_based}));
    return cycled;
}

inline Axis repeated_calls() {
    return axis(&Arguments::repeats, {2});
}

inline Axis captured() {
    return axis(&Arguments::graph, {true});
}

/// The arguments of one matrix of a typed call, in the order of the headers and under their names.
class SpoiltMatrices {
public:
    SpoiltMatrices(Spoiler& spoiler, bool blocked) : s_(spoiler), blocked_(blocked) {}

    auto descr(char matrix) const { return s_.pointer(name("descr", matrix).c_str(), valid_); }
    int nnz(char matrix) const { return s_.size(count_name(matrix).c_str()); }
    auto count(char matrix) const { return s_.array(count_name(matrix).c_str()); }
    auto array(const char* part, char matrix) const {
        return s_.array(name(std::string(blocked_ ? "bsr_" : "csr_") + part, matrix).c_str());
    }

    auto pattern(char matrix) const {
        return std::tuple{descr(matrix), nnz(matrix), array("row_ptr", matrix),
                          array("col_ind", matrix)};
    }
    auto whole(char matrix) const {
        return std::tuple{descr(matrix), nnz(matrix), array("val", matrix),
                          array("row_ptr", matrix), array("col_ind", matrix)};
    }

    /// Calls `function` with the members of the tuples.
    static rocsparse_status call(auto function, const auto&... tuples) {
        return std::apply(function, std::tuple_cat(tuples...));
    }

private:
    static std::string name(const std::string& stem, char matrix) { return stem + '_' + matrix; }
    std::string count_name(char matrix) const { return name(blocked_ ? "nnzb" : "nnz", matrix); }

    Spoiler& s_;
    bool blocked_;
    MatDescr valid_;
};

/// A descriptor whose arrays fault if they are read.
inline SpMat unreadable_csr(i64 rows, i64 cols, rocsparse_datatype type = f32_r) {
    void* const array = Spoiler::unreadable();
    return SpMat(rocsparse_create_csr_descr, rows, cols, 1, array, array, array, index32, index32,
                 zero_based, type);
}

/// A zero-based matrix of floats, from its arrays.
inline DeviceCsr float_matrix(const Handle& handle, const HostMatrix& matrix) {
    return {handle, matrix, {f32_r}, matrix_values(matrix, f32_r, 1)};
}

}  // namespace anysparse::clients
