#pragma once

#include "common/device_matrix.hpp"
#include "common/handle.hpp"
#include "common/random.hpp"
#include "matrices/host_matrix.hpp"

#include <optional>
#include <string>

namespace anysparse::clients {

/// The types of the matrix, of the vectors and of the arithmetic.
struct Precision {
    rocsparse_datatype a, x, y, compute;

    static constexpr Precision uniform(rocsparse_datatype type) { return {type, type, type, type}; }
};

/// A matrix that is made only when it is needed. Its rows may be unsorted and repeat a column.
struct MatrixSource {
    std::string name;  ///< Equal names mean equal matrices.
    std::function<HostMatrix()> make;
    /// Set if the number of columns is open, for a routine that needs as many as there are rows.
    std::function<HostMatrix()> make_square = {};
};

/// What precedes a routine whose analysis is optional.
enum class Analysis {
    none,         ///< No analysis, and a null info.
    unused_info,  ///< No analysis, but an info.
    done,
    then_changed,  ///< The columns and values are overwritten after the analysis.
    fixed_pattern  ///< The pattern is promised to be fixed, so only the values are overwritten.
};

/// The values of a banded matrix. Only the first two can be solved without pivoting.
enum class Band {
    dominant,
    laplacian,      ///< Barely dominant, so that the far ends of a system affect each other.
    zero_diagonal,  ///< A dominant matrix with most of its rows exchanged.
    random
};

using Step = std::function<void()>;

/// Makes a routine's verified call in some special way. `call` throws CallError if it fails, and
/// `restore` puts back what calls have overwritten. The operands must end as after one call.
using CallWrapper = std::function<void(const Step& call, const Step& restore)>;

/// Everything that a test case or a benchmark can choose. A routine reads the fields it needs.
struct Arguments {
    rocsparse_indextype offset_type = index32, index_type = index32;
    Precision types = Precision::uniform(f32_r);
    std::optional<rocsparse_datatype> own_scalar_type;  ///< If it is not the compute type.

    i64 size = 0, nnz = 0;  ///< Of a sparse vector.
    MatrixSource matrix;
    i64 row_block_dim = 1, col_block_dim = 1;  ///< In a blocked format each entry is such a block.
    rocsparse_direction direction = rocsparse_direction_row;
    rocsparse_hyb_partition partition = rocsparse_hyb_partition_auto;
    i64 ell_width = 0;  ///< Of a HYB matrix that the user partitions.
    Number alpha = 1, beta = 0;

    rocsparse_operation operation = rocsparse_operation_none;
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_matrix_type matrix_type = rocsparse_matrix_type_general;
    rocsparse_spmv_alg spmv_alg = rocsparse_spmv_alg_default;
    Analysis analysis = Analysis::done;

    /// Of dense matrices. `width` is the size that the sparse matrix leaves open.
    i64 width = 8, padding = 0;
    rocsparse_operation operation_b = rocsparse_operation_none;
    rocsparse_order order_b = rocsparse_order_column, order_c = rocsparse_order_column;
    int batch_count_a = 1, batch_count_b = 1;  ///< The result has the larger count.
    rocsparse_storage_mode storage_mode = rocsparse_storage_mode_sorted;
    rocsparse_spmm_alg spmm_alg = rocsparse_spmm_alg_default;
    rocsparse_order order_a = rocsparse_order_row;  ///< Where A is dense.
    rocsparse_sddmm_alg sddmm_alg = rocsparse_sddmm_alg_default;

    /// Of banded solves, whose systems have `size` rows.
    i64 systems = 1;
    Band band = Band::dominant;
    rocsparse_gtsv_interleaved_alg gtsv_alg = rocsparse_gtsv_interleaved_alg_default;

    double fraction_to_color = 1;

    /// Whether a conversion moves the values, and a sort its permutation.
    rocsparse_action action = rocsparse_action_numeric;

    /// Of a conversion between sparse formats. The formats and types are the generic routines'.
    rocsparse_index_base target_base = rocsparse_index_base_zero;
    i64 target_row_block_dim = 1, target_col_block_dim = 1;
    rocsparse_direction target_direction = rocsparse_direction_row;
    rocsparse_format source_format = rocsparse_format_csr, target_format = rocsparse_format_coo;
    rocsparse_indextype target_offset_type = index32, target_index_type = index32;
    std::optional<rocsparse_datatype> target_type;  ///< If it is not the source's.

    double threshold = 0.75, percentage = 50;  ///< What compressing and pruning drop.
    rocsparse_storage_mode storage = rocsparse_storage_mode_sorted;  ///< For a check to verify.

    /// Of triangular solves.
    rocsparse_fill_mode fill_mode = rocsparse_fill_mode_lower;
    rocsparse_diag_type diag_type = rocsparse_diag_type_non_unit;
    bool in_place = false;  ///< The solution overwrites the right-hand side.

    /// Of products and sums of sparse matrices. Unless it is given, B is derived from A. Its base
    /// is `target_base`.
    MatrixSource matrix_b;
    rocsparse_index_base base_c = rocsparse_index_base_zero, base_d = rocsparse_index_base_zero;
    bool null_alpha = false, null_beta = false;

    rocsparse_pointer_mode pointer_mode = rocsparse_pointer_mode_host;
    Data data = Data::fractions;  ///< With fractions, a matrix that has values keeps them.
    bool misaligned = false;      ///< Arrays have only the alignment of their elements.
    bool guarded = false;         ///< Arrays and buffers lie between guards, which are checked.
    bool graph = false;           ///< The call is captured, and the graph is launched twice.
    int repeats = 1;              ///< How many calls must give the same bits.
    bool verify = true;
    int timed_calls = 0;
    std::uint64_t seed = 0;  ///< Of the values, and of all else in a case that is drawn at random.

    /// If it is set, the routine runs on this handle and its stream, and `graph` must be false.
    std::shared_ptr<const Handle> handle;
    CallWrapper wrapper;

    rocsparse_datatype scalar_type() const { return own_scalar_type.value_or(types.compute); }

    /// For a routine that takes square blocks; throws if they are not.
    i64 block_dim() const { return square_side(row_block_dim, col_block_dim); }
};

}  // namespace anysparse::clients
