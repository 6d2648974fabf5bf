// Multiplies a small matrix by a vector, with memory and a stream from HIP. This is plain
// rocSPARSE: it uses no extension, and needs no GPU compiler.
//
//     cc -D__HIP_PLATFORM_AMD__ spmv_hip.c -lrocsparse -lamdhip64

#include <hip/hip_runtime_api.h>
#include <rocsparse/rocsparse.h>
#include <stdio.h>
#include <stdlib.h>

static void hip(hipError_t error) {
    if (error == hipSuccess) return;
    fprintf(stderr, "HIP: %s\n", hipGetErrorName(error));
    exit(EXIT_FAILURE);
}

static void check(rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    fprintf(stderr, "rocSPARSE: %s\n", rocsparse_get_status_description(status));
    exit(EXIT_FAILURE);
}

static void* upload(const void* array, size_t bytes, hipStream_t stream) {
    void* copy;
    hip(hipMalloc(&copy, bytes));
    hip(hipMemcpyAsync(copy, array, bytes, hipMemcpyHostToDevice, stream));
    return copy;
}

int main(void) {
    //     1 0 2 0
    // A = 0 3 0 0
    //     4 0 5 6
    const rocsparse_int offsets[] = {0, 2, 3, 6}, columns[] = {0, 2, 1, 0, 2, 3};
    const float values[] = {1, 2, 3, 4, 5, 6}, x[] = {1, 10, 100, 1000}, alpha = 2, beta = -1;
    float y[] = {1, 2, 3};

    hipStream_t stream;
    hip(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
    rocsparse_int* device_offsets = upload(offsets, sizeof offsets, stream);
    rocsparse_int* device_columns = upload(columns, sizeof columns, stream);
    float* device_values = upload(values, sizeof values, stream);
    float* device_x = upload(x, sizeof x, stream);
    float* device_y = upload(y, sizeof y, stream);

    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    check(rocsparse_create_handle(&handle));
    check(rocsparse_set_stream(handle, stream));
    check(rocsparse_create_mat_descr(&descr));

    // The product is queued between the copies. Only the last line waits.
    check(rocsparse_scsrmv(handle, rocsparse_operation_none, 3, 4, 6, &alpha, descr, device_values,
                           device_offsets, device_columns, nullptr, device_x, &beta, device_y));
    hip(hipMemcpyAsync(y, device_y, sizeof y, hipMemcpyDeviceToHost, stream));
    hip(hipStreamSynchronize(stream));
    printf("2 A x - y = %g %g %g\n", y[0], y[1], y[2]);

    check(rocsparse_destroy_mat_descr(descr));
    check(rocsparse_destroy_handle(handle));
    hip(hipFree(device_offsets));
    hip(hipFree(device_columns));
    hip(hipFree(device_values));
    hip(hipFree(device_x));
    hip(hipFree(device_y));
    hip(hipStreamDestroy(stream));
    return y[0] == 401 && y[1] == 58 && y[2] == 13005 ? EXIT_SUCCESS : EXIT_FAILURE;
}
