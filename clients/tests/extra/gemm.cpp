#include "matrices/generators.hpp"
#include "tests/extra/sparse_results.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

Axis factors(const std::string& name, const std::function<HostMatrix()>& a,
             const std::function<HostMatrix()>& b) {
    return axis(&Arguments::matrix, {{name, a}}) * axis(&Arguments::matrix_b, {{name + "B", b}});
}

std::function<HostMatrix()> lengths(i64 cols, const Indices& of_rows) {
    return [=] { return from_row_lengths(cols, of_rows, cols); };
}

std::function<HostMatrix()> random(i64 rows, i64 cols, i64 length) {
    return [=] { return uniform_random(rows, cols, length, cols); };
}

/// Reverses every row, and makes every third column a repeat.
std::function<HostMatrix()> disordered(const std::function<HostMatrix()>& make) {
    return [=] {
        HostMatrix matrix = make();
        Indices& columns = matrix.columns;
        for (i64 row = 0; row < matrix.rows; ++row) {
            const i64 first = matrix.offsets[row], last = matrix.offsets[row + 1];
            std::reverse(columns.begin() + first, columns.begin() + last);
            for (i64 k = first + 2; k < last; k += 3)
                columns[k] = columns[k - 2];
        }
        return matrix;
    };
}

/// B has short rows and one that no hash table holds. A's rows are for a wave or a block.
std::function<HostMatrix()> uneven_b() {
    Indices of_rows(1000, 2);
    of_rows[0] = 3200;
    return lengths(4000, of_rows);
}

HostMatrix uneven_a() {
    Indices of_rows(24, 1);
    of_rows[5] = 70;
    of_rows[9] = 0;
    HostMatrix a = from_row_lengths(1000, of_rows, 1);
    a.columns.back() = 0;
    return a;
}

Axis uneven_product() {
    return factors("uneven", uneven_a, uneven_b());
}

Axis tiny_product() {
    return factors("tiny", random(9, 7, 3), random(7, 11, 3));
}

