#include "matrices/generators.hpp"
#include "routines/extra/sparse_result.hpp"

#include <algorithm>

namespace anysparse::clients {
namespace {

/// A itself if it is square, else a random square matrix.
MatrixSource b_for(const Arguments& a, const HostMatrix& of_a) {
    if (of_a.rows == of_a.cols) return a.matrix;
    return {"B for " + a.matrix.name, [n = of_a.cols] { return uniform_random(n, n, 4, 2); }};
}

/// Short rows in descending order, whose last column repeats the first.
HostMatrix addend_pattern(i64 rows, i64 cols) {
    HostMatrix pattern = uniform_random(rows, cols, 4, 3);
    for (i64 row = 0; row < rows; ++row) {
        const std::span columns(pattern.columns.data() + pattern.offsets[row],
                                pattern.columns.data() + pattern.offsets[row + 1]);
        std::ranges::reverse(columns);
        if (columns.size() > 4) columns.back() = columns.front();
    }
    return pattern;
}

/// The operands of C = alpha * A * B + beta * D, and its reference.
struct Product : SparsePair {
    Product(Trial& on, const Arguments& arguments, rocsparse_format of_all)
        : SparsePair(on, arguments, of_all, b_for) {}

    const i64 m = a.pattern.rows, n = b.pattern.cols, k = a.pattern.cols;
    const std::string name = args.matrix.name + " * " + b_source.name;
    const SparseInput d{
        trial.matrix(format, {"D for " + name, [&] { return addend_pattern(m, n); }}, args.base_d)};
    const SparseResult c{trial, args, format, {result_name(), [&] { return result_pattern(); }}};
    const ScalarOperand alpha = scalar("alpha", args.alpha, args.null_alpha);
    const ScalarOperand beta = scalar("beta", args.beta, args.null_beta);

    ScalarOperand scalar(const char* label, Number value, bool is_null) const {
        return is_null ? ScalarOperand{} : trial.scalar(label, value);
    }

    std::string result_name() const {
        return (args.null_alpha ? "0 * " : "") + name + (args.null_beta ? "" : " + D");
    }

    HostMatrix result_pattern() const {
        if (b.pattern.rows != k) throw std::invalid_argument("the shapes of A and B do not fit");
        return pattern_by_rows(m, n, [&](i64 row, Indices& columns) {
            for (i64 p = a.pattern.offsets[row]; !args.null_alpha && p < a.pattern.offsets[row + 1];
                 ++p)
                append_row(columns, b.pattern, a.pattern.columns[p]);
            if (!args.null_beta) append_row(columns, d.pattern, row);
        });
    }

    /// Adds the product of the blocks whose values start at `in_a` and `in_b`.
    void expect_block(i64 in_c, i64 in_a, i64 in_b) const {
        const Layout& layout = c.device.layout;
        const i64 dim = layout.row_block_dim;
        const auto at = [&](i64 i, i64 j) { return layout.within_block(i, j); };
        for (i64 i = 0; i < dim; ++i)
            for (i64 j = 0; j < dim; ++j)
                for (i64 l = 0; l < dim; ++l)
                    c.values.expect(in_c + at(i, j))
                        .add(alpha.value, a.values[in_a + at(i, l)], b.values[in_b + at(l, j)]);
    }

    void run(const std::function<rocsparse_status()>& call) const {
        const i64 size = c.device.layout.block_size();
        i64 terms = 0;
        for (const i64 column : a.pattern.columns)
            terms += b.pattern.offsets[column + 1] - b.pattern.offsets[column];
        const Cost cost{a.device.bytes() + b.device.bytes() + c.device.bytes() + d.device.bytes(),
                        2 * terms * size * c.device.layout.row_block_dim};
        trial.run(cost, call, [&] {
            c.expect_pattern();
            if (!args.null_beta) c.expect_added(beta.value, d);
            if (args.null_alpha) return;
            each_entry(a.pattern, {rocsparse_format_csr}, [&](i64 row, i64 middle, i64 p) {
                for (i64 q = b.pattern.offsets[middle]; q < b.pattern.offsets[middle + 1]; ++q)
                    expect_block(c.position(row, b.pattern.columns[q]), p * size, q * size);
            });
        });
    }
};

constexpr auto none = rocsparse_operation_none;

/// The typed steps. `head` calls a function with the arguments up to the sizes, and then the rest.
struct TypedProduct : Product {
    const MatInfo info{};
    void* buffer = nullptr;

