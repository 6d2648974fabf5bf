#include "harness.hpp"

// A whole job: one attention layer of a graph network, from descriptors to its output.
namespace anysparse::bench {
namespace {

constexpr i64 features = 64;
constexpr float one = 1, zero = 0;

/// scores = queries * keys' on the graph's edges, and then output = scores * messages. Each vertex
/// has its features side by side.
struct Layer {
    Harness& harness;
    const DeviceCsr& graph = harness.device_matrix({f32_r});
    DenseLayout targets{graph.rows, features, rocsparse_order_row};
    DenseLayout sources{graph.cols, features, rocsparse_order_row};
    DenseLayout sources_transposed{features, graph.cols, rocsparse_order_column};
    DeviceArray queries = harness.random_array(f32_r, targets.size(), 1);
    DeviceArray keys = harness.random_array(f32_r, sources.size(), 2);
    DeviceArray messages = harness.random_array(f32_r, sources.size(), 3);
    DeviceArray scores{harness.handle, f32_r, graph.nnz};
    DeviceArray output{harness.handle, f32_r, targets.size()};

    /// With no analysis, which one use does not repay.
    Work ours() const {
        constexpr auto none = rocsparse_operation_none;
        const auto edges = std::make_shared<SpMat>(graph);
        check(rocsparse_spmat_set_values(*edges, scores));
        const auto dense = std::make_shared<std::array<DnMat, 4>>(
            std::array{DnMat(targets, queries), DnMat(sources_transposed, keys),
                       DnMat(sources, messages), DnMat(targets, output)});
        const auto score = [=, this](auto function, auto last) {
            check(function(harness.handle, none, none, &one, (*dense)[0], (*dense)[1], &zero,
                           *edges, f32_r, rocsparse_sddmm_alg_default, last));
        };
        const auto gather = [=, this](rocsparse_spmm_stage stage, void* buffer) {
            std::size_t bytes = 0;
            check(rocsparse_spmm(harness.handle, none, none, &one, *edges, (*dense)[2], &zero,
                                 (*dense)[3], f32_r, rocsparse_spmm_alg_default, stage, &bytes,
                                 buffer));
            return bytes;
        };
        std::size_t bytes = 0;
        score(rocsparse_sddmm_buffer_size, &bytes);
        return [=, first = harness.buffer(bytes),
                second = harness.buffer(gather(rocsparse_spmm_stage_buffer_size, nullptr))] {
            score(rocsparse_sddmm, first);
            gather(rocsparse_spmm_stage_compute, second);
        };
    }

    Work cusparse(cusparseSpMMAlg_t algorithm, bool preprocesses) const {
        constexpr auto none = CUSPARSE_OPERATION_NON_TRANSPOSE;
        const auto edges = cuda_matrix(graph);
        cusparse_check(cusparseSpMatSetValues(edges.get(), scores));
        const std::array dense{cuda_dense(targets, queries), cuda_dense(sources_transposed, keys),
                               cuda_dense(sources, messages), cuda_dense(targets, output)};
        const auto score = [=, this](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), none, none, &one, dense[0].get(),
                                    dense[1].get(), &zero, edges.get(), CUDA_R_32F,
                                    CUSPARSE_SDDMM_ALG_DEFAULT, last));
        };
        const auto gather = [=, this](auto function, auto last) {
            cusparse_check(function(harness.cusparse(), none, none, &one, edges.get(),
                                    dense[2].get(), &zero, dense[3].get(), CUDA_R_32F, algorithm,
                                    last));
        };
        std::size_t score_bytes = 0, gather_bytes = 0;
        score(cusparseSDDMM_bufferSize, &score_bytes);
        gather(cusparseSpMM_bufferSize, &gather_bytes);
        void* const first = harness.buffer(score_bytes);
        void* const second = harness.buffer(gather_bytes);
        if (preprocesses) {
            score(cusparseSDDMM_preprocess, first);
            gather(cusparseSpMM_preprocess, second);
        }
        return [=] {
            score(cusparseSDDMM, first);
            gather(cusparseSpMM, second);
        };
    }
};

std::optional<Outcome> compare(Harness& harness) {
    const Layer layer{harness};
    std::vector<Contender> theirs;
    for (const int number : {1, 2, 3})
        for (const bool preprocesses : {false, true}) {
            constexpr std::array algorithms{CUSPARSE_SPMM_CSR_ALG1, CUSPARSE_SPMM_CSR_ALG2,
                                            CUSPARSE_SPMM_CSR_ALG3};
            theirs.push_back(
                {"CSR_ALG" + std::to_string(number) + (preprocesses ? ", preprocessed" : ""),
                 [=, &layer] { return layer.cusparse(algorithms[number - 1], preprocesses); }});
        }
    // cuSPARSE may read its results even though beta is 0, so they must not hold NaN.
    const auto reset = [&] {
        check(anysparse_memcpy(harness.handle, layer.scores, layer.graph.values,
                               layer.scores.bytes()));
        check(anysparse_memcpy(harness.handle, layer.output, layer.queries, layer.output.bytes()));
    };
    return harness.play(
        {.floor_bytes = layer.graph.bytes() + 2 * (layer.queries.bytes() + layer.keys.bytes()),
         .result = layer.output,
         .ours = {"default", [&] { return layer.ours(); }},
         .theirs = theirs,
         .reset = reset,
         .includes_setup = true});
}

void add_cases() {
    cases().push_back({"jobs", "graph-layer", Input::Kind::matrix, compare});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
