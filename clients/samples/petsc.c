// Solves a Poisson problem with PETSc over MPI. Each rank holds two blocks of its rows, one for its
// own unknowns and one for those of other ranks, and this library multiplies both.
//
//     mpirun -n 2 anysparse-sample-petsc -side 200 -ksp_monitor

#include <petscksp.h>
#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>

#if defined(PETSC_USE_64BIT_INDICES) || defined(PETSC_USE_COMPLEX) ||                              \
    !defined(PETSC_USE_REAL_DOUBLE)
#error "This sample needs a PETSc with 32-bit indices and real double values"
#endif

#define CHECK(call)                                                                                \
    PetscCheck((call) == rocsparse_status_success, PETSC_COMM_SELF, PETSC_ERR_LIB, "%s",           \
               anysparse_get_last_error())

// A CSR block in device memory, with room for the vector that it multiplies.
typedef struct {
    PetscInt rows, cols, nnz;
    void *offsets, *columns, *values, *x;
} Block;

typedef struct {
    rocsparse_handle handle;
    rocsparse_mat_descr descr;
    Block own, remote;
    void* y;
    Vec ghosts;  // the unknowns of other ranks that `remote` needs
    VecScatter exchange;
} Operator;

static PetscErrorCode upload(rocsparse_handle handle, void** to, const void* from, size_t bytes) {
    CHECK(anysparse_malloc(handle, to, bytes));
    CHECK(anysparse_memcpy(handle, *to, from, bytes));
    return 0;
}

static PetscErrorCode upload_block(rocsparse_handle handle, Mat a, Block* block) {
    const PetscInt *offsets, *columns;
    PetscScalar* values;
    PetscCall(MatGetSize(a, &block->rows, &block->cols));
    PetscCall(MatSeqAIJGetCSRAndMemType(a, &offsets, &columns, &values, nullptr));
    block->nnz = offsets[block->rows];
    PetscCall(upload(handle, &block->offsets, offsets, (block->rows + 1) * sizeof *offsets));
    PetscCall(upload(handle, &block->columns, columns, block->nnz * sizeof *columns));
    PetscCall(upload(handle, &block->values, values, block->nnz * sizeof *values));
    CHECK(anysparse_malloc(handle, &block->x, block->cols * sizeof *values));
    return 0;
}

// Queues y = block * x + beta * y.
static PetscErrorCode multiply_block(const Operator* op, const Block* block, Vec x, double beta) {
    const double one = 1;
    const PetscScalar* host_x;
    PetscCall(VecGetArrayRead(x, &host_x));
    CHECK(anysparse_memcpy(op->handle, block->x, host_x, block->cols * sizeof *host_x));
    PetscCall(VecRestoreArrayRead(x, &host_x));
    CHECK(rocsparse_dcsrmv(op->handle, rocsparse_operation_none, block->rows, block->cols,
                           block->nnz, &one, op->descr, block->values, block->offsets,
                           block->columns, nullptr, block->x, &beta, op->y));
    return 0;
}

// The ghosts travel while the own block is multiplied.
static PetscErrorCode multiply(Mat shell, Vec x, Vec y) {
    Operator* op;
    PetscScalar* host_y;
    PetscCall(MatShellGetContext(shell, (void*)&op));
    PetscCall(VecScatterBegin(op->exchange, x, op->ghosts, INSERT_VALUES, SCATTER_FORWARD));
    PetscCall(multiply_block(op, &op->own, x, 0));
    PetscCall(VecScatterEnd(op->exchange, x, op->ghosts, INSERT_VALUES, SCATTER_FORWARD));
    PetscCall(multiply_block(op, &op->remote, op->ghosts, 1));
    PetscCall(VecGetArrayWrite(y, &host_y));
    CHECK(anysparse_memcpy(op->handle, host_y, op->y, op->own.rows * sizeof *host_y));
    PetscCall(VecRestoreArrayWrite(y, &host_y));
    return 0;
}

// The ranks of one machine take its devices in turn.
static PetscErrorCode choose_device(void) {
    MPI_Comm machine;
    int rank, devices;
    PetscCallMPI(
        MPI_Comm_split_type(PETSC_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine));
    PetscCallMPI(MPI_Comm_rank(machine, &rank));
    PetscCallMPI(MPI_Comm_free(&machine));
    CHECK(anysparse_get_device_count(nullptr, &devices));
    CHECK(anysparse_set_device(nullptr, rank % devices));
    return 0;
}

static PetscErrorCode create_operator(Mat a, Vec x, Operator* op, Mat* shell) {
    Mat own, remote;
    const PetscInt* ghost_columns;
    PetscCall(MatMPIAIJGetSeqAIJ(a, &own, &remote, &ghost_columns));
    CHECK(rocsparse_create_handle(&op->handle));
    CHECK(rocsparse_create_mat_descr(&op->descr));
    PetscCall(upload_block(op->handle, own, &op->own));
    PetscCall(upload_block(op->handle, remote, &op->remote));
    CHECK(anysparse_malloc(op->handle, &op->y, op->own.rows * sizeof(PetscScalar)));

    IS wanted;
    PetscCall(ISCreateGeneral(PETSC_COMM_SELF, op->remote.cols, ghost_columns, PETSC_COPY_VALUES,
                              &wanted));
    PetscCall(VecCreateSeq(PETSC_COMM_SELF, op->remote.cols, &op->ghosts));
    PetscCall(VecScatterCreate(x, wanted, op->ghosts, nullptr, &op->exchange));
    PetscCall(ISDestroy(&wanted));

    PetscCall(MatCreateShell(PETSC_COMM_WORLD, op->own.rows, op->own.cols, PETSC_DETERMINE,
                             PETSC_DETERMINE, op, shell));
    PetscCall(MatShellSetOperation(*shell, MATOP_MULT, (void (*)(void))multiply));
    return 0;
}