    void count(auto head, auto size_query, auto counter) {
        std::size_t bytes = unwritten_size;
        check(head(size_query, alpha, a.descr, a.nnz, a.outer, a.inner, b.descr, b.nnz, b.outer,
                   b.inner, beta, d.descr, d.nnz, d.outer, d.inner, info, &bytes));
        buffer = trial.buffer(bytes);
        c.count([&](rocsparse_int* nnz) { return with_patterns(head, counter, c.outer, nnz); });
        buffer = trial.buffer(bytes);
    }

    rocsparse_status with_patterns(auto head, auto function, const auto&... of_c) const {
        return head(function, a.descr, a.nnz, a.outer, a.inner, b.descr, b.nnz, b.outer, b.inner,
                    d.descr, d.nnz, d.outer, d.inner, c.descr, of_c..., info, buffer);
    }

    void compute(auto head, auto function, const auto&... nnz_c) const {
        run([&] {
            return head(function, alpha, a.descr, a.nnz, a.values, a.outer, a.inner, b.descr, b.nnz,
                        b.values, b.outer, b.inner, beta, d.descr, d.nnz, d.values, d.outer,
                        d.inner, c.descr, nnz_c..., c.values, c.outer, c.inner, info, buffer);
        });
    }

    auto csr_head() const {
        return [this](auto function, const auto&... rest) {
            return function(trial.handle(), none, none, m, n, k, rest...);
        };
    }
};

ROUTINE(csrgemm) {
    TypedProduct p{{trial, a, rocsparse_format_csr}};
    p.count(p.csr_head(), TYPED(csrgemm_buffer_size, a.types.a), rocsparse_csrgemm_nnz);
    p.compute(p.csr_head(), TYPED(csrgemm, a.types.a));
}

ROUTINE(csrgemm_reuse) {
    TypedProduct p{{trial, a, rocsparse_format_csr}};
    p.count(p.csr_head(), TYPED(csrgemm_buffer_size, a.types.a), rocsparse_csrgemm_nnz);
    check(p.with_patterns(p.csr_head(), rocsparse_csrgemm_symbolic, p.c.nnz, p.c.outer, p.c.inner));
    p.compute(p.csr_head(), TYPED(csrgemm_numeric, a.types.a), p.c.nnz);
}

ROUTINE(bsrgemm) {
    TypedProduct p{{trial, a, rocsparse_format_bsr}};
    const auto head = [&](auto function, const auto&... rest) {
        return function(trial.handle(), a.direction, none, none, p.m, p.n, p.k, a.block_dim(),
                        rest...);
    };
    p.count(head, TYPED(bsrgemm_buffer_size, a.types.a), rocsparse_bsrgemm_nnzb);
    p.compute(head, TYPED(bsrgemm, a.types.a));
}

void run_generic(const Product& p, bool splits) {
    const SpMat a(p.a.device), b(p.b.device), d(p.d.device), c = p.c.unallocated();
    std::size_t bytes = unwritten_size;
    const auto stage = [&](rocsparse_spgemm_stage which, void* buffer) {
        return rocsparse_spgemm(p.trial.handle(), none, none, p.alpha, a, b, p.beta, d, c,
                                p.args.types.compute, rocsparse_spgemm_alg_default, which, &bytes,
                                buffer);
    };
    check(stage(rocsparse_spgemm_stage_buffer_size, nullptr));
    p.c.give_offsets(c);
    check(stage(rocsparse_spgemm_stage_nnz, p.trial.buffer(bytes)));
    p.c.allocate(c);
    if (splits) check(stage(rocsparse_spgemm_stage_symbolic, p.trial.buffer(bytes)));
    void* const buffer = p.trial.buffer(bytes);
    p.run([&] {
        return stage(splits ? rocsparse_spgemm_stage_numeric : rocsparse_spgemm_stage_compute,
                     buffer);
    });
}

ROUTINE(spgemm_csr) {
    run_generic({trial, a, rocsparse_format_csr}, false);
}

ROUTINE(spgemm_reuse_csr) {
    run_generic({trial, a, rocsparse_format_csr}, true);
}

ROUTINE(spgemm_bsr) {
    run_generic({trial, a, rocsparse_format_bsr}, false);
}

ROUTINE(spgemm_reuse_bsr) {
    run_generic({trial, a, rocsparse_format_bsr}, true);
}

}  // namespace
}  // namespace anysparse::clients
