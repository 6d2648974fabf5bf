#include "start_up.hpp"

#include <cuda_runtime_api.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <system_error>

#include "common/descriptors.hpp"
#include "cusparse.hpp"
#include "matrices/generators.hpp"
#include "stopwatch.hpp"

namespace anysparse::bench {
namespace {

constexpr double one = 1, zero = 0;

void cuda_check(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
}

/// The memory lasts until the process ends.
template <class T>
void* upload(const std::vector<T>& values) {
    void* memory = nullptr;
    cuda_check(cudaMalloc(&memory, values.size() * sizeof(T)));
    cuda_check(cudaMemcpy(memory, values.data(), values.size() * sizeof(T), cudaMemcpyDefault));
    return memory;
}

/// Seconds.
struct Times {
    double first_result, call;
};

/// y = A * x with ones for values, put on the device by neither library. That makes the context.
struct Product {
    const HostMatrix a = stencil_2d(100, 100);
    void* offsets = upload(std::vector<int>(a.offsets.begin(), a.offsets.end()));
    void* columns = upload(std::vector<int>(a.columns.begin(), a.columns.end()));
    void* values = upload(std::vector<double>(a.nnz(), 1));
    void* x = upload(std::vector<double>(a.cols, 1));
    void* y = upload(std::vector<double>(a.rows));
    void* buffer = upload(std::vector<std::byte>(1 << 20));

    /// Makes the first call, which ends the time on `started`, and then many more.
    Times finish(const Stopwatch& started, auto call) const {
        call();
        cuda_check(cudaDeviceSynchronize());
        Times times{started.seconds(), INFINITY};
        check_result();
        // Few enough calls at a time that the queue never fills, so the host does not wait.
        constexpr int batches = 50, calls = 100;
        for (int batch = 0; batch < batches; ++batch) {
            const Stopwatch queuing;
            for (int i = 0; i < calls; ++i)
                call();
            times.call = std::min(times.call, queuing.seconds() / calls);
            cuda_check(cudaDeviceSynchronize());
        }
        return times;
    }

    void check_result() const {
        std::vector<double> found(a.rows);
        cuda_check(cudaMemcpy(found.data(), y, a.rows * sizeof(double), cudaMemcpyDefault));
        for (i64 row = 0; row < a.rows; ++row)
            if (found[row] != a.offsets[row + 1] - a.offsets[row])
                throw std::runtime_error("the first product is wrong");
    }
};

Times time_ours(const Product& p, bool analysed) {
    const Stopwatch started;
    const Handle handle;
    const SpMat a(rocsparse_create_csr_descr, p.a.rows, p.a.cols, p.a.nnz(), p.offsets, p.columns,
                  p.values, index32, index32, rocsparse_index_base_zero, f64_r);
    const DnVec x(p.a.cols, p.x, f64_r), y(p.a.rows, p.y, f64_r);
    std::size_t bytes = 0;
    const auto run = [&](rocsparse_spmv_stage stage) {
        check(rocsparse_spmv(handle, rocsparse_operation_none, &one, a, x, &zero, y, f64_r,
                             rocsparse_spmv_alg_default, stage, &bytes, p.buffer));
    };
    run(rocsparse_spmv_stage_buffer_size);
    if (analysed) run(rocsparse_spmv_stage_preprocess);
    return p.finish(started, [&] { run(rocsparse_spmv_stage_compute); });
}

Times time_cusparse(const Product& p, bool analysed) {
    const Stopwatch started;
    const auto handle = cusparse_make(cusparseCreate, cusparseDestroy);
    const auto a = cusparse_make(cusparseCreateCsr, cusparseDestroySpMat, p.a.rows, p.a.cols,
                                 p.a.nnz(), p.offsets, p.columns, p.values, CUSPARSE_INDEX_32I,
                                 CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, CUDA_R_64F);
    const auto vector = [](i64 size, void* values) {
        return cusparse_make(cusparseCreateDnVec, cusparseDestroyDnVec, size, values, CUDA_R_64F);
    };
    const auto x = vector(p.a.cols, p.x), y = vector(p.a.rows, p.y);
    const auto run = [&](auto function, auto last) {
        cusparse_check(function(handle.get(), CUSPARSE_OPERATION_NON_TRANSPOSE, &one, a.get(),
                                x.get(), &zero, y.get(), CUDA_R_64F, CUSPARSE_SPMV_ALG_DEFAULT,
                                last));
    };
    std::size_t bytes = 0;
    run(cusparseSpMV_bufferSize, &bytes);
    if (analysed) run(cusparseSpMV_preprocess, p.buffer);
    return p.finish(started, [&] { run(cusparseSpMV, p.buffer); });
}

using Measure = Times (*)(const Product&, bool analysed);

Times in_fresh_process(Measure measure, bool analysed) {
    void* const shared =
        mmap(nullptr, sizeof(Times), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const pid_t child = shared == MAP_FAILED ? -1 : fork();
    if (child < 0) throw std::system_error(errno, std::generic_category(), "no new process");
    if (child == 0) {
        try {
            *static_cast<Times*>(shared) = measure(Product{}, analysed);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s\n", error.what());
            _exit(1);
        }
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    const Times times = *static_cast<Times*>(shared);
    munmap(shared, sizeof(Times));
    if (status != 0) throw std::runtime_error("a timed process failed");
    return times;
}

Times medians(Measure measure, bool analysed, int processes) {
    std::vector<Times> all(processes);
    std::ranges::generate(all, [&] { return in_fresh_process(measure, analysed); });
    const auto median = [&](double Times::* member) {
        std::ranges::sort(all, {}, member);
        return all[processes / 2].*member;
    };
    return {median(&Times::first_result), median(&Times::call)};
}

void print_row(const char* what, bool analysed, double ours, double theirs) {
    std::printf("| %s, %s | %.1f | %.1f | %.2f |\n", what, analysed ? "analysed" : "no analysis",
                ours * 1e6, theirs * 1e6, theirs / ours);
    std::fflush(stdout);
}

}  // namespace

void compare_start_up(int processes) {
    std::puts("| SpMV, f64, 50,000 entries; us | Ours | cuSPARSE | Speed-up |\n|---|--:|--:|--:|");
    // These bring both libraries' files into the page cache.
    for (const Measure measure : {time_ours, time_cusparse})
        in_fresh_process(measure, true);
    for (const bool analysed : {true, false}) {
        const Times ours = medians(time_ours, analysed, processes);
        const Times theirs = medians(time_cusparse, analysed, processes);
        print_row("Handle to first result", analysed, ours.first_result, theirs.first_result);
        print_row("Host's time for a call", analysed, ours.call, theirs.call);
    }
}

}  // namespace anysparse::bench
