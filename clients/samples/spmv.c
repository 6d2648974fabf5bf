// Multiplies the five-point Laplacian of a square grid by a vector, on whichever backend is
// present, and checks the result against a plain loop.
//
//     cc spmv.c -lrocsparse

#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>
#include <stdio.h>
#include <stdlib.h>

enum { side = 300, rows = side * side, nnz = 5 * rows - 4 * side };

static int32_t offsets[rows + 1], columns[nnz];
static double values[nnz], x[rows], y[rows];

static void check(rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    fprintf(stderr, "%s (%s)\n", anysparse_get_last_error(), rocsparse_get_status_name(status));
    exit(EXIT_FAILURE);
}

static void describe(rocsparse_handle handle) {
    anysparse_device_info device;
    check(anysparse_get_device_info(handle, &device));
    const char* targets = anysparse_get_targets();
    printf("Backend:          %s\n", device.backend);
    printf("Device:           %s (%s)\n", device.name, device.target);
    printf("GPU targets held: %s\n", *targets ? targets : "none");
}

static void append(int row, int column, double value) {
    const int entry = offsets[row + 1]++;
    columns[entry] = column;
    values[entry] = value;
}

// Every number is a small integer, so the product is exact in any order of summation.
static void generate(void) {
    for (int row = 0; row < rows; ++row) {
        offsets[row + 1] = offsets[row];
        if (row >= side) append(row, row - side, -1);
        if (row % side > 0) append(row, row - 1, -1);
        append(row, row, 4);
        if (row % side < side - 1) append(row, row + 1, -1);
        if (row < rows - side) append(row, row + side, -1);
        x[row] = row % 101 * (row % 7);
    }
}

static void* upload(rocsparse_handle handle, const void* array, size_t bytes) {
    void* copy;
    check(anysparse_malloc(handle, &copy, bytes));
    check(anysparse_memcpy(handle, copy, array, bytes));
    return copy;
}

// y = A * x, through the generic interface. Preprocessing is optional, and pays if A is used again.
static void multiply(rocsparse_handle handle, rocsparse_const_spmat_descr a,
                     rocsparse_const_dnvec_descr in, rocsparse_dnvec_descr out) {
    const double alpha = 1, beta = 0;
    const rocsparse_spmv_stage stages[] = {rocsparse_spmv_stage_buffer_size,
                                           rocsparse_spmv_stage_preprocess,
                                           rocsparse_spmv_stage_compute};
    size_t buffer_size = 0;
    void* buffer = NULL;
    for (int i = 0; i < 3; ++i) {
        check(rocsparse_spmv(handle, rocsparse_operation_none, &alpha, a, in, &beta, out,
                             rocsparse_datatype_f64_r, rocsparse_spmv_alg_default, stages[i],
                             &buffer_size, buffer));
        if (stages[i] == rocsparse_spmv_stage_buffer_size)
            check(anysparse_malloc(handle, &buffer, buffer_size));
    }
    check(anysparse_free(handle, buffer));
}

static void multiply_on_device(rocsparse_handle handle) {
    void* device_offsets = upload(handle, offsets, sizeof offsets);
    void* device_columns = upload(handle, columns, sizeof columns);
    void* device_values = upload(handle, values, sizeof values);
    void* device_x = upload(handle, x, sizeof x);
    void* device_y = upload(handle, y, sizeof y);

    rocsparse_spmat_descr a;
    rocsparse_dnvec_descr in, out;
    check(rocsparse_create_csr_descr(
        &a, rows, rows, nnz, device_offsets, device_columns, device_values, rocsparse_indextype_i32,
        rocsparse_indextype_i32, rocsparse_index_base_zero, rocsparse_datatype_f64_r));
    check(rocsparse_create_dnvec_descr(&in, rows, device_x, rocsparse_datatype_f64_r));
    check(rocsparse_create_dnvec_descr(&out, rows, device_y, rocsparse_datatype_f64_r));

    multiply(handle, a, in, out);
    check(anysparse_memcpy(handle, y, device_y, sizeof y));

    check(rocsparse_destroy_spmat_descr(a));
    check(rocsparse_destroy_dnvec_descr(in));
    check(rocsparse_destroy_dnvec_descr(out));
    check(anysparse_free(handle, device_offsets));
    check(anysparse_free(handle, device_columns));
    check(anysparse_free(handle, device_values));
    check(anysparse_free(handle, device_x));
    check(anysparse_free(handle, device_y));
}

static int verify(void) {
    for (int row = 0; row < rows; ++row) {
        double expected = 0;
        for (int entry = offsets[row]; entry < offsets[row + 1]; ++entry)
            expected += values[entry] * x[columns[entry]];
        if (y[row] != expected) {
            fprintf(stderr, "Mismatch: y[%d] is %g, not %g\n", row, y[row], expected);
            return EXIT_FAILURE;
        }
    }
    printf("Verified:         every row equals a plain loop's\n");
    return EXIT_SUCCESS;
}

int main(void) {
    rocsparse_handle handle;
    check(rocsparse_create_handle(&handle));
    describe(handle);
    generate();
    printf("SpMV:             %d x %d Laplacian, %d entries, f64\n", rows, rows, nnz);
    multiply_on_device(handle);
    check(rocsparse_destroy_handle(handle));
    return verify();
}
