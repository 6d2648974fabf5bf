#include <numeric>

#include "common/random.hpp"
#include "common/typed.hpp"
#include "families/spmv.hpp"
#include "matrices/longest_row.hpp"

namespace anysparse::bench {
namespace {

constexpr auto as_stored = rocsparse_operation_none;
constexpr auto cuda_as_stored = CUSPARSE_OPERATION_NON_TRANSPOSE;

/// cuSPARSE's typed routines for f32 and f64, with arguments that convert to either.
void cuda_typed(rocsparse_datatype type, auto single, auto twice, const auto&... arguments) {
    cusparse_check(type == f32_r ? single(arguments...) : twice(arguments...));
}

DeviceMatrix stored(Harness& harness, const HostMatrix& pattern, Layout layout,
                    rocsparse_datatype type) {
    return {harness.handle, pattern, layout, {type}, random_values(type, 0)};
}

std::optional<Outcome> coo(Harness& harness, rocsparse_datatype type, bool analysed = true) {
    const DeviceMatrix a = stored(harness, harness.matrix(), {rocsparse_format_coo}, type);
    const VectorProduct p{harness, type, a.rows, a.cols, as_stored, analysed};
    return p.play(
        a.bytes(), [&] { return p.generic(SpMat(a)); },
        {{"COO_ALG1", [&] { return p.cusparse(cuda_matrix(a), CUSPARSE_SPMV_COO_ALG1); }},
         {"COO_ALG2", [&] { return p.cusparse(cuda_matrix(a), CUSPARSE_SPMV_COO_ALG2); }}});
}

/// For cuSPARSE the same arrays are sliced ELL with one slice. Nobody pads uneven rows like this.
std::optional<Outcome> ell(Harness& harness, rocsparse_datatype type) {
    const HostMatrix& pattern = harness.matrix();
    if (longest_row(pattern) * pattern.rows > 3 * pattern.nnz()) return std::nullopt;
    const DeviceMatrix a = stored(harness, pattern, {rocsparse_format_ell}, type);
    const DeviceArray slices(harness.handle, index32, Indices{0, a.values.size()});
    const VectorProduct p{harness, type, a.rows, a.cols};
    const auto sliced = [&] {
        return p.cusparse(cusparse_make(cusparseCreateSlicedEll, cusparseDestroySpMat, a.rows,
                                        a.cols, a.nnz, a.values.size(), a.rows, slices, a.inner,
                                        a.values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                                        CUSPARSE_INDEX_BASE_ZERO, cuda_type(type)),
                          CUSPARSE_SPMV_SELL_ALG1);
    };
    return p.play(a.inner.bytes() + a.nnz * a.values.element_size(),
                  [&] { return p.generic(SpMat(a)); }, {{"SELL_ALG1", sliced}});
}

struct Blocked {
    Harness& harness;
    rocsparse_datatype type;
    int dim;
    rocsparse_direction direction;

    DeviceMatrix a = stored(harness, block_pattern(harness.matrix(), i64{dim} * dim),
                            {rocsparse_format_bsr, dim, dim, direction}, type);
    VectorProduct p{harness, type, a.m(), a.n()};
    cusparseDirection_t cuda_direction =
        direction == rocsparse_direction_row ? CUSPARSE_DIRECTION_ROW : CUSPARSE_DIRECTION_COLUMN;
    MatDescr descr{};
    std::shared_ptr<cusparseMatDescr> cuda_descr =
        cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);

    std::optional<Outcome> whole() const {
        Work typed = [this] {
            cuda_typed(type, cusparseSbsrmv, cusparseDbsrmv, harness.cusparse(), cuda_direction,
                       cuda_as_stored, a.rows, a.cols, a.nnz, p.alpha, cuda_descr.get(), a.values,
                       a.outer, a.inner, dim, p.x, p.beta, p.y);
        };
        return p.play(
            a.bytes(), [&] { return p.generic(SpMat(a)); },
            {{"bsrmv", [&] { return typed; }},
             {"BSR_ALG1", [&] { return p.cusparse(cuda_matrix(a), CUSPARSE_SPMV_BSR_ALG1); }}});
    }

