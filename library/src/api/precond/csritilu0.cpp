#include <algorithm>
#include <cstdio>
#include <vector>

#include "api/call.hpp"
#include "api/check.hpp"
#include "api/dispatch.hpp"
#include "ops/iterative_ilu/iterative_ilu.hpp"

namespace anysparse::api {
namespace {

constexpr int verbose = rocsparse_itilu0_option_verbose;
constexpr int stops = rocsparse_itilu0_option_stopping_criteria;
constexpr int keeps_history = rocsparse_itilu0_option_convergence_history;
constexpr int all_options = 2 * rocsparse_itilu0_option_coo_format - 1;

/// The start of the buffer, which is all that the calls share.
struct Header {
    static constexpr u64 preprocessed = 0x30'75'6c'69'74'69'79'61;

    u64 mark;
    i64 m, nnz, base;
    i64 history_room;   // in steps
    i64 history_steps;  // -1 until a computation has kept a history
};

/// What the history call, which is told no sizes, can find.
struct Record {
    Record(ops::Scratch& scratch, i64 history_room)
        : header(scratch.take<Header>(1)), history(scratch.take<f64>(2 * history_room)) {}

    Header* header;
    f64* history;
};

/// The arguments that all calls but the history take.
struct Problem {
    int option;
    RowOffsets<i32> rows;
    const i32* columns;

    i64 history_room(int steps) const { return option & keeps_history ? steps : 0; }
};

struct Memory : Record {
    Memory(ops::Scratch& scratch, const Problem& problem, i64 history_room, std::size_t value_bytes)
        : Record(scratch, history_room), ilu(scratch, problem.rows, problem.columns, value_bytes) {}

    ops::IterativeIlu ilu;
};

Problem checked_problem(rocsparse_itilu0_alg alg, rocsparse_int option, rocsparse_int nmaxiter,
                        rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
                        const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base) {
    check::enumerators(NAMED(alg));
    check::that((option & ~all_options) == 0, rocsparse_status_invalid_value,
                "option has bits that are no rocsparse_itilu0_option: ", option);
    check::that(nmaxiter >= 0, rocsparse_status_invalid_value, "nmaxiter is negative: ", nmaxiter);
    check::sizes(NAMED(m, nnz));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(nnz, NAMED(csr_col_ind));
    check::enumerators(NAMED(idx_base));
    check::that(m == 0 || nnz > 0, rocsparse_status_zero_pivot,
                "nnz is 0, so the diagonal is missing");
    return {option, {m, nnz, csr_row_ptr, idx_base}, csr_col_ind};
}

std::size_t checked_value_bytes(rocsparse_datatype datatype) {
    check::enumerators(NAMED(datatype));
    std::size_t bytes = 0;
    dispatch<Values>(std::tuple{datatype}, [&]<class T> { bytes = sizeof(T); });
    return bytes;
}

template <class Layout>
ops::Carved<Layout> checked_buffer(Context& ctx, std::size_t buffer_size, void* buffer,
                                   const auto&... sizes) {
    check::pointers(NAMED(buffer));
    const std::size_t needed = ops::scratch_bytes<Layout>(sizes...);
    check::that(buffer_size >= needed, rocsparse_status_invalid_size, "buffer_size is ",
                buffer_size, " but must be at least ", needed);
    return {ctx, buffer, sizes...};
}

Header read_header(Context& ctx, std::size_t buffer_size, void* buffer) {
    const Header header = ctx.read(checked_buffer<Record>(ctx, buffer_size, buffer, 0)->header);
    check::that(header.mark == Header::preprocessed, rocsparse_status_invalid_value,
                "buffer does not hold the result of rocsparse_csritilu0_preprocess");
    return header;
}

void write_header(Context& ctx, const Record& record, const Header& header) {
    ctx.copy(record.header, &header, 1);
    ctx.synchronize();
}

void csritilu0_buffer_size(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                           rocsparse_int nmaxiter, rocsparse_int m, rocsparse_int nnz,
                           const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                           rocsparse_index_base idx_base, rocsparse_datatype datatype,
                           size_t* buffer_size) {
    check::handle(handle);
    const Problem problem =
        checked_problem(alg, option, nmaxiter, m, nnz, csr_row_ptr, csr_col_ind, idx_base);
    const std::size_t value_bytes = checked_value_bytes(datatype);
    check::pointers(NAMED(buffer_size));
    *buffer_size =
        m ? ops::scratch_bytes<Memory>(problem, problem.history_room(nmaxiter), value_bytes) : 0;
}

void csritilu0_preprocess(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                          rocsparse_int nmaxiter, rocsparse_int m, rocsparse_int nnz,
                          const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                          rocsparse_index_base idx_base, rocsparse_datatype datatype,
                          size_t buffer_size, void* buffer) {
    Context& ctx = check::handle(handle);
    const Problem problem =
        checked_problem(alg, option, nmaxiter, m, nnz, csr_row_ptr, csr_col_ind, idx_base);
    const std::size_t value_bytes = checked_value_bytes(datatype);
    if (m == 0) return;
    const i64 room = problem.history_room(nmaxiter);
    const auto memory =
        checked_buffer<Memory>(ctx, buffer_size, buffer, problem, room, value_bytes);
    ctx.fill_bytes(memory->header, 0, 1);  // a refused pattern must not pass for an earlier one
    memory->ilu.analyse(ctx);
    write_header(ctx, *memory, {Header::preprocessed, m, nnz, idx_base, room, -1});
}

struct Outcome {
    int steps = 0;
    i64 zero_pivot = -1;
    std::vector<f64> corrections, residuals;
};

template <class T>
Outcome iterate(Context& ctx, const ops::IterativeIlu& ilu, int option, int most_steps,
                int free_sweeps, f64 tolerance, const T* matrix, T* factors) {
    Outcome outcome;
    ilu.start(ctx, matrix, factors);
    while (outcome.steps < most_steps) {
        for (int sweep = 0; sweep < free_sweeps; ++sweep)
            ilu.sweep(ctx, matrix, factors);
        if (++outcome.steps < most_steps && !(option & (verbose | stops | keeps_history))) {
            ilu.sweep(ctx, matrix, factors);
            continue;
        }
        const ops::IluStep step = ilu.measured_sweep(ctx, matrix, factors);
        outcome.zero_pivot = step.zero_pivot;
        if (option & verbose)
            std::printf("csritilu0 step %d: correction %e, residual %e\n", outcome.steps,
                        step.correction, step.residual);
        if (option & keeps_history) {
            outcome.corrections.push_back(step.correction);
            outcome.residuals.push_back(step.residual);
        }
        if (option & stops && (step.residual <= tolerance || step.correction == 0)) break;
    }
    return outcome;
}

template <class T>
void csritilu0_compute_ex(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                          rocsparse_int* nmaxiter, rocsparse_int nfreeiter, Real<T> tol,
                          rocsparse_int m, rocsparse_int nnz, const rocsparse_int* csr_row_ptr,
                          const rocsparse_int* csr_col_ind, const T* csr_val, T* ilu0,
                          rocsparse_index_base idx_base, size_t buffer_size, void* buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(nmaxiter));
    const Problem problem =
        checked_problem(alg, option, *nmaxiter, m, nnz, csr_row_ptr, csr_col_ind, idx_base);
    check::sizes(NAMED(nfreeiter));
    check::that(tol >= 0, rocsparse_status_invalid_value, "tol is not zero or more: ", tol);
    check::arrays(nnz, NAMED(csr_val, ilu0));
    if (m == 0) {
        *nmaxiter = 0;
        return;
    }
    Header header = read_header(ctx, buffer_size, buffer);
    check::that(csr_val != ilu0, rocsparse_status_invalid_pointer, "ilu0 cannot overwrite csr_val");
    check::that(header.m == m && header.nnz == nnz && header.base == idx_base,
                rocsparse_status_invalid_size, "m, nnz or idx_base is not the preprocessed one");
    check::that(problem.history_room(*nmaxiter) <= header.history_room,
                rocsparse_status_invalid_size, "nmaxiter is ", *nmaxiter,
                ", but the buffer was preprocessed for a history of ", header.history_room,
                " steps");
    const auto memory =
        checked_buffer<Memory>(ctx, buffer_size, buffer, problem, header.history_room, sizeof(T));

