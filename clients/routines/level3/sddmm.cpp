#include "routines/dense_operand.hpp"
#include "routines/level3/sparse_factor.hpp"

namespace anysparse::clients {
namespace {

/// The sparse matrix C has the type `a.types.a`, and the dense ones have `a.types.x`.
void sddmm(Trial& trial, const Arguments& a, rocsparse_format format) {
    Arguments of_c = a;
    const int members = of_c.batch_count_a = std::max(a.batch_count_a, a.batch_count_b);
    const DescribedFactor matrix = described_factor(trial, of_c, format);
    const SparseFactor& c = matrix.factor;
    const ScalarOperand alpha = trial.scalar("alpha", a.alpha), beta = trial.scalar("beta", a.beta);
    const DenseOperand left(trial, "A", a.types.x,
                            {c.rows, a.width, a.order_a, a.padding, a.batch_count_a}, a.operation);
    const DenseOperand right(trial, "B", a.types.x,
                             {a.width, c.cols, a.order_b, a.padding, a.batch_count_b},
                             a.operation_b);
    if (beta.value == 0.0) c.values.array.write([](i64) { return Number(NAN, NAN); });

    const DnMat mat_a = left.descriptor(), mat_b = right.descriptor();
    const auto stage = [&](auto function, auto last) {
        return function(trial.handle(), a.operation, a.operation_b, alpha, mat_a, mat_b, beta,
                        matrix.descriptor, a.types.compute, a.sddmm_alg, last);
    };
    std::size_t bytes = unwritten_size;
    check(stage(rocsparse_sddmm_buffer_size, &bytes));
    void* const buffer = a.analysis == Analysis::none ? nullptr : trial.buffer(bytes);
    matrix.analyse(trial, a, [&] { return stage(rocsparse_sddmm_preprocess, buffer); });

    const i64 entries = matrix.single ? matrix.single->device.nnz : c.values.size();
    const auto expect_member = [&](int member) {
        c.each_entry(member, [&](i64 row, i64 column, i64 position) {
            Sum& sum = c.values.expect(position);
            sum.add(beta.value, c.values[position]);
            for (i64 k = 0; k < a.width; ++k)
                sum.add(alpha.value, left(row, k, member), right(k, column, member));
        });
    };
    trial.run(
        {c.bytes + left.bytes() + right.bytes(), 2 * entries * a.width},
        [&] { return stage(rocsparse_sddmm, buffer); },
        [&] {
            for (int member = 0; member < members; ++member)
                expect_member(member);
        });
}

ROUTINE(sddmm_csr) {
    sddmm(trial, a, rocsparse_format_csr);
}

ROUTINE(sddmm_csc) {
    sddmm(trial, a, rocsparse_format_csc);
}

ROUTINE(sddmm_coo) {
    sddmm(trial, a, rocsparse_format_coo);
}

ROUTINE(sddmm_coo_aos) {
    sddmm(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(sddmm_ell) {
    sddmm(trial, a, rocsparse_format_ell);
}

}  // namespace
}  // namespace anysparse::clients