    /// With every row in the mask.
    std::optional<Outcome> masked() const {
        Indices all(a.rows);
        std::iota(all.begin(), all.end(), 0);
        const DeviceArray mask(harness.handle, index32, all);
        const int* const starts = a.outer;
        Work ours = [&] {
            check(TYPED(bsrxmv, type)(harness.handle, direction, as_stored, a.rows, a.rows, a.cols,
                                      a.nnz, p.alpha, descr, a.values, mask, starts, starts + 1,
                                      a.inner, dim, p.x, p.beta, p.y));
        };
        Work theirs = [&] {
            cuda_typed(type, cusparseSbsrxmv, cusparseDbsrxmv, harness.cusparse(), cuda_direction,
                       cuda_as_stored, a.rows, a.rows, a.cols, a.nnz, p.alpha, cuda_descr.get(),
                       a.values, mask, starts, starts + 1, a.inner, dim, p.x, p.beta, p.y);
        };
        return p.play(a.bytes(), [&] { return ours; }, {{"bsrxmv", [&] { return theirs; }}});
    }
};

std::optional<Outcome> gemvi(Harness& harness, rocsparse_datatype type,
                             rocsparse_operation operation) {
    const HostMatrix& input = harness.matrix();
    const bool transposed = operation != as_stored;
    const int m = transposed ? input.cols : input.rows, n = transposed ? input.rows : input.cols,
              nnz = input.nnz();
    const DeviceArray a = harness.random_array(type, i64{m} * n, 0),
                      values = harness.random_array(type, nnz, 1);
    const DeviceArray indices(harness.handle, index32, input.columns),
        y(harness.handle, type, input.rows);
    const HostScalar alpha(type, 1), beta(type, 0);
    Work ours = [&] {
        check(TYPED(gemvi, type)(harness.handle, operation, m, n, alpha, a, m, nnz, values, indices,
                                 beta, y, rocsparse_index_base_zero, nullptr));
    };
    const auto theirs = [&]() -> Work {
        int bytes = 0;
        cuda_typed(type, cusparseSgemvi_bufferSize, cusparseDgemvi_bufferSize, harness.cusparse(),
                   cuda_operation(operation), m, n, nnz, &bytes);
        return [&, buffer = harness.buffer(bytes)] {
            cuda_typed(type, cusparseSgemvi, cusparseDgemvi, harness.cusparse(),
                       cuda_operation(operation), m, n, alpha, a, m, nnz, values, indices, beta, y,
                       CUSPARSE_INDEX_BASE_ZERO, buffer);
        };
    };
    return harness.play({.floor_bytes = (nnz + 1) * y.bytes() + values.bytes() + indices.bytes(),
                         .result = y,
                         .ours = {"default", [&] { return ours; }},
                         .theirs = {{"gemvi", theirs}}});
}

void add_cases() {
    using enum Input::Kind;
    constexpr auto by_rows = rocsparse_direction_row, by_columns = rocsparse_direction_column;
    const auto bsr = [](const char* name, rocsparse_datatype type, int dim,
                        rocsparse_direction direction) {
        return Case{"spmv-bsr", name, matrix,
                    [=](Harness& h) { return Blocked{h, type, dim, direction}.whole(); }};
    };
    cases().insert(
        cases().end(),
        {{"spmv-coo", "f32", matrix, [](Harness& h) { return coo(h, f32_r); }},
         {"spmv-coo", "f64", matrix, [](Harness& h) { return coo(h, f64_r); }},
         {"spmv-coo", "f64-unanalysed", matrix, [](Harness& h) { return coo(h, f64_r, false); }},
         {"spmv-ell", "f32", matrix, [](Harness& h) { return ell(h, f32_r); }},
         {"spmv-ell", "f64", matrix, [](Harness& h) { return ell(h, f64_r); }},
         bsr("f32-2x2", f32_r, 2, by_rows),
         bsr("f64-3x3", f64_r, 3, by_rows),
         bsr("f32-4x4", f32_r, 4, by_columns),
         bsr("f64-8x8", f64_r, 8, by_columns),
         bsr("f32-16x16", f32_r, 16, by_rows),
         {"bsrxmv", "f64-3x3", matrix,
          [](Harness& h) { return Blocked{h, f64_r, 3, by_rows}.masked(); }},
         {"gemvi", "f32", dense_product, [](Harness& h) { return gemvi(h, f32_r, as_stored); }},
         {"gemvi", "f64", dense_product, [](Harness& h) { return gemvi(h, f64_r, as_stored); }},
         {"gemvi", "f32-transposed", dense_product,
          [](Harness& h) { return gemvi(h, f32_r, rocsparse_operation_transpose); }}});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