    const Outcome outcome =
        iterate(ctx, memory->ilu, option, *nmaxiter, nfreeiter, tol, csr_val, ilu0);
    const i64 kept = std::ssize(outcome.residuals);
    ctx.copy(memory->history, outcome.corrections.data(), kept);
    ctx.copy(memory->history + kept, outcome.residuals.data(), kept);
    header.history_steps = option & keeps_history ? kept : -1;
    write_header(ctx, *memory, header);
    *nmaxiter = outcome.steps;
    check::that(outcome.zero_pivot < 0, rocsparse_status_zero_pivot, "the pivot of row ",
                outcome.zero_pivot, ", counted from 0, is zero");
}

template <class T>
void csritilu0_compute(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int option,
                       rocsparse_int* nmaxiter, Real<T> tol, rocsparse_int m, rocsparse_int nnz,
                       const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind,
                       const T* csr_val, T* ilu0, rocsparse_index_base idx_base, size_t buffer_size,
                       void* buffer) {
    csritilu0_compute_ex(handle, alg, option, nmaxiter, 0, tol, m, nnz, csr_row_ptr, csr_col_ind,
                         csr_val, ilu0, idx_base, buffer_size, buffer);
}

template <class T>
void csritilu0_history(rocsparse_handle handle, rocsparse_itilu0_alg alg, rocsparse_int* niter,
                       Real<T>* data, size_t buffer_size, void* buffer) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(alg));
    check::pointers(NAMED(niter));
    if (buffer_size == 0) {  // that of a matrix with no rows
        *niter = 0;
        return;
    }
    const i64 steps = read_header(ctx, buffer_size, buffer).history_steps;
    check::that(steps >= 0, rocsparse_status_invalid_value,
                "there is no history: compute with rocsparse_itilu0_option_convergence_history");
    check::arrays(steps, NAMED(data));
    std::vector<f64> norms(2 * steps);
    ctx.copy(norms.data(), checked_buffer<Record>(ctx, buffer_size, buffer, steps)->history,
             2 * steps);
    ctx.synchronize();
    std::ranges::copy(norms, data);
    *niter = steps;
}

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/csritilu0.inc"
