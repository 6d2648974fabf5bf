#include "benchmark/options.hpp"

#include "matrices/generators.hpp"
#include "matrices/matrix_market.hpp"
#include "routines/routine.hpp"

#include <CLI/CLI.hpp>

namespace anysparse::clients {
namespace {

constexpr i64 default_size = 128;

/// The flags that choose the operands' shapes.
struct Shape {
    i64 m = default_size;
    std::optional<i64> n, nnz;
    i64 dimx = 0, dimy = 1, dimz = 0;
    std::string file;
};

/// `nnz` entries at random columns, spread evenly over the rows.
HostMatrix random_matrix(i64 rows, i64 cols, i64 nnz) {
    if (nnz > rows * cols) throw std::invalid_argument("-z is more than -m times -n");
    Indices lengths(rows);
    for (i64 row = 0; row < rows; ++row)
        lengths[row] = nnz / rows + (row < nnz % rows ? 1 : 0);
    return from_row_lengths(cols, lengths, 1);
}

MatrixSource matrix_of(const Shape& s) {
    if (!s.file.empty()) return {s.file, [s] { return read_matrix_market(s.file); }};
    if (s.dimz > 0) return {"L3D", [s] { return stencil_3d(s.dimx, s.dimy, s.dimz, 27); }};
    if (s.dimx > 0) return {"L2D", [s] { return stencil_2d(s.dimx, s.dimy); }};
    const auto with_columns = [&s](i64 cols) {
        const i64 rows = s.m, nnz = s.nnz.value_or(rows * std::min<i64>(cols, 16));
        return [=] { return random_matrix(rows, cols, nnz); };
    };
    if (s.n) return {"rand", with_columns(*s.n)};
    return {"rand", with_columns(default_size), with_columns(s.m)};
}

/// A flag whose words stand for values.
template <class T>
void add_choice(CLI::App& app, const char* flag, const char* help, T& target,
                const std::vector<std::pair<std::string, std::type_identity_t<T>>>& choices) {
    std::vector<std::string> words;
    words.reserve(choices.size());
    for (const auto& choice : choices)
        words.push_back(choice.first);
    const auto choose = [&target, choices](const std::string& chosen) {
        for (const auto& [word, value] : choices)
            if (word == chosen) target = value;
    };
    app.add_option_function<std::string>(flag, choose, help)->check(CLI::IsMember(words));
}

void add_operation(CLI::App& app, const char* flag, const char* help, rocsparse_operation& target) {
    add_choice(app, flag, help, target,
               {{"N", rocsparse_operation_none},
                {"T", rocsparse_operation_transpose},
                {"C", rocsparse_operation_conjugate_transpose}});
}

void add_dense_flags(CLI::App& app, Arguments& a) {
    const auto add_order = [&](const char* flag, const char* help, rocsparse_order& order) {
        add_choice(app, flag, help, order,
                   {{"0", rocsparse_order_row}, {"1", rocsparse_order_column}});
    };
    const CLI::Range count(1, INT32_MAX);
    app.add_option("-k,--sizek", a.width, "The size that dense matrices add to -m and -n (8)")
        ->check(CLI::Range(0, INT32_MAX));
    add_operation(app, "--transposeB", "The operation on B (N)", a.operation_b);
    add_order("--orderB", "B is stored by rows (0) or by columns (1, the default)", a.order_b);
    add_order("--orderA", "Likewise for a dense A (0)", a.order_a);
    add_order("--orderC", "Likewise for C", a.order_c);
    app.add_option("--batch_count_A", a.batch_count_a, "Matrices in A (1)")->check(count);
    app.add_option("--batch_count_B", a.batch_count_b, "Matrices in B (1)")->check(count);
    app.add_option("--spmm_alg", a.spmm_alg, "The value of a rocsparse_spmm_alg (0)")
        ->check(CLI::Range(0, int{rocsparse_spmm_alg_csr_merge_path}));
    add_choice(app, "--sddmm_alg", "The value of a rocsparse_sddmm_alg (0)", a.sddmm_alg,
               {{"0", rocsparse_sddmm_alg_default}, {"1", rocsparse_sddmm_alg_dense}});
}

void add_shape_flags(CLI::App& app, Shape& shape) {
    const CLI::Range size(i64{0}, i64{INT32_MAX}), extent(i64{1}, i64{INT32_MAX});
    auto* m =
        app.add_option("-m,--sizem", shape.m, "Rows, or the size of a vector (128)")->check(size);
    auto* n = app.add_option("-n,--sizen", shape.n,
                             "Columns, or banded systems (128; -m if the matrix must be square)")
                  ->check(size);
    auto* z = app.add_option("-z,--sizennz", shape.nnz,
                             "Entries (a quarter of a vector, or 16 in each row)")
                  ->check(size);
    auto* x = app.add_option("--dimx", shape.dimx, "Use the 5-point stencil on a grid this wide")
                  ->check(extent)
                  ->excludes(m, n, z);
    auto* y =
        app.add_option("--dimy", shape.dimy, "The grid's height (1)")->check(extent)->needs(x);
    app.add_option("--dimz", shape.dimz, "The grid's depth, for a 27-point stencil")
        ->check(extent)
        ->needs(y);
    app.add_option("--mtx", shape.file, "Read a Matrix Market file, plain or .zst")
        ->check(CLI::ExistingFile)
        ->excludes(m, n, z, x);
}

void add_operand_flags(CLI::App& app, Arguments& a) {
    add_operation(app, "--transposeA", "The operation (N)", a.operation);
    for (const auto& [flag, base] : {std::pair{"--indexbaseA", &a.base},
                                     {"--indexbaseC", &a.base_c},
                                     {"--indexbaseD", &a.base_d}})
        add_choice(app, flag, "The index base of that sparse matrix (0)", *base,
                   {{"0", rocsparse_index_base_zero}, {"1", rocsparse_index_base_one}});
    add_choice(app, "--action", "Move only indices (0), or values or a permutation too (1)",
               a.action, {{"0", rocsparse_action_symbolic}, {"1", rocsparse_action_numeric}});
    app.add_option("--gtsv_interleaved_alg", a.gtsv_alg, "The algorithm's value (0)")
        ->check(CLI::Range(0, int{rocsparse_gtsv_interleaved_alg_qr}));
    app.add_option("--threshold", a.threshold, "The largest magnitude that pruning drops (0.75)");
    app.add_option("--percentage", a.percentage, "The share of entries that it drops (50)");
    add_choice(app, "--storage", "A check expects sorted (0) or unsorted entries", a.storage,
               {{"0", rocsparse_storage_mode_sorted}, {"1", rocsparse_storage_mode_unsorted}});
    add_choice(app, "--uplo", "The triangle that a solve uses (L)", a.fill_mode,
               {{"L", rocsparse_fill_mode_lower}, {"U", rocsparse_fill_mode_upper}});
    add_choice(app, "--diag", "Its diagonal is stored (N, the default) or unit (U)", a.diag_type,
               {{"N", rocsparse_diag_type_non_unit}, {"U", rocsparse_diag_type_unit}});
    add_choice(app, "--matrix_type", "General (0), symmetric, Hermitian or triangular",
               a.matrix_type,
               {{"0", rocsparse_matrix_type_general},
                {"1", rocsparse_matrix_type_symmetric},
                {"2", rocsparse_matrix_type_hermitian},
                {"3", rocsparse_matrix_type_triangular}});
    add_choice(app, "--spmv_alg", "The value of a rocsparse_spmv_alg (0)", a.spmv_alg,
               {{"0", rocsparse_spmv_alg_default},
                {"1", rocsparse_spmv_alg_coo},
                {"2", rocsparse_spmv_alg_csr_adaptive},
                {"3", rocsparse_spmv_alg_csr_rowsplit},
                {"4", rocsparse_spmv_alg_ell},
                {"5", rocsparse_spmv_alg_coo_atomic},
                {"6", rocsparse_spmv_alg_bsr},
                {"7", rocsparse_spmv_alg_csr_lrb}});
    add_choice(app, "-r,--precision", "Single (s), double, single complex or double complex",
               a.types,
               {{"s", Precision::uniform(f32_r)},
                {"d", Precision::uniform(f64_r)},
                {"c", Precision::uniform(f32_c)},
                {"z", Precision::uniform(f64_c)}});
    const auto add_scalar = [&](const std::string& flag, const char* help, Number& scalar) {
        app.add_option_function<double>(flag, [&scalar](double re) { scalar.real(re); }, help);
        app.add_option_function<double>(
            flag + "i", [&scalar](double im) { scalar.imag(im); }, "Its imaginary part (0)");
    };
    add_scalar("--alpha", "alpha, or the cosine of a rotation (1)", a.alpha);
    add_scalar("--beta", "beta, or the sine of a rotation (0)", a.beta);
}

void add_target_flags(CLI::App& app, Arguments& a) {
    const CLI::Range side(1, INT32_MAX);
    app.add_option("--row-blockdimB", a.target_row_block_dim, "The rows of a converted block (1)")
        ->check(side);
    app.add_option("--col-blockdimB", a.target_col_block_dim, "Its columns (1)")->check(side);
    add_choice(app, "--indexbaseB", "The index base of B, or of a converted matrix (0)",
               a.target_base, {{"0", rocsparse_index_base_zero}, {"1", rocsparse_index_base_one}});
    const std::vector<std::pair<std::string, rocsparse_format>> formats{
        {"0", rocsparse_format_coo}, {"1", rocsparse_format_coo_aos}, {"2", rocsparse_format_csr},
        {"3", rocsparse_format_csc}, {"4", rocsparse_format_ell},     {"6", rocsparse_format_bsr}};
    add_choice(app, "--formatA", "The rocsparse_format to convert from (2)", a.source_format,
               formats);
    add_choice(app, "--formatB", "The one to convert to (0)", a.target_format, formats);
}

void add_block_flags(CLI::App& app, Arguments& a) {
    const CLI::Range side(i64{1}, i64{INT32_MAX});
    const auto square = [&a](i64 dim) { a.row_block_dim = a.col_block_dim = dim; };
    auto* both = app.add_option_function<i64>("--blockdim", square,
                                              "Make each entry a square block of this size (1)")
                     ->check(side);
    app.add_option("--row-blockdimA", a.row_block_dim, "The rows of a general block (1)")
        ->check(side)
        ->excludes(both);
    app.add_option("--col-blockdimA", a.col_block_dim, "Its columns (1)")
        ->check(side)
        ->excludes(both);
    add_choice(app, "--hybpart", "HYB's width is the mean (0), --ellwidth, or the longest row",
               a.partition,
               {{"0", rocsparse_hyb_partition_auto},
                {"1", rocsparse_hyb_partition_user},
                {"2", rocsparse_hyb_partition_max}});
    app.add_option("--ellwidth", a.ell_width, "The width for --hybpart 1 (0)")
        ->check(CLI::Range(0, INT32_MAX));
    add_choice(app, "--direction", "Blocks are stored by rows (0) or by columns", a.direction,
               {{"0", rocsparse_direction_row}, {"1", rocsparse_direction_column}});
}

}  // namespace

std::variant<BenchOptions, int> parse_bench_options(int argc, char** argv) {
    BenchOptions options;
    options.command.assign(argv, argv + argc);
    Arguments& a = options.arguments;
    a.timed_calls = 10;
    Shape shape;
    std::pair index_types{index32, index32};

    CLI::App app("Verifies and times one routine. Defaults are in parentheses.", "rocsparse-bench");
    app.set_version_flag("--version", "rocsparse-bench (anySPARSE) " ANYSPARSE_VERSION);
    app.footer("Routines: " + routine_names());
    app.add_option("-f,--function", options.routine, "The routine (axpyi)");
    app.add_option("-i,--iters", a.timed_calls, "How many calls to time (10)")
        ->check(CLI::Range(1, INT32_MAX));
    add_choice(app, "-v,--verify", "Whether to check the result first (1)", a.verify,
               {{"0", false}, {"1", true}});
    app.add_option("-d,--device", options.device, "The device's number (0)");
    app.add_option("--json", options.json_file,
                   "Also write the result to this file as JSON; - prints only the JSON");
    add_choice(app, "--indextype", "32 bits (s), 64 bits, or 64-bit offsets with 32-bit indices",
               index_types,
               {{"s", {index32, index32}}, {"d", {index64, index64}}, {"m", {index64, index32}}});
    add_operand_flags(app, a);
    add_dense_flags(app, a);
    add_shape_flags(app, shape);
    add_block_flags(app, a);
    add_target_flags(app, a);
    CLI11_PARSE(app, argc, argv);

    std::tie(a.offset_type, a.index_type) = index_types;
    a.systems = shape.n.value_or(default_size);
    a.nnz = shape.nnz.value_or(shape.m / 4);
    a.size = app.count("-m") > 0 ? shape.m : std::max(shape.m, a.nnz);
    if (!shape.n && a.matrix_type != rocsparse_matrix_type_general) shape.n = shape.m;
    a.matrix = matrix_of(shape);
    for (const char* flag : {"--mtx", "--dimx"})
        if (app.count(flag) > 0) options.matrix_flag = flag;
    if (std::error_code absent; std::filesystem::equivalent(options.json_file, shape.file, absent))
        throw std::invalid_argument("--json would overwrite the matrix's file");
    return options;
}

}  // namespace anysparse::clients
