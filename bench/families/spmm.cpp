#include <algorithm>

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
class Sparse {
public:
    Sparse(Harness& harness, const Variant& variant) {
        const Layout& layout = variant.layout;
        const ValueAt values = random_values(variant.type, 0);
        if (layout.format == rocsparse_format_csr)
            csr = &harness.device_matrix({variant.type});
        else if (layout.format == rocsparse_format_bsr)
            other_ = std::make_unique<DeviceMatrix>(
                harness.handle, block_pattern(harness.matrix(), layout.block_size()), layout,
                CsrTypes{variant.type}, values);
        else
            other_ = std::make_unique<DeviceMatrix>(harness.handle, harness.matrix(), layout,
                                                    CsrTypes{variant.type}, values);
    }

    const DeviceCsr* csr = nullptr;

    const DeviceMatrix& other() const { return *other_; }
    i64 rows() const { return csr ? csr->rows : other_->m(); }
    i64 cols() const { return csr ? csr->cols : other_->n(); }
    std::size_t bytes() const { return csr ? csr->bytes() : other_->bytes(); }
    SpMat ours() const { return csr ? SpMat(*csr) : SpMat(*other_); }
    auto theirs() const { return csr ? cuda_matrix(*csr) : cuda_matrix(*other_); }

private:
    std::unique_ptr<DeviceMatrix> other_;
};

struct Product {
    Harness& harness;
    const Variant& variant;
    const Sparse& a;
    rocsparse_datatype type = variant.type;
    bool transposed = variant.operation != as_stored;
    DenseLayout b_layout{transposed ? a.rows() : a.cols(), variant.width, variant.order};
    DenseLayout c_layout{transposed ? a.cols() : a.rows(), variant.width, variant.order};
    DeviceArray b = harness.random_array(type, b_layout.size(), 1);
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
        return [this, descr = std::make_shared<MatDescr>(), &m = *a.csr] {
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
        return [this, &m = a.other(),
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
    const Sparse a(harness, variant);
    if (std::max(a.rows(), a.cols()) * variant.width * traits(variant.type).size > most_dense_bytes)
        return std::nullopt;
    const Product p{harness, variant, a};
    return harness.play(
        {.floor_bytes = a.bytes() + p.b.bytes() + p.c.bytes(),
         .result = p.c,
         .ours = {"default", [&] { return variant.typed ? p.typed_call() : p.generic(); }},
         .theirs = p.rivals()});
}

void add_cases() {
    constexpr auto row = rocsparse_order_row, column = rocsparse_order_column;
    constexpr auto transpose = rocsparse_operation_transpose;
    constexpr Layout csr{rocsparse_format_csr};
    constexpr auto bsr = [](i64 dim) { return Layout{rocsparse_format_bsr, dim, dim}; };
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
             {"spmm-bsr", "16x16", column, 64, f32_r, bsr(16)}})
        cases().push_back({variant.family, variant.name, Input::Kind::matrix,
                           [=](Harness& harness) { return compare(harness, variant); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