static PetscErrorCode destroy_operator(Operator* op) {
    const Block* blocks[] = {&op->own, &op->remote};
    for (int i = 0; i < 2; ++i) {
        CHECK(anysparse_free(op->handle, blocks[i]->offsets));
        CHECK(anysparse_free(op->handle, blocks[i]->columns));
        CHECK(anysparse_free(op->handle, blocks[i]->values));
        CHECK(anysparse_free(op->handle, blocks[i]->x));
    }
    CHECK(anysparse_free(op->handle, op->y));
    CHECK(rocsparse_destroy_mat_descr(op->descr));
    CHECK(rocsparse_destroy_handle(op->handle));
    PetscCall(VecScatterDestroy(&op->exchange));
    PetscCall(VecDestroy(&op->ghosts));
    return 0;
}

static PetscErrorCode create_laplacian(PetscInt side, Mat* a) {
    const PetscInt n = side * side;
    PetscInt first, last;
    PetscCall(MatCreate(PETSC_COMM_WORLD, a));
    PetscCall(MatSetSizes(*a, PETSC_DECIDE, PETSC_DECIDE, n, n));
    PetscCall(MatSetType(*a, MATMPIAIJ));
    PetscCall(MatMPIAIJSetPreallocation(*a, 5, nullptr, 4, nullptr));
    PetscCall(MatGetOwnershipRange(*a, &first, &last));
    for (PetscInt row = first; row < last; ++row) {
        // PETSc skips negative columns.
        const PetscInt columns[] = {row - side, row % side > 0 ? row - 1 : -1, row,
                                    row % side < side - 1 ? row + 1 : -1,
                                    row < n - side ? row + side : -1};
        const PetscScalar values[] = {-1, -1, 4, -1, -1};
        PetscCall(MatSetValues(*a, 1, &row, 5, columns, values, INSERT_VALUES));
    }
    PetscCall(MatAssemblyBegin(*a, MAT_FINAL_ASSEMBLY));
    PetscCall(MatAssemblyEnd(*a, MAT_FINAL_ASSEMBLY));
    return 0;
}

// The products go through `shell`, and the preconditioner is built from `a`.
static PetscErrorCode solve(Mat shell, Mat a, Vec b, Vec x, PetscInt* iterations) {
    KSP ksp;
    PetscCall(KSPCreate(PETSC_COMM_WORLD, &ksp));
    PetscCall(KSPSetOperators(ksp, shell, a));
    PetscCall(KSPSetType(ksp, KSPCG));
    PetscCall(KSPSetNormType(ksp, KSP_NORM_UNPRECONDITIONED));
    PetscCall(KSPSetTolerances(ksp, 1e-9, PETSC_DEFAULT, PETSC_DEFAULT, PETSC_DEFAULT));
    PetscCall(KSPSetFromOptions(ksp));
    PetscCall(KSPSolve(ksp, b, x));
    PetscCall(KSPGetIterationNumber(ksp, iterations));
    PetscCall(KSPDestroy(&ksp));
    return 0;
}

// |b - A x| / |b|, by PETSc's own product.
static PetscErrorCode relative_residual(Mat a, Vec b, Vec x, PetscReal* residual) {
    Vec r;
    PetscReal norm_of_b;
    PetscCall(VecDuplicate(b, &r));
    PetscCall(MatResidual(a, b, x, r));
    PetscCall(VecNorm(r, NORM_2, residual));
    PetscCall(VecNorm(b, NORM_2, &norm_of_b));
    PetscCall(VecDestroy(&r));
    *residual /= norm_of_b;
    return 0;
}

int main(int argc, char** argv) {
    PetscInt side = 100, iterations;
    PetscReal residual;
    Mat a, shell;
    Vec x, b;
    Operator op;
    PetscCall(PetscInitialize(&argc, &argv, nullptr,
                              "Solves on a square grid with -side points a side.\n"));
    PetscCall(PetscOptionsGetInt(nullptr, nullptr, "-side", &side, nullptr));
    PetscCheck(side >= 1 && side <= 20000, PETSC_COMM_WORLD, PETSC_ERR_ARG_OUTOFRANGE,
               "-side must be 1 to 20000");
    PetscCall(choose_device());
    PetscCall(create_laplacian(side, &a));
    PetscCall(MatCreateVecs(a, &x, &b));
    PetscCall(VecSet(b, 1));
    PetscCall(create_operator(a, x, &op, &shell));

    PetscCall(solve(shell, a, b, x, &iterations));
    PetscCall(relative_residual(a, b, x, &residual));
    const int solved = residual <= 1e-8;
    PetscCall(PetscPrintf(PETSC_COMM_WORLD,
                          "%s after %d iterations: the true relative residual is %.2e\n",
                          solved ? "Solved" : "Not solved", iterations, residual));

    PetscCall(MatDestroy(&shell));
    PetscCall(destroy_operator(&op));
    PetscCall(MatDestroy(&a));
    PetscCall(VecDestroy(&x));
    PetscCall(VecDestroy(&b));
    PetscCall(PetscFinalize());
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
