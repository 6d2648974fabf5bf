#include <algorithm>

#include "blocked_ell.hpp"
#include "common/random.hpp"
#include "common/typed.hpp"
#include "harness.hpp"

namespace anysparse::bench {
namespace {

constexpr auto as_stored = rocsparse_operation_none;

struct Variant {
    const char* family;
    const char* name;
    rocsparse_order order;
    i64 width = 64;
    rocsparse_datatype type = f32_r;
    Layout layout{rocsparse_format_csr};
    rocsparse_operation operation = as_stored;
    bool typed = false;  // Xcsrmm, not rocsparse_spmm
};

/// The input in the variant's format.
struct Sparse {
    i64 rows, cols;
    std::size_t bytes;
    std::function<SpMat()> ours;
    std::function<std::shared_ptr<cusparseSpMatDescr>()> theirs;
    const DeviceMatrix* stored = nullptr;  // of COO and BSR
};

/// Nothing for blocked ELL with uneven rows, which nobody would pad.
std::optional<Sparse> stored(Harness& harness, const Variant& variant) {
    const Layout& layout = variant.layout;
    if (layout.format == rocsparse_format_csr) {
        const DeviceCsr* a = &harness.device_matrix({variant.type});
        return Sparse{a->rows, a->cols, a->bytes(), [=] { return SpMat(*a); },
                      [=] { return cuda_matrix(*a); }};
    }
    const auto store = [&](const HostMatrix& pattern) {
        const auto a =
            std::make_shared<DeviceMatrix>(harness.handle, pattern, layout, CsrTypes{variant.type},
                                           random_values(variant.type, 0));
        return Sparse{
            a->m(), a->n(), a->bytes(), [=] { return SpMat(*a); }, [=] { return cuda_matrix(*a); },
            a.get()};
    };
    if (layout.format == rocsparse_format_coo) return store(harness.matrix());
    const HostMatrix blocks = block_pattern(harness.matrix(), layout.block_size());
    if (layout.format == rocsparse_format_bsr) return store(blocks);
    if (longest_row(blocks) * blocks.rows > 3 * blocks.nnz()) return {};
    const auto a =
        std::make_shared<BlockedEll>(harness.handle, blocks, layout.row_block_dim, variant.type);
    return Sparse{a->rows, a->cols, a->bytes(), [=] { return a->ours(); },
                  [=] { return a->theirs(); }};
}

struct Product {
    Harness& harness;
    const Variant& variant;
    const Sparse& a;
    rocsparse_datatype type = variant.type == f16_r ? f32_r : variant.type;  // of C
    bool transposed = variant.operation != as_stored;
    DenseLayout b_layout{transposed ? a.rows : a.cols, variant.width, variant.order};
    DenseLayout c_layout{transposed ? a.cols : a.rows, variant.width, variant.order};
    DeviceArray b = variant.layout.format == rocsparse_format_bell
                        ? harness.periodic_array(variant.type, b_layout.size(), 65'521,
                                                 BlockedEll::exact_values(variant.type, 1))
                        : harness.random_array(type, b_layout.size(), 1);
    DeviceArray c{harness.handle, type, c_layout.size()};
    HostScalar alpha{type, 1}, beta{type, 0};

    Work generic() const {
        const auto descriptors = std::make_shared<std::tuple<SpMat, DnMat, DnMat>>(
            a.ours(), DnMat(b_layout, b), DnMat(c_layout, c));
        const auto stage = [=, this](rocsparse_spmm_stage which, void* buffer) {
            const auto& [matrix, in, out] = *descriptors;
            std::size_t bytes = 0;
            check(rocsparse_spmm(harness.handle, variant.operation, as_stored, alpha, matrix, in,
                                 beta, out, type, rocsparse_spmm_alg_default, which, &bytes,
                                 buffer));
            return bytes;
        };
        void* const buffer = harness.buffer(stage(rocsparse_spmm_stage_buffer_size, nullptr));
        stage(rocsparse_spmm_stage_preprocess, buffer);
        return [=] { stage(rocsparse_spmm_stage_compute, buffer); };
    }

    Work typed_call() const {
        return [this, descr = std::make_shared<MatDescr>(), &m = harness.device_matrix({type})] {
            check(TYPED(csrmm, type)(harness.handle, variant.operation, as_stored, m.rows,
                                     variant.width, m.cols, m.nnz, alpha, *descr, m.values,
                                     m.offsets, m.columns, b, b_layout.ld(), beta, c,
                                     c_layout.ld()));
        };
    }

