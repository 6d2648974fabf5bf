#include "routines/extra/sparse_result.hpp"

namespace anysparse::clients {
namespace {

/// Shares about half of A's entries, and takes some from the next row.
MatrixSource b_for(const Arguments& a, const HostMatrix& of_a) {
    const auto add_columns = [&of_a](i64 row, Indices& columns) {
        append_row(columns, of_a, row);
        append_row(columns, of_a, (row + 1) % of_a.rows);
        std::erase_if(columns, [&](i64 column) { return random_bits(row, column) % 2 == 0; });
    };
    return {"near " + a.matrix.name,
            [&of_a, add_columns] { return pattern_by_rows(of_a.rows, of_a.cols, add_columns); }};
}

/// The operands of C = alpha * A + beta * B, and its reference.
struct Addition : SparsePair {
    Addition(Trial& on, const Arguments& arguments, rocsparse_format of_all)
        : SparsePair(on, arguments, of_all, b_for) {}

    const i64 m = a.pattern.rows, n = a.pattern.cols;
    const SparseResult c{trial, args, format, {args.matrix.name + " + " + b_source.name, [&] {
                                                   return result_pattern();
                                               }}};
    const ScalarOperand alpha = trial.scalar("alpha", args.alpha);
    const ScalarOperand beta = trial.scalar("beta", args.beta);

    HostMatrix result_pattern() const {
        return pattern_by_rows(m, n, [&](i64 row, Indices& columns) {
            append_row(columns, a.pattern, row);
            append_row(columns, b.pattern, row);
        });
    }

    void run(const std::function<rocsparse_status()>& call) const {
        const Cost cost{a.device.bytes() + b.device.bytes() + c.device.bytes(),
                        2 * (a.values.size() + b.values.size()) - c.values.size()};
        trial.run(cost, call, [&] {
            c.expect_pattern();
            c.expect_added(alpha.value, a);
            c.expect_added(beta.value, b);
        });
    }

    /// `head` are the arguments between the handle and the first matrix or scalar.
    void run_typed(auto counter, auto function, auto... head) const {
        c.count([&](rocsparse_int* nnz) {
            return counter(trial.handle(), head..., a.descr, a.nnz, a.outer, a.inner, b.descr,
                           b.nnz, b.outer, b.inner, c.descr, c.outer, nnz);
        });
        run([&] {
            return function(trial.handle(), head..., alpha, a.descr, a.nnz, a.values, a.outer,
                            a.inner, beta, b.descr, b.nnz, b.values, b.outer, b.inner, c.descr,
                            c.values, c.outer, c.inner);
        });
    }
};

ROUTINE(csrgeam) {
    const Addition sum{trial, a, rocsparse_format_csr};
    sum.run_typed(rocsparse_csrgeam_nnz, TYPED(csrgeam, a.types.a), sum.m, sum.n);
}

ROUTINE(bsrgeam) {
    const Addition sum{trial, a, rocsparse_format_bsr};
    sum.run_typed(rocsparse_bsrgeam_nnzb, TYPED(bsrgeam, a.types.a), a.direction, sum.m, sum.n,
                  a.block_dim());
}

struct GenericAddition : Addition {
    const SpMat mat_a{a.device}, mat_b{b.device};
    const SpgeamDescr descr{};

    void set_inputs() const {
        const Handle& handle = trial.handle();
        check(descr.set(handle, rocsparse_spgeam_input_alg, rocsparse_spgeam_alg_default));
        check(descr.set(handle, rocsparse_spgeam_input_operation_A, rocsparse_operation_none));
        check(descr.set(handle, rocsparse_spgeam_input_operation_B, rocsparse_operation_none));
        check(descr.set(handle, rocsparse_spgeam_input_scalar_datatype, args.scalar_type()));
        check(descr.set(handle, rocsparse_spgeam_input_compute_datatype, args.types.compute));
        descr.set_scalars(handle, alpha, beta);
    }

    /// The call of a stage, with a buffer of its own.
    std::function<rocsparse_status()> stage(rocsparse_spgeam_stage which,
                                            rocsparse_spmat_descr mat_c) const {
        std::size_t bytes = unwritten_size;
        check(rocsparse_spgeam_buffer_size(trial.handle(), descr, mat_a, mat_b, mat_c, which,
                                           &bytes, nullptr));
        return [=, this, buffer = trial.buffer(bytes)] {
            return rocsparse_spgeam(trial.handle(), descr, mat_a, mat_b, mat_c, which, bytes,
                                    buffer, nullptr);
        };
    }

    /// C does not exist until the analysis has run.
    void run_at_once() const {
        set_inputs();
        check(stage(rocsparse_spgeam_stage_analysis, nullptr)());
        i64 nnz = -1;
        check(rocsparse_spgeam_get_output(trial.handle(), descr, rocsparse_spgeam_output_nnz, &nnz,
                                          sizeof nnz, nullptr));
        c.require_count(nnz);
        const SpMat mat_c(c.device);
        run(stage(rocsparse_spgeam_stage_compute, mat_c));
    }

    void run_split() const {
        set_inputs();
        const SpMat mat_c = c.unallocated();
        check(stage(rocsparse_spgeam_stage_symbolic_analysis, mat_c)());
        c.allocate(mat_c);
        check(stage(rocsparse_spgeam_stage_symbolic_compute, mat_c)());
        check(stage(rocsparse_spgeam_stage_numeric_analysis, mat_c)());
        run(stage(rocsparse_spgeam_stage_numeric_compute, mat_c));
    }
};

ROUTINE(spgeam_csr) {
    GenericAddition{{trial, a, rocsparse_format_csr}}.run_at_once();
}

ROUTINE(spgeam_reuse_csr) {
    GenericAddition{{trial, a, rocsparse_format_csr}}.run_split();
}

ROUTINE(spgeam_bsr) {
    GenericAddition{{trial, a, rocsparse_format_bsr}}.run_at_once();
}

}  // namespace
}  // namespace anysparse::clients
