#include "routines/conversion/count_result.hpp"
#include "routines/conversion/entries.hpp"
#include "routines/conversion/layouts.hpp"
#include "routines/square.hpp"

namespace anysparse::clients {
namespace {

constexpr auto csr = rocsparse_format_csr, ell = rocsparse_format_ell, bsr = rocsparse_format_bsr;

/// The operands of a typed conversion. The sizes of a blocked input count blocks.
struct Conversion {
    Trial& trial;
    const Arguments& a;
    rocsparse_format from;
    Layout to;

    rocsparse_handle handle = trial.handle();
    MatrixOperand in = trial.matrix(from);
    ConvertedMatrix out{trial, a, image_of(entries_of(in), in.device.m(), in.device.n(), to)};
    i64 m = in.device.rows, n = in.device.cols, nnz = in.device.nnz;
    MatDescr in_descr{a.base}, out_descr{a.target_base};
    CountResult count{trial.handle()};

    void run(const std::function<rocsparse_status()>& call) const { out.run(in, call); }

    /// For a call that writes `count` too.
    void run(i64 expected_count, const std::function<rocsparse_status()>& call) const {
        run(call);
        if (a.verify) count.verify(expected_count);
    }
};

Layout blocks_of(const Arguments& a) {
    return {bsr, a.row_block_dim, a.col_block_dim, a.direction};
}

ROUTINE(csr2ell) {
    const Conversion c{trial, a, csr, {ell}};
    const i64 width = c.m > 0 ? c.out.image.count / c.m : 0;
    c.run(width, [&] {
        check(rocsparse_csr2ell_width(c.handle, c.m, c.in_descr, c.in.outer, c.out_descr, c.count));
        return TYPED(csr2ell, a.types.a)(c.handle, c.m, c.in_descr, c.in.values, c.in.outer,
                                         c.in.inner, c.out_descr, width, c.out.values, c.out.inner);
    });
}

ROUTINE(ell2csr) {
    const Conversion c{trial, a, ell, {csr}};
    const i64 width = c.in.device.width;
    check(rocsparse_ell2csr_nnz(c.handle, c.m, c.n, c.in_descr, width, c.in.inner, c.out_descr,
                                c.out.outer, c.count));
    c.run(c.nnz, [&] {
        return TYPED(ell2csr, a.types.a)(c.handle, c.m, c.n, c.in_descr, width, c.in.values,
                                         c.in.inner, c.out_descr, c.out.values, c.out.outer,
                                         c.out.inner);
    });
}

ROUTINE(hyb2csr) {
    const Conversion c{trial, a, csr, {csr}};
    const HybMat hyb;
    check(TYPED(csr2hyb, a.types.a)(c.handle, c.m, c.n, c.in_descr, c.in.values, c.in.outer,
                                    c.in.inner, hyb, a.ell_width, a.partition));
    std::size_t bytes = unwritten_size;
    check(rocsparse_hyb2csr_buffer_size(c.handle, c.out_descr, hyb, c.out.outer, &bytes));
    void* const buffer = trial.buffer(bytes);
    c.run([&] {
        return TYPED(hyb2csr, a.types.a)(c.handle, c.out_descr, hyb, c.out.values, c.out.outer,
                                         c.out.inner, buffer);
    });
}

ROUTINE(csr2bsr) {
    const Conversion c{trial, a, csr, blocks_of(a)};
    const i64 dim = a.block_dim();
    c.run(c.out.image.count, [&] {
        check(rocsparse_csr2bsr_nnz(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.outer,
                                    c.in.inner, dim, c.out_descr, c.out.outer, c.count));
        return TYPED(csr2bsr, a.types.a)(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.values,
                                         c.in.outer, c.in.inner, dim, c.out_descr, c.out.values,
                                         c.out.outer, c.out.inner);
    });
}

ROUTINE(csr2gebsr) {
    const Conversion c{trial, a, csr, blocks_of(a)};
    const i64 height = a.row_block_dim, width = a.col_block_dim;
    std::size_t bytes = unwritten_size;
    check(TYPED(csr2gebsr_buffer_size, a.types.a)(c.handle, a.direction, c.m, c.n, c.in_descr,
                                                  c.in.values, c.in.outer, c.in.inner, height,
                                                  width, &bytes));
    void* const buffer = trial.buffer(bytes);
    c.run(c.out.image.count, [&] {
        check(rocsparse_csr2gebsr_nnz(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.outer,
                                      c.in.inner, c.out_descr, c.out.outer, height, width, c.count,
                                      buffer));
        return TYPED(csr2gebsr, a.types.a)(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.values,
                                           c.in.outer, c.in.inner, c.out_descr, c.out.values,
                                           c.out.outer, c.out.inner, height, width, buffer);
    });
}

ROUTINE(gebsr2gebsr) {
    const i64 height = a.target_row_block_dim, width = a.target_col_block_dim;
    const Conversion c{trial, a, bsr, {bsr, height, width, a.direction}};
    std::size_t bytes = unwritten_size;
    check(TYPED(gebsr2gebsr_buffer_size, a.types.a)(
        c.handle, a.direction, c.m, c.n, c.nnz, c.in_descr, c.in.values, c.in.outer, c.in.inner,
        a.row_block_dim, a.col_block_dim, height, width, &bytes));
    check(rocsparse_gebsr2gebsr_nnz(c.handle, a.direction, c.m, c.n, c.nnz, c.in_descr, c.in.outer,
                                    c.in.inner, a.row_block_dim, a.col_block_dim, c.out_descr,
                                    c.out.outer, height, width, c.count, trial.buffer(bytes)));
    void* const buffer = trial.buffer(bytes);
    c.run(c.out.image.count, [&] {
        return TYPED(gebsr2gebsr, a.types.a)(c.handle, a.direction, c.m, c.n, c.nnz, c.in_descr,
                                             c.in.values, c.in.outer, c.in.inner, a.row_block_dim,
                                             a.col_block_dim, c.out_descr, c.out.values,
                                             c.out.outer, c.out.inner, height, width, buffer);
    });
}

ROUTINE(bsr2csr) {
    const Conversion c{trial, a, bsr, {csr}};
    const i64 dim = a.block_dim();
    c.run([&] {
        return TYPED(bsr2csr, a.types.a)(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.values,
                                         c.in.outer, c.in.inner, dim, c.out_descr, c.out.values,
                                         c.out.outer, c.out.inner);
    });
}

ROUTINE(gebsr2csr) {
    const Conversion c{trial, a, bsr, {csr}};
    c.run([&] {
        return TYPED(gebsr2csr, a.types.a)(c.handle, a.direction, c.m, c.n, c.in_descr, c.in.values,
                                           c.in.outer, c.in.inner, a.row_block_dim, a.col_block_dim,
                                           c.out_descr, c.out.values, c.out.outer, c.out.inner);
    });
}

ROUTINE(gebsr2gebsc) {
    const MatrixOperand in = trial.matrix(bsr);
    const HostMatrix& pattern = in.pattern;
    const i64 nnz = pattern.nnz(), size = in.device.layout.block_size();
    const Indices order = sorted_order(pattern.columns);
    FormatImage image{offsets_of(pattern.columns, pattern.cols),
                      permuted(entry_rows(pattern), order), nnz, nnz * size};
    for (i64 k = 0; k < nnz * size; ++k)
        image.moves.emplace_back(k, order[k / size] * size + k % size);
    Arguments one_base = a;
    one_base.target_base = a.base;
    const ConvertedMatrix out(trial, one_base, std::move(image));

    std::size_t bytes = unwritten_size;
    check(TYPED(gebsr2gebsc_buffer_size, a.types.a)(trial.handle(), pattern.rows, pattern.cols, nnz,
                                                    in.values, in.outer, in.inner, a.row_block_dim,
                                                    a.col_block_dim, &bytes));
    void* const buffer = trial.buffer(bytes);
    const auto call = [&] {
        return TYPED(gebsr2gebsc, a.types.a)(trial.handle(), pattern.rows, pattern.cols, nnz,
                                             in.values, in.outer, in.inner, a.row_block_dim,
                                             a.col_block_dim, out.values, out.inner, out.outer,
                                             a.action, a.base, buffer);
    };
    out.run(in, call, a.action);
}

/// The last half of the last block row is padding.
ROUTINE(bsrpad_value) {
    const MatrixOperand in = trial.matrix(bsr, made_square(a.matrix));
    const i64 dim = a.block_dim();
    const i64 m = std::max<i64>(in.device.m() - dim / 2, 0);
    const MatDescr descr(a.base);
    const auto call = [&] {
        return TYPED(bsrpad_value, a.types.a)(trial.handle(), m, in.device.rows, in.device.nnz, dim,
                                              ByValue{a.alpha}, descr, in.values, in.outer,
                                              in.inner);
    };
    trial.run({dim / 2 * in.values.array.element_size()}, call, [&] {
        in.each_entry([&](i64 row, i64 column, i64 k) {
            if (row == column && row >= m) in.values.expect(k).assign(rounded(a.types.a, a.alpha));
        });
    });
}

ROUTINE(inverse_permutation) {
    Indices keys = identity_order(a.size);
    for (i64& key : keys)
        key = static_cast<i64>(random_bits(1, key) >> 1);
    const Indices order = sorted_order(keys);
    const Operand& p = trial.indices("p", order, a.base);
    Operand& q = trial.index_result("q", a.size);
    trial.run(
        {2 * p.array.bytes()},
        [&] { return rocsparse_inverse_permutation(trial.handle(), a.size, p, q, a.base); },
        [&] { q.expect_indices(sorted_order(order), a.base); });
}

}  // namespace
}  // namespace anysparse::clients
