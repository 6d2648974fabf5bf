#include "dominant_values.hpp"
#include "harness.hpp"
#include "matrices/longest_row.hpp"
#include "matrices/triangles.hpp"

#include <algorithm>
#include <utility>

namespace anysparse::bench {
namespace {

constexpr auto plain = rocsparse_operation_none;

struct Variant {
    const char* family;
    const char* name;
    rocsparse_datatype type;
    rocsparse_operation operation = plain;
    i64 columns = 1;
    rocsparse_order order = rocsparse_order_column;
    i64 block_dim = 1;
};

/// The input's lower triangle with a full diagonal. Cases of one input follow each other.
const HostMatrix& lower_triangle(Harness& harness) {
    static const Input* made_for = nullptr;
    static HostMatrix lower;
    if (made_for != &harness.input()) lower = with_diagonal(harness.matrix(), true);
    made_for = &harness.input();
    return lower;
}

struct System {
    Harness& harness;
    const Variant& variant;
    i64 block_dim = variant.block_dim;
    rocsparse_datatype type = variant.type;
    const HostMatrix& pattern = lower_triangle(harness);
    i64 rows = pattern.rows, nnz = pattern.nnz();
    DeviceArray offsets{harness.handle, index32, pattern.offsets};
    DeviceArray columns{harness.handle, index32, pattern.columns};
    DeviceArray values = dominant_values(harness.handle, pattern, type, block_dim);
    DenseLayout layout{rows * block_dim, variant.columns, variant.order};
    DeviceArray b = harness.random_array(type, layout.size(), 1);
    DeviceArray x{harness.handle, type, layout.size()};
    HostScalar alpha{type, 1};

    std::optional<Outcome> play(Contender ours, std::vector<Contender> theirs) const {
        return harness.play(
            {.floor_bytes = offsets.bytes() + columns.bytes() + values.bytes() + 2 * b.bytes(),
             .result = x,
             .ours = std::move(ours),
             .theirs = std::move(theirs)});
    }

    auto our_matrix() const {
        return std::make_shared<SpMat>(rocsparse_create_csr_descr, rows, rows, nnz, offsets,
                                       columns, values, index32, index32, rocsparse_index_base_zero,
                                       type);
    }

