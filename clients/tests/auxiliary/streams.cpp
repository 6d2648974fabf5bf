#include "tests/suite.hpp"

#include <bit>

namespace anysparse::clients {
namespace {

/// [2 0; 1 4]
DeviceCsr lower_triangle(const Handle& handle) {
    const HostMatrix matrix{2, 2, {0, 1, 3}, {0, 0, 1}, {2, 1, 4}};
    return {handle, matrix, {f64_r}, matrix_values(matrix, f64_r, 1)};
}

void a_solve_is_analysed_on_the_per_thread_stream() {
    const Handle handle;
    // The value of both hipStreamPerThread and cudaStreamPerThread.
    check(rocsparse_set_stream(handle, std::bit_cast<hipStream_t>(std::uintptr_t{2})));
    const DeviceCsr a = lower_triangle(handle);
    const DeviceArray x(handle, f64_r, Values{2, 9});
    const SpMat matrix(a);
    const DnVec vector(x);
    const double one = 1;
    for (const auto stage : {rocsparse_spsv_stage_preprocess, rocsparse_spsv_stage_compute})
        check(rocsparse_spsv(handle, op_n, &one, matrix, vector, vector, f64_r,
                             rocsparse_spsv_alg_default, stage, nullptr, nullptr));
    EXPECT_EQ(x.read(), (Values{1, 2}));
}

void a_product_with_c_as_d_is_captured() {
    const Handle handle;
    const GpuRuntime runtime(handle);
    const auto stream = runtime.create_stream();
    check(rocsparse_set_stream(handle, stream.get()));
    check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    const DeviceArray one = make_scalar(handle, f64_r, 1), zero = make_scalar(handle, f64_r, 0);
    const DeviceCsr a = lower_triangle(handle), c = lower_triangle(handle);
    const SpMat factor(a), square(c);
    std::size_t bytes = 0;
    const auto run = [&](rocsparse_spgemm_stage stage, void* buffer) {
        check(rocsparse_spgemm(handle, op_n, op_n, one, factor, factor, zero, square, square, f64_r,
                               rocsparse_spgemm_alg_default, stage, &bytes, buffer));
    };
    run(rocsparse_spgemm_stage_buffer_size, nullptr);
    const DeviceArray buffer(handle, bytes);
    run(rocsparse_spgemm_stage_nnz, buffer);
    const auto launch =
        runtime.capture(stream.get(), [&] { run(rocsparse_spgemm_stage_compute, buffer); });
    launch();
    EXPECT_EQ(c.values.read(), (Values{4, 6, 16}));
}

SUITE(streams, auxiliary) {
    suite.add(quick, "a_solve_is_analysed_on_the_per_thread_stream",
              a_solve_is_analysed_on_the_per_thread_stream);
    suite.add(quick, "a_product_with_c_as_d_is_captured", a_product_with_c_as_d_is_captured);
}

}  // namespace
}  // namespace anysparse::clients