    Contender cusparse(const char* name, cusparseSpMMAlg_t algorithm) const {
        const auto prepare = [=, this]() -> Work {
            const auto call = [=, this, matrix = a.theirs(), in = cuda_dense(b_layout, b),
                               out = cuda_dense(c_layout, c)](auto function, auto last) {
                cusparse_check(function(harness.cusparse(), cuda_operation(variant.operation),
                                        CUSPARSE_OPERATION_NON_TRANSPOSE, alpha, matrix.get(),
                                        in.get(), beta, out.get(), cuda_type(type), algorithm,
                                        last));
            };
            std::size_t bytes = 0;
            call(cusparseSpMM_bufferSize, &bytes);
            void* const buffer = harness.buffer(bytes);
            call(cusparseSpMM_preprocess, buffer);
            return [=] { call(cusparseSpMM, buffer); };
        };
        return {name, prepare};
    }

    Work cusparse_bsrmm() const {
        return [this, &m = *a.stored,
                descr = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr)] {
            cusparse_check(cusparseSbsrmm(harness.cusparse(), CUSPARSE_DIRECTION_ROW,
                                          cuda_operation(as_stored), cuda_operation(as_stored),
                                          m.rows, variant.width, m.cols, m.nnz, alpha, descr.get(),
                                          m.values, m.outer, m.inner, m.layout.row_block_dim, b,
                                          b_layout.ld(), beta, c, c_layout.ld()));
        };
    }

    std::vector<Contender> rivals() const {
        if (variant.layout.format == rocsparse_format_bsr)
            return {cusparse("BSR_ALG1", CUSPARSE_SPMM_BSR_ALG1),
                    {"bsrmm", [this] { return cusparse_bsrmm(); }}};
        if (variant.layout.format == rocsparse_format_bell)
            return {cusparse("BLOCKED_ELL_ALG1", CUSPARSE_SPMM_BLOCKED_ELL_ALG1)};
        if (variant.layout.format == rocsparse_format_coo)
            return {cusparse("COO_ALG1", CUSPARSE_SPMM_COO_ALG1),
                    cusparse("COO_ALG2", CUSPARSE_SPMM_COO_ALG2),
                    cusparse("COO_ALG3", CUSPARSE_SPMM_COO_ALG3),
                    cusparse("COO_ALG4", CUSPARSE_SPMM_COO_ALG4)};
        std::vector all{cusparse("CSR_ALG1", CUSPARSE_SPMM_CSR_ALG1),
                        cusparse("CSR_ALG2", CUSPARSE_SPMM_CSR_ALG2)};
        if (!transposed) all.push_back(cusparse("CSR_ALG3", CUSPARSE_SPMM_CSR_ALG3));
        return all;
    }
};

std::optional<Outcome> compare(Harness& harness, const Variant& variant) {
    constexpr std::size_t most_dense_bytes = std::size_t{3} << 30;
    const std::optional<Sparse> a = stored(harness, variant);
    if (!a ||
        std::max(a->rows, a->cols) * variant.width * traits(variant.type).size > most_dense_bytes)
        return std::nullopt;
    const Product p{harness, variant, *a};
    return harness.play(
        {.floor_bytes = a->bytes + p.b.bytes() + p.c.bytes(),
         .result = p.c,
         .ours = {"default", [&] { return variant.typed ? p.typed_call() : p.generic(); }},
         .theirs = p.rivals()});
}

void add_cases() {
    constexpr auto row = rocsparse_order_row, column = rocsparse_order_column;
    constexpr auto transpose = rocsparse_operation_transpose;
    constexpr Layout csr{rocsparse_format_csr};
    constexpr auto bsr = [](i64 dim) { return Layout{rocsparse_format_bsr, dim, dim}; };
    constexpr auto bell = [](i64 dim) { return Layout{rocsparse_format_bell, dim, dim}; };
    for (const Variant& variant : std::initializer_list<Variant>{
             {"spmm-row", "f32-64", row},
             {"spmm-row", "f32-4", row, 4},
             {"spmm-row", "f32-33", row, 33},
             {"spmm-row", "f32-256", row, 256},
             {"spmm-row", "f64-16", row, 16, f64_r},
             {"spmm-column", "f32-64", column},
             {"spmm-column", "f32-4", column, 4},
             {"spmm-column", "f64-16-typed", column, 16, f64_r, csr, as_stored, true},
             {"spmm-more", "row-transposed", row, 64, f32_r, csr, transpose},
             {"spmm-more", "column-transposed", column, 16, f32_r, csr, transpose},
             {"spmm-more", "row-coo", row, 64, f32_r, {rocsparse_format_coo}},
             {"spmm-bsr", "3x3", column, 64, f32_r, bsr(3)},
             {"spmm-bsr", "16x16", column, 64, f32_r, bsr(16)},
             {"spmm-bell", "f32-16x16", column, 64, f32_r, bell(16)},
             {"spmm-bell", "f64-16x16", column, 64, f64_r, bell(16)},
             {"spmm-bell", "f16-32x32", column, 128, f16_r, bell(32)}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
