#include "harness.hpp"

namespace anysparse::bench {
namespace {

/// A CSR matrix, a dense one of its shape, and the arrays for a second CSR matrix.
struct Conversion {
    Harness& harness;
    rocsparse_datatype type;
    rocsparse_order order;
    const DeviceCsr& a = harness.device_matrix({type});
    DenseLayout layout{a.rows, a.cols, order};
    DeviceArray dense{harness.handle, type, layout.size()};

    Work our_to_dense(const DeviceCsr& sparse, const DeviceArray& result) const {
        const auto from = std::make_shared<SpMat>(sparse);
        const auto to = std::make_shared<DnMat>(layout, result);
        const auto step = [=, this](std::size_t* bytes, void* buffer) {
            check(rocsparse_sparse_to_dense(harness.handle, *from, *to,
                                            rocsparse_sparse_to_dense_alg_default, bytes, buffer));
        };
        std::size_t bytes = 0;
        step(&bytes, nullptr);
        return [=, buffer = harness.buffer(bytes)] { step(nullptr, buffer); };
    }

    Work their_to_dense() const {
        const auto call = [this, from = cuda_matrix(a),
                           to = cuda_dense(layout, dense)](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), from.get(), to.get(),
                                    CUSPARSE_SPARSETODENSE_ALG_DEFAULT, last));
        };
        std::size_t bytes = 0;
        call(cusparseSparseToDense_bufferSize, &bytes);
        return [=, buffer = harness.buffer(bytes)] { call(cusparseSparseToDense, buffer); };
    }

    /// A call is the count and then the copy, since new values need both.
    Work our_to_sparse(const DeviceCsr& result) const {
        const auto from = std::make_shared<DnMat>(layout, dense);
        const auto to = std::make_shared<SpMat>(result);
        const auto step = [=, this](std::size_t* bytes, void* buffer) {
            check(rocsparse_dense_to_sparse(harness.handle, *from, *to,
                                            rocsparse_dense_to_sparse_alg_default, bytes, buffer));
        };
        std::size_t bytes = 0;
        step(&bytes, nullptr);
        return [=, buffer = harness.buffer(bytes)]() mutable {
            step(nullptr, buffer);
            step(&bytes, buffer);
        };
    }

    Work their_to_sparse(const DeviceCsr& result) const {
        const auto to =
            cusparse_make(cusparseCreateCsr, cusparseDestroySpMat, a.rows, a.cols, 0,
                          result.offsets, nullptr, nullptr, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                          CUSPARSE_INDEX_BASE_ZERO, cuda_type(type));
        const auto call = [this, to, from = cuda_dense(layout, dense)](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), from.get(), to.get(),
                                    CUSPARSE_DENSETOSPARSE_ALG_DEFAULT, last));
        };
        std::size_t bytes = 0;
        call(cusparseDenseToSparse_bufferSize, &bytes);
        return [=, &result, buffer = harness.buffer(bytes)] {
            call(cusparseDenseToSparse_analysis, buffer);
            cusparse_check(
                cusparseCsrSetPointers(to.get(), result.offsets, result.columns, result.values));
            call(cusparseDenseToSparse_convert, buffer);
        };
    }
};

std::optional<Outcome> to_dense(const Conversion& c) {
    return c.harness.play({.floor_bytes = c.a.bytes() + c.dense.bytes(),
                           .result = c.dense,
                           .ours = {"default", [&] { return c.our_to_dense(c.a, c.dense); }},
                           .theirs = {{"DEFAULT", [&] { return c.their_to_dense(); }}}});
}

std::optional<Outcome> to_sparse(const Conversion& c) {
    c.our_to_dense(c.a, c.dense)();
    const DeviceCsr result(c.harness.handle, c.harness.matrix(), {c.type}, [](i64) { return 0; });
    // cuSPARSE does not sort the columns of a row, so the results are compared as dense again.
    const DeviceArray again(c.harness.handle, c.type, c.layout.size());
    return c.harness.play({.floor_bytes = c.a.bytes() + c.dense.bytes(),
                           .result = again,
                           .ours = {"default", [&] { return c.our_to_sparse(result); }},
                           .theirs = {{"DEFAULT", [&] { return c.their_to_sparse(result); }}},
                           .normalise = [&] { c.our_to_dense(result, again)(); }});
}

void add_cases() {
    for (const auto& [name, compare] : {std::pair{"to-csr", &to_sparse}, {"from-csr", &to_dense}})
        for (const auto& [side, order] :
             {std::pair{"-f32-row", rocsparse_order_row}, {"-f32-col", rocsparse_order_column}})
            cases().push_back(
                {"dense", std::string(name) + side, Input::Kind::fits_dense,
                 [compare, order](Harness& harness) { return compare({harness, f32_r, order}); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
