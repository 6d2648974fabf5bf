#pragma once

#include "harness.hpp"

namespace anysparse::bench {

/// The vectors of y = op(A) * x, and the two libraries' generic calls for an A of any format.
struct VectorProduct {
    Harness& harness;
    rocsparse_datatype type;
    i64 rows, cols;
    rocsparse_operation operation = rocsparse_operation_none;
    bool analysed = true;  // for both libraries
    bool fixed_pattern = false;

    bool transposed = operation != rocsparse_operation_none;
    DeviceArray x = harness.random_array(type, transposed ? rows : cols, 1);
    DeviceArray y{harness.handle, type, transposed ? cols : rows};
    HostScalar alpha{type, 1}, beta{type, 0};

    Work generic(SpMat a) const {
        check(anysparse_spmat_set_fixed_pattern(a, fixed_pattern));
        const auto descriptors =
            std::make_shared<std::tuple<SpMat, DnVec, DnVec>>(std::move(a), DnVec(x), DnVec(y));
        const auto stage = [=, this](rocsparse_spmv_stage which) {
            const auto& [matrix, in, out] = *descriptors;
            std::size_t bytes = 0;
            check(rocsparse_spmv(harness.handle, operation, alpha, matrix, in, beta, out, type,
                                 rocsparse_spmv_alg_default, which, &bytes, nullptr));
        };
        stage(rocsparse_spmv_stage_buffer_size);
        if (analysed) stage(rocsparse_spmv_stage_preprocess);
        return [=] { stage(rocsparse_spmv_stage_compute); };
    }

    Work cusparse(const std::shared_ptr<cusparseSpMatDescr>& matrix,
                  cusparseSpMVAlg_t algorithm) const {
        const auto call = [=, this, in = cuda_vector(x), out = cuda_vector(y)](auto function,
                                                                               auto last) {
            cusparse_check(function(harness.cusparse(), cuda_operation(operation), alpha,
                                    matrix.get(), in.get(), beta, out.get(), cuda_type(type),
                                    algorithm, last));
        };
        std::size_t bytes = 0;
        call(cusparseSpMV_bufferSize, &bytes);
        void* const buffer = harness.buffer(bytes);
        if (analysed) call(cusparseSpMV_preprocess, buffer);
        return [=] { call(cusparseSpMV, buffer); };
    }

    std::optional<Outcome> play(std::size_t matrix_bytes, std::function<Work()> ours,
                                std::vector<Contender> theirs) const {
        return harness.play({.floor_bytes = matrix_bytes + x.bytes() + y.bytes(),
                             .result = y,
                             .ours = {"default", std::move(ours)},
                             .theirs = std::move(theirs)});
    }
};

}  // namespace anysparse::bench
