#include <cuda_runtime_api.h>

#include <utility>

#include "sparse_result.hpp"

namespace anysparse::bench {
namespace {

/// C = A * A. A call does all that a new pattern needs, from the count to the values.
struct Square {
    Harness& harness;
    const DeviceCsr& a = harness.device_matrix({f64_r});
    const double one = 1, zero = 0;
    const SpMat our_a{a};
    const SparseResult c{harness.handle, f64_r, a.rows, [&](const DeviceArray& offsets) {
                             const DeviceArray buffer(harness.handle, our_buffer_size());
                             return count(unallocated(offsets), buffer);
                         }};

    SpMat unallocated(void* offsets) const {
        return SpMat(rocsparse_create_csr_descr, a.rows, a.cols, 0, offsets, nullptr, nullptr,
                     index32, index32, rocsparse_index_base_zero, f64_r);
    }

    void run(rocsparse_spgemm_stage stage, const SpMat& result, void* buffer,
             std::size_t* bytes = nullptr) const {
        check(rocsparse_spgemm(harness.handle, rocsparse_operation_none, rocsparse_operation_none,
                               &one, our_a, our_a, nullptr, nullptr, result, f64_r,
                               rocsparse_spgemm_alg_default, stage, bytes, buffer));
    }

    std::size_t our_buffer_size() const {
        std::size_t bytes = 0;
        run(rocsparse_spgemm_stage_buffer_size, unallocated(nullptr), nullptr, &bytes);
        return bytes;
    }

    i64 count(const SpMat& result, void* buffer) const {
        i64 rows = 0, cols = 0, nnz = 0;
        run(rocsparse_spgemm_stage_nnz, result, buffer);
        check(rocsparse_spmat_get_size(result, &rows, &cols, &nnz));
        return nnz;
    }

    Work ours() const {
        return [this, buffer = harness.buffer(our_buffer_size())] {
            const SpMat result = unallocated(c.offsets);
            c.require_count(count(result, buffer));
            check(rocsparse_csr_set_pointers(result, c.offsets, c.columns, c.values));
            run(rocsparse_spgemm_stage_compute, result, buffer);
        };
    }
};

/// cuSPARSE learns the size of each buffer from the step before. So each algorithm first makes a
/// product that is not timed, and the timed ones allocate nothing.
class CusparseSquare {
public:
    explicit CusparseSquare(const Square& square) : s_(square) {}

    Work prepare(cusparseSpGEMMAlg_t alg) {
        if (std::exchange(alg_, alg) != alg) {
            buffers_ = {};
            multiply();
        }
        for (const auto& buffer : buffers_)
            s_.harness.count_buffer(buffer ? buffer->bytes() : 0);
        return [this] { multiply(); };
    }

private:
    void multiply() {
        const auto descr = cusparse_make(cusparseSpGEMM_createDescr, cusparseSpGEMM_destroyDescr);
        const auto c = cusparse_make(cusparseCreateCsr, cusparseDestroySpMat, s_.a.rows, s_.a.cols,
                                     0, s_.c.offsets, nullptr, nullptr, CUSPARSE_INDEX_32I,
                                     CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
        const auto step = [&](auto function, auto... last) {
            constexpr auto plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
            cusparse_check(function(s_.harness.cusparse(), plain, plain, &s_.one, a_.get(),
                                    a_.get(), &s_.zero, c.get(), CUDA_R_64F, alg_, descr.get(),
                                    last...));
        };
        std::size_t bytes = 0, compute_bytes = 0;
        step(cusparseSpGEMM_workEstimation, &bytes, nullptr);
        step(cusparseSpGEMM_workEstimation, &bytes, buffer(0, bytes));
        if (alg_ == CUSPARSE_SPGEMM_ALG1) {
            step(cusparseSpGEMM_compute, &compute_bytes, nullptr);
        } else {
            constexpr float chunk_fraction = 0.2F;
            step(cusparseSpGEMM_estimateMemory, chunk_fraction, &bytes, nullptr, nullptr);
            step(cusparseSpGEMM_estimateMemory, chunk_fraction, &bytes, buffer(1, bytes),
                 &compute_bytes);
        }
        step(cusparseSpGEMM_compute, &compute_bytes, buffer(2, compute_bytes));

        i64 rows = 0, cols = 0, nnz = 0;
        cusparse_check(cusparseSpMatGetSize(c.get(), &rows, &cols, &nnz));
        s_.c.require_count(nnz);
        cusparse_check(cusparseCsrSetPointers(c.get(), s_.c.offsets, s_.c.columns, s_.c.values));
        step(cusparseSpGEMM_copy);
    }

    void* buffer(int which, std::size_t bytes) {
        std::optional<DeviceArray>& array = buffers_.at(which);
        if (array && bytes <= array->bytes()) return *array;
        array.reset();
        std::size_t free = 0, total = 0;
        cudaMemGetInfo(&free, &total);
        if (bytes > free / 10 * 9) throw Unsupported("the buffer is too large");
        // A null buffer would make the step a size query.
        return array.emplace(s_.harness.handle, std::max<std::size_t>(bytes, 1));
    }

    const Square& s_;
    cusparseSpGEMMAlg_t alg_ = CUSPARSE_SPGEMM_DEFAULT;
    std::shared_ptr<cusparseSpMatDescr> a_ = cuda_matrix(s_.a);
    std::array<std::optional<DeviceArray>, 3> buffers_;
};

std::optional<Outcome> compare(Harness& harness) {
    constexpr i64 most_terms = 4'000'000'000;  // for cuSPARSE
    if (!has_fit_square(harness.matrix(), most_terms)) return {};
    const Square square{harness};
    CusparseSquare cusparse(square);
    const auto theirs = [&](const char* name, cusparseSpGEMMAlg_t alg) -> Contender {
        return {name, [&cusparse, alg] { return cusparse.prepare(alg); }};
    };
    const auto play = [&](std::vector<Contender> rivals) {
        return harness.play({.floor_bytes = square.a.bytes() + square.c.bytes(),
                             .result = square.c.values,
                             .ours = {"default", [&] { return square.ours(); }},
                             .theirs = std::move(rivals)});
    };
    // The other two algorithms give up speed to save memory.
    if (auto outcome = play({theirs("ALG1", CUSPARSE_SPGEMM_ALG1)})) return outcome;
    return play({theirs("ALG2", CUSPARSE_SPGEMM_ALG2), theirs("ALG3", CUSPARSE_SPGEMM_ALG3)});
}

void add_cases() {
    cases().push_back({"spgemm", "f64", Input::Kind::matrix, compare});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