Axis awkward_products() {
    return factors("disordered", disordered(random(20, 30, 8)), disordered(random(30, 60, 20))) +
           factors("disorderedlong", disordered(lengths(6, {6, 2})),
                   disordered(random(6, 5000, 1500))) +
           factors("longrowofA", lengths(1300, {1300, 3}), random(1300, 9000, 4)) +
           factors("inner", lengths(300, {300}), random(300, 1, 1)) +
           factors("outer", random(40, 1, 1), lengths(40, {40})) +
           factors("windows", lengths(3, {3, 1}), random(3, 900'000, 1200)) +
           factors("farapart", random(5, 5, 2), random(5, INT32_MAX - 1, 9)) +
           factors(
               "nearlyfull", [] { return HostMatrix{4, 4, {0, 1, 2, 3, 4}, {0, 1, 2, 3}}; },
               lengths(4000, {512, 513, 1024, 1025})) +
           factors("emptyB", random(6, 6, 2), lengths(6, Indices(6))) +
           factors("L2D9x7", [] { return stencil_2d(9, 7); }, [] { return stencil_2d(9, 7); });
}

Axis squares(const std::string& name, const std::function<HostMatrix()>& make) {
    return axis(&Arguments::matrix, {{name, make}});
}

/// So many short rows that threads merge them. Among them are rows with too many entries or terms
/// for that, and a run whose entries overflow the shared memory.
Axis short_rows(i64 rows) {
    Indices of_a(rows, 2), of_b(400, 3);
    for (i64 row = 0; row < rows; row += 37)
        of_a[row] = row % 11;
    std::fill_n(of_a.begin() + 128, 128, 8);
    of_b[1] = 0;
    of_b[2] = 60;
    return factors("shortrows" + word(rows), lengths(400, of_a), lengths(5000, of_b)) *
           axis(&Arguments::null_beta, {true});
}

/// Rows that several blocks share: with few entries of A or with many, narrow or wide.
Axis heavy_rows() {
    return factors("heavy", lengths(5, {5, 0, 1}), random(5, 30'000, 4000)) +
           factors("heavywide", lengths(3000, {3000, 2}), random(3000, 700'000, 4));
}

Axis medium_products() {
    return squares("powerlaw11", [] { return rmat(11, 12000, 1); }) +
           squares("L3D12x11x10", [] { return stencil_3d(12, 11, 10, 27); }) +
           squares("L2D300x200", [] { return stencil_2d(300, 200); }) +
           squares("fem6x6x5", [] { return fem_3d(6, 6, 5, 3); }) +
           squares("rand3000", random(3000, 3000, 13)) +
           factors("filling", random(60, 2000, 100), random(2000, 2500, 120)) +
           factors("scattered", random(4, 40, 20), random(40, 100'000'000, 200));
}

Axis dropped_terms() {
    const Axis alpha = axis(&Arguments::null_alpha, {true}),
               beta = axis(&Arguments::null_beta, {true});
    return alpha + beta + alpha * beta;
}

/// The cases that every form gets.
void add_cases(Suite& suite, const std::vector<Axis>& cycled) {
    suite.add(quick, tiny_product() * (captured() + dropped_terms()), cycled);
    suite.add(pre_checkin, (empty_shapes() + awkward_products() + uneven_product()) * uniform(),
              cycled);
    suite.add(pre_checkin, uneven_product() * (special_scalars() + dropped_terms()), cycled);
}

void add_csr_cases(Suite& suite, const std::vector<Axis>& cycled) {
    add_cases(suite, cycled);
    suite.add(quick, short_rows(600), cycled);
    suite.add(pre_checkin, (medium_products() + heavy_rows()) * repeated_calls(), cycled);
    suite.add(pre_checkin, short_rows(20'000) * uniform(), cycled);
}

Axis blocks() {
    return block_dims({2, 3, 1, 5}) * directions();
}

/// An info that has been through the size query, with both terms.
MatInfo queried_info(const Handle& handle) {
    MatInfo info;
    const MatDescr descr;
    const float one = 1;
    std::size_t bytes = 0;
    check(rocsparse_scsrgemm_buffer_size(handle, op_n, op_n, 0, 0, 0, &one, descr, 0, nullptr,
                                         nullptr, descr, 0, nullptr, nullptr, &one, descr, 0,
                                         nullptr, nullptr, info, &bytes));
    return info;
}

/// Spoils the steps of a typed product. `head` gives the arguments up to the sizes.
struct SpoiltProduct : SpoiltMatrices {
    SpoiltProduct(Spoiler& spoiler, bool blocked) : SpoiltMatrices(spoiler, blocked), s(spoiler) {}

    Spoiler& s;
    const MatInfo info = queried_info(s.valid_handle);
    const AnyPointer unspoilt = Spoiler::unreadable();

    auto tail() const { return std::tuple{s.pointer("info_C", info), s.array("temp_buffer")}; }

    void size_query(auto function, auto head) const {
        std::size_t bytes = 0;
        s.each([&] {
            return call(function, head(), std::tuple{unspoilt}, pattern('A'), pattern('B'),
                        std::tuple{unspoilt}, pattern('D'),
                        std::tuple{s.pointer("info_C", info), s.pointer("buffer_size", &bytes)});
        });
    }

    void with_patterns(auto function, auto head, auto of_c) const {
        s.each([&] {
            return call(function, head(), pattern('A'), pattern('B'), pattern('D'), of_c(), tail());
        });
    }

    void with_values(auto function, auto head, auto of_c) const {
        s.each([&] {
            return call(function, head(), std::tuple{s.scalar("alpha")}, whole('A'), whole('B'),
                        std::tuple{s.scalar("beta")}, whole('D'), of_c(), tail());
        });
    }

    void all_steps(auto head, auto query, auto counter, auto compute) const {
        size_query(query, head);
        with_patterns(counter, head,
                      [&] { return std::tuple{descr('C'), array("row_ptr", 'C'), count('C')}; });
        with_values(compute, head, [&] {
            return std::tuple{descr('C'), unspoilt, array("row_ptr", 'C'), unspoilt};
        });
    }
};

void csr_bad_arguments(Spoiler& s) {
    const SpoiltProduct p(s, false);
    const auto head = [&] {
        return std::tuple{s.handle(),
                          s.choice("trans_A", op_n),
                          s.choice("trans_B", op_n),
                          s.size("m"),
                          s.size("n"),
                          s.size("k")};
    };
    p.all_steps(head, TYPED(csrgemm_buffer_size, s.type), rocsparse_csrgemm_nnz,
                TYPED(csrgemm, s.type));
    p.with_patterns(rocsparse_csrgemm_symbolic, head, [&] { return p.pattern('C'); });
    p.with_values(TYPED(csrgemm_numeric, s.type), head, [&] { return p.whole('C'); });
}

void bsr_bad_arguments(Spoiler& s) {
    const auto head = [&] {
        return std::tuple{s.handle(),
                          s.choice("dir", rocsparse_direction_row),
                          s.choice("trans_A", op_n),
                          s.choice("trans_B", op_n),
                          s.size("mb"),
                          s.size("nb"),
                          s.size("kb"),
                          s.size("block_dim")};
    };
    SpoiltProduct(s, true).all_steps(head, TYPED(bsrgemm_buffer_size, s.type),
                                     rocsparse_bsrgemm_nnzb, TYPED(bsrgemm, s.type));
}

/// A * B by the typed calls, with null for everything to do with D.
struct PlainProduct {
    const Handle& handle;
    const DeviceCsr &a, &b;
    const MatDescr descr{};
    const MatInfo info{};
    const float one = 1;
    const DeviceArray buffer{handle, buffer_size()}, offsets{handle, i32_r, a.rows + 1};

    std::size_t buffer_size() const {
        std::size_t bytes = 0;
        check(rocsparse_scsrgemm_buffer_size(handle, op_n, op_n, a.rows, b.cols, a.cols, &one,
                                             descr, a.nnz, a.offsets, a.columns, descr, b.nnz,
                                             b.offsets, b.columns, nullptr, nullptr, 0, nullptr,
                                             nullptr, info, &bytes));
        return bytes;
    }

    rocsparse_status count(rocsparse_mat_info with, rocsparse_operation operation = op_n) const {
        rocsparse_int nnz = 0;
        return rocsparse_csrgemm_nnz(handle, operation, op_n, a.rows, b.cols, a.cols, descr, a.nnz,
                                     a.offsets, a.columns, descr, b.nnz, b.offsets, b.columns,
                                     nullptr, 0, nullptr, nullptr, descr, offsets, &nnz, with,
                                     buffer);
    }

    rocsparse_status compute(rocsparse_int* columns, float* values) const {
        return rocsparse_scsrgemm(handle, op_n, op_n, a.rows, b.cols, a.cols, &one, descr, a.nnz,
                                  a.values, a.offsets, a.columns, descr, b.nnz, b.values, b.offsets,
                                  b.columns, nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr,
                                  values, offsets, columns, info, buffer);
    }
};

void repeats_add_up_and_misuse_is_refused() {
    const Handle handle;
    const DeviceCsr a = float_matrix(handle, {1, 1, {0, 1}, {0}, {2}});
    const DeviceCsr b = float_matrix(handle, {1, 4, {0, 3}, {3, 1, 3}, {3, 5, 10}});
    const PlainProduct product{handle, a, b};
    const DeviceArray columns(handle, index32, Indices(2)), values(handle, f32_r, 2);
    EXPECT_TRUE(refused(product.count(MatInfo()), rocsparse_status_invalid_pointer, "size query"));
    EXPECT_TRUE(
        refused(product.count(product.info, op_t), rocsparse_status_not_implemented, "transposed"));
    check(product.count(product.info));
    EXPECT_TRUE(refused(product.compute(nullptr, values), rocsparse_status_invalid_pointer,
                        "csr_col_ind_C"));
    EXPECT_TRUE(
        refused(product.compute(columns, nullptr), rocsparse_status_invalid_pointer, "csr_val_C"));
    check(product.compute(columns, values));
    EXPECT_EQ(columns.read_indices(), (Indices{1, 3}));
    EXPECT_EQ(values.read(), (Values{10, 26}));
}

void scratch_does_not_follow_the_terms() {
    const Handle handle;
    const DeviceCsr sparse = float_matrix(handle, uniform_random(200, 200, 1, 1));
    const DeviceCsr full = float_matrix(handle, from_row_lengths(200, Indices(200, 200), 1));
    const std::size_t bytes = PlainProduct{handle, full, full}.buffer.bytes();
    EXPECT_EQ(bytes, (PlainProduct{handle, sparse, sparse}.buffer.bytes()));
    EXPECT_LT(bytes, 4096);
}

void too_many_entries_are_refused() {
    const Handle handle;
    constexpr i64 side = 46341;  // the least whose square is past 2^31
    const DeviceCsr a = float_matrix(handle, from_row_lengths(1, Indices(side, 1), 1));
    const DeviceCsr b = float_matrix(handle, from_row_lengths(side, Indices{side}, 1));
    const PlainProduct product{handle, a, b};
    EXPECT_TRUE(
        refused(product.count(product.info), rocsparse_status_invalid_size, "2147488281 entries"));
}

SUITE(csrgemm, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite);
    add_csr_cases(suite, cycled);
    suite.add(quick, empty_shapes() + awkward_products() + heavy_rows(), cycled);
    suite.add(quick, short_rows(600) * special_scalars(), cycled);
    suite.add(quick, tiny_product() * special_scalars(), cycled);
    suite.add(quick, uneven_product() * alignments() * repeated_calls(), cycled);
    suite.add(nightly, suite.files, cycled);
    suite.add_bad_arguments(csr_bad_arguments);
    suite.add(quick, "repeats_add_up_and_misuse_is_refused", repeats_add_up_and_misuse_is_refused);
    suite.add(quick, "scratch_does_not_follow_the_terms", scratch_does_not_follow_the_terms);
    suite.add(nightly, "too_many_entries_are_refused", too_many_entries_are_refused);
}

SUITE(csrgemm_reuse, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite);
    add_csr_cases(suite, cycled);
    suite.add(quick, uneven_product(), cycled);
}

SUITE(bsrgemm, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite, typed_indices(), blocks());
    add_cases(suite, cycled);
    suite.add(quick, tiny_product() * block_dims({3}) * directions(), cycled);
    suite.add(quick, uneven_product() * block_dims({2}), cycled);
    suite.add(pre_checkin, tiny_product() * block_dims({16, 35}) * repeated_calls(), cycled);
    suite.add_bad_arguments(bsr_bad_arguments);
}

void generic_bad_arguments(Spoiler& s) {
    const SpMat input = unreadable_csr(3, 3), c = unreadable_csr(3, 3);
    const auto spoil = [&](rocsparse_spgemm_stage stage, size_t* buffer_size, void* buffer) {
        return rocsparse_spgemm(s.handle(), s.choice("trans_A", op_n), s.choice("trans_B", op_n),
                                Spoiler::unreadable(), s.pointer("A", input), s.pointer("B", input),
                                Spoiler::unreadable(), s.pointer("D", input), s.pointer("C", c),
                                s.choice("compute_type", f32_r),
                                s.choice("alg", rocsparse_spgemm_alg_default),
                                s.choice("stage", stage), buffer_size, buffer);
    };
    std::size_t bytes = 0;
    s.each([&] {
        return spoil(rocsparse_spgemm_stage_buffer_size, s.pointer("buffer_size", &bytes), nullptr);
    });
    s.each([&] { return spoil(rocsparse_spgemm_stage_nnz, nullptr, s.array("temp_buffer")); });
}

void descriptors_must_agree() {
    const Handle handle;
    const SpMat a = unreadable_csr(2, 3), b = unreadable_csr(3, 4), c = unreadable_csr(2, 4);
    const auto query = [&](const SpMat& left, const SpMat& right, float beta, const SpMat& d) {
        const float one = 1;
        std::size_t bytes = 0;
        return rocsparse_spgemm(handle, op_n, op_n, &one, left, right, &beta, d, c, f32_r,
                                rocsparse_spgemm_alg_default, rocsparse_spgemm_stage_buffer_size,
                                &bytes, nullptr);
    };
    const SpMat nothing(rocsparse_create_csr_descr, 0, 0, 0, nullptr, nullptr, nullptr, index32,
                        index32, zero_based, f32_r);
    EXPECT_EQ(query(a, b, 1, nothing), rocsparse_status_success);
    EXPECT_EQ(query(a, b, 0, c), rocsparse_status_success);
    EXPECT_TRUE(refused(query(a, b, 1, c), rocsparse_status_not_implemented, "beta"));
    EXPECT_TRUE(refused(query(b, b, 0, c), rocsparse_status_invalid_size, "A is 3 x 4"));
    EXPECT_TRUE(refused(query(a, a, 0, c), rocsparse_status_invalid_size, "B is 2 x 3"));
    EXPECT_TRUE(refused(query(a, b, 1, a), rocsparse_status_invalid_size, "D is 2 x 3"));
    EXPECT_TRUE(refused(query(a, unreadable_csr(3, 4, f64_r), 0, c),
                        rocsparse_status_not_implemented, "types of B"));
}

SUITE(spgemm_csr, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite, index_pairs());
    add_csr_cases(suite, cycled);
    suite.add(quick, (uneven_product() + short_rows(600)) * index_pairs() * uniform(), cycled);
    suite.add(quick, empty_shapes(), cycled);
    suite.add_bad_arguments(generic_bad_arguments, {f32_r});
    suite.add(quick, "descriptors_must_agree", descriptors_must_agree);
}

SUITE(spgemm_reuse_csr, extra) {
    add_csr_cases(suite, start_sparse_result(suite, index_pairs()));
}

SUITE(spgemm_bsr, extra) {
    const std::vector<Axis> cycled = start_sparse_result(suite, index_pairs(), blocks());
    add_cases(suite, cycled);
    suite.add(quick, tiny_product() * block_dims({2}) * index_pairs() * uniform(), cycled);
}

SUITE(spgemm_reuse_bsr, extra) {
    add_cases(suite, start_sparse_result(suite, index_pairs(), blocks()));
}

}  // namespace
}  // namespace anysparse::clients
