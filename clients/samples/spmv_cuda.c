// Counts the walks on a small graph, with memory, a stream and a graph from CUDA: two products are
// captured once and replayed.
//
//     nvcc spmv_cuda.c -lrocsparse

#include <cuda_runtime_api.h>
#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>
#include <stdio.h>
#include <stdlib.h>

// The adjacency matrix whose powers hold the Fibonacci numbers.
enum { rows = 2, nnz = 3, replays = 10 };
static const rocsparse_int offsets[] = {0, 2, 3}, columns[] = {0, 1, 0};
static const double values[] = {1, 1, 1};

static void stop_if(int failed, const char* cause) {
    if (!failed) return;
    fprintf(stderr, "%s\n", cause);
    exit(EXIT_FAILURE);
}

static void cuda(cudaError_t error) {
    stop_if(error != cudaSuccess, cudaGetErrorString(error));
}

static void check(rocsparse_status status) {
    stop_if(status != rocsparse_status_success, anysparse_get_last_error());
}

static void* upload(const void* array, size_t bytes, cudaStream_t stream) {
    void* copy;
    cuda(cudaMallocAsync(&copy, bytes, stream));
    cuda(cudaMemcpyAsync(copy, array, bytes, cudaMemcpyHostToDevice, stream));
    return copy;
}

int main(void) {
    // The handle shares the CUDA runtime's context, and takes a CUDA stream in place of a HIP one.
    cudaStream_t stream;
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    cuda(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    check(anysparse_create_handle(&handle, "cuda"));
    check(rocsparse_set_stream(handle, (hipStream_t)stream));
    check(rocsparse_create_mat_descr(&descr));

    double walks[rows] = {1, 0};
    rocsparse_int* device_offsets = upload(offsets, sizeof offsets, stream);
    rocsparse_int* device_columns = upload(columns, sizeof columns, stream);
    double* device_values = upload(values, sizeof values, stream);
    double* vectors[] = {upload(walks, sizeof walks, stream), upload(walks, sizeof walks, stream)};

    const double one = 1, zero = 0;
    cudaGraph_t graph;
    cuda(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    for (int from = 0; from < 2; ++from)
        check(rocsparse_dcsrmv(handle, rocsparse_operation_none, rows, rows, nnz, &one, descr,
                               device_values, device_offsets, device_columns, nullptr,
                               vectors[from], &zero, vectors[1 - from]));
    cuda(cudaStreamEndCapture(stream, &graph));

    cudaGraphExec_t two_products;
    cuda(cudaGraphInstantiate(&two_products, graph, 0));
    for (int i = 0; i < replays; ++i)
        cuda(cudaGraphLaunch(two_products, stream));
    cuda(cudaMemcpyAsync(walks, vectors[0], sizeof walks, cudaMemcpyDeviceToHost, stream));

    void* arrays[] = {device_offsets, device_columns, device_values, vectors[0], vectors[1]};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; ++i)
        cuda(cudaFreeAsync(arrays[i], stream));
    cuda(cudaStreamSynchronize(stream));
    printf("Walks of %d steps to vertex 0: %g and %g\n", 2 * replays, walks[0], walks[1]);

    cuda(cudaGraphExecDestroy(two_products));
    cuda(cudaGraphDestroy(graph));
    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_handle(handle));
    cuda(cudaStreamDestroy(stream));
    return walks[0] == 10946 && walks[1] == 6765 ? EXIT_SUCCESS : EXIT_FAILURE;
}