    auto their_matrix() const {
        auto matrix = cusparse_make(cusparseCreateCsr, cusparseDestroySpMat, rows, rows, nnz,
                                    offsets, columns, values, CUSPARSE_INDEX_32I,
                                    CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, cuda_type(type));
        cusparseFillMode_t fill = CUSPARSE_FILL_MODE_LOWER;
        cusparse_check(
            cusparseSpMatSetAttribute(matrix.get(), CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
        return matrix;
    }

    /// Goes through stages 1 and 2, and returns the third.
    template <class Stage>
    Work our_stages(const auto& call) const {
        std::size_t bytes = 0;
        check(call(Stage(1), &bytes, nullptr));
        void* const buffer = harness.buffer(bytes);
        check(call(Stage(2), &bytes, buffer));
        return [=] { check(call(Stage(3), nullptr, buffer)); };
    }

    Work their_stages(const auto& call, auto size, auto analyse, auto solve) const {
        std::size_t bytes = 0;
        cusparse_check(call(size, &bytes));
        cusparse_check(call(analyse, harness.buffer(bytes)));
        return [=] { cusparse_check(call(solve)); };
    }

    Work our_spsv() const {
        return our_stages<rocsparse_spsv_stage>(
            [this, a = our_matrix(), in = std::make_shared<DnVec>(b),
             out = std::make_shared<DnVec>(x)](auto stage, std::size_t* bytes, void* buffer) {
                return rocsparse_spsv(harness.handle, variant.operation, alpha, *a, *in, *out, type,
                                      rocsparse_spsv_alg_default, stage, bytes, buffer);
            });
    }

    Work their_spsv() const {
        const auto call = [this, a = their_matrix(), in = cuda_vector(b), out = cuda_vector(x),
                           descr =
                               cusparse_make(cusparseSpSV_createDescr, cusparseSpSV_destroyDescr)](
                              auto function, auto... last) {
            return function(harness.cusparse(), cuda_operation(variant.operation), alpha, a.get(),
                            in.get(), out.get(), cuda_type(type), CUSPARSE_SPSV_ALG_DEFAULT,
                            descr.get(), last...);
        };
        return their_stages(call, cusparseSpSV_bufferSize, cusparseSpSV_analysis,
                            cusparseSpSV_solve);
    }

    Work our_spsm() const {
        return our_stages<rocsparse_spsm_stage>(
            [this, a = our_matrix(), in = std::make_shared<DnMat>(layout, b),
             out = std::make_shared<DnMat>(layout, x)](auto stage, std::size_t* bytes,
                                                       void* buffer) {
                return rocsparse_spsm(harness.handle, variant.operation, plain, alpha, *a, *in,
                                      *out, type, rocsparse_spsm_alg_default, stage, bytes, buffer);
            });
    }

    Work their_spsm() const {
        const auto call =
            [this, a = their_matrix(), in = cuda_dense(layout, b), out = cuda_dense(layout, x),
             descr = cusparse_make(cusparseSpSM_createDescr, cusparseSpSM_destroyDescr)](
                auto function, auto... last) {
                return function(harness.cusparse(), cuda_operation(variant.operation),
                                cuda_operation(plain), alpha, a.get(), in.get(), out.get(),
                                cuda_type(type), CUSPARSE_SPSM_ALG_DEFAULT, descr.get(), last...);
            };
        return their_stages(call, cusparseSpSM_bufferSize, cusparseSpSM_analysis,
                            cusparseSpSM_solve);
    }

    Work our_bsrsv() const {
        constexpr auto by_rows = rocsparse_direction_row;
        constexpr auto policy = rocsparse_solve_policy_auto;
        const auto descr = std::make_shared<MatDescr>();
        const auto info = std::make_shared<MatInfo>();
        const auto prepare = [&](auto function, auto... last) {
            check(function(harness.handle, by_rows, plain, rows, nnz, *descr, values, offsets,
                           columns, block_dim, *info, last...));
        };
        std::size_t bytes = 0;
        prepare(rocsparse_dbsrsv_buffer_size, &bytes);
        void* const buffer = harness.buffer(bytes);
        prepare(rocsparse_dbsrsv_analysis, rocsparse_analysis_policy_force, policy, buffer);
        return [=, this] {
            check(rocsparse_dbsrsv_solve(harness.handle, by_rows, plain, rows, nnz, alpha, *descr,
                                         values, offsets, columns, block_dim, *info, b, x, policy,
                                         buffer));
        };
    }

    Work their_bsrsv(cusparseSolvePolicy_t policy) const {
        constexpr auto by_rows = CUSPARSE_DIRECTION_ROW;
        const auto descr = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);
        const auto info = cusparse_make(cusparseCreateBsrsv2Info, cusparseDestroyBsrsv2Info);
        const auto prepare = [&](auto function, auto... last) {
            cusparse_check(function(harness.cusparse(), by_rows, cuda_operation(plain), rows, nnz,
                                    descr.get(), values, offsets, columns, block_dim, info.get(),
                                    last...));
        };
        int bytes = 0;
        prepare(cusparseDbsrsv2_bufferSize, &bytes);
        void* const buffer = harness.buffer(bytes);
        prepare(cusparseDbsrsv2_analysis, policy, buffer);
        return [=, this] {
            cusparse_check(cusparseDbsrsv2_solve(
                harness.cusparse(), by_rows, cuda_operation(plain), rows, nnz, alpha, descr.get(),
                values, offsets, columns, block_dim, info.get(), b, x, policy, buffer));
        };
    }
};

std::optional<Outcome> compare(Harness& harness, const Variant& variant) {
    // With BSR each entry becomes a block, so the largest inputs are left out.
    constexpr i64 most_blocks = 5'000'000;
    const HostMatrix& input = harness.matrix();
    const bool blocked = variant.block_dim > 1, one = variant.columns == 1;
    if (input.rows != input.cols || (blocked && input.nnz() > most_blocks)) return {};
    // With such rows cuSPARSE takes tens to hundreds of times longer, which would swamp the means.
    if (longest_row(input) > std::max<i64>(input.cols / 4, 20'000)) return {};
    const System s{harness, variant};
    if (!blocked)
        return s.play({"default", [&] { return one ? s.our_spsv() : s.our_spsm(); }},
                      {{"DEFAULT", [&] { return one ? s.their_spsv() : s.their_spsm(); }}});
    return s.play({"default", [&] { return s.our_bsrsv(); }},
                  {{"USE_LEVEL", [&] { return s.their_bsrsv(CUSPARSE_SOLVE_POLICY_USE_LEVEL); }},
                   {"NO_LEVEL", [&] { return s.their_bsrsv(CUSPARSE_SOLVE_POLICY_NO_LEVEL); }}});
}

void add_cases() {
    for (const Variant& variant : std::initializer_list<Variant>{
             {"spsv", "f64", f64_r},
             {"spsv", "c64", f64_c},
             {"spsv", "f32-transposed", f32_r, rocsparse_operation_transpose},
             {"spsm", "f64-4-columns", f64_r, plain, 4},
             {"spsm", "f32-32-by-rows", f32_r, plain, 32, rocsparse_order_row},
             {.family = "bsrsv", .name = "f64-3x3", .type = f64_r, .block_dim = 3}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
