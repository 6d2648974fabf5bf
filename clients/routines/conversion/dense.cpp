#include "routines/conversion/count_result.hpp"
#include "routines/conversion/entries.hpp"
#include "routines/dense_operand.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

constexpr auto csr = rocsparse_format_csr, csc = rocsparse_format_csc, coo = rocsparse_format_coo;

/// A sparse matrix and a dense one of its shape, whose padding is NaN.
struct Pair {
    Trial& trial;
    const Arguments& a;
    rocsparse_format format;
    rocsparse_order order = rocsparse_order_column;

    MatrixOperand sparse = trial.matrix(format);
    i64 m = sparse.device.rows, n = sparse.device.cols;
    DenseOperand dense{trial, "A", a.types.a, {m, n, order, a.padding}, rocsparse_operation_none,
                       false};
    i64 ld = dense.layout.ld();
    MatDescr descr{a.base};

    Cost cost() const { return {dense.bytes() + sparse.device.bytes()}; }

    /// Gives both matrices the same values, none of them zero, though one part of some is.
    void make_equal() const {
        const ValueAt random = random_values(a.types.a, 1, a.data);
        const bool is_complex = traits(a.types.a).is_complex;
        const auto value_at = [&](i64 k) {
            return is_complex && k % 3 == 0 ? Number(0, random(k).imag()) : random(k);
        };
        sparse.values.array.write(value_at);
        Values elements = dense.values.array.read();
        each_position(
            [&](i64 i, i64 j) { elements[dense.layout.position(i, j)] = i % 2 ? -0. : 0.; });
        sparse.each_entry(
            [&](i64 i, i64 j, i64 k) { elements[dense.layout.position(i, j)] = value_at(k); });
        dense.values.array.write([&](i64 k) { return elements[k]; });
    }

    /// Wipes the sparse matrix, which `call` must then restore.
    void run_to_sparse(const std::function<rocsparse_status()>& call) const {
        const Indices outer = sparse.outer.array.read_indices();
        const Indices inner = sparse.inner.array.read_indices();
        const Values values = sparse.values.array.read();
        for (const Operand* operand : {&sparse.outer, &sparse.inner, &sparse.values})
            operand->array.write_bytes(Bytes(operand->array.bytes(), std::byte{0xff}));
        trial.run(cost(), call, [&] {
            sparse.outer.expect_indices(outer);
            sparse.inner.expect_indices(inner);
            for (i64 k = 0; k < sparse.values.size(); ++k)
                sparse.values.expect(k).assign(values[k]);
        });
    }

    void run_to_dense(const std::function<rocsparse_status()>& call) const {
        trial.run(cost(), call, [&] {
            each_position([&](i64 i, i64 j) { dense.expect(i, j); });
            sparse.each_entry(
                [&](i64 i, i64 j, i64 k) { dense.expect(i, j).add(1, sparse.values[k]); });
        });
    }

private:
    void each_position(const std::function<void(i64, i64)>& visit) const {
        for (i64 j = 0; j < n; ++j)
            for (i64 i = 0; i < m; ++i)
                visit(i, j);
    }
};

ROUTINE(nnz) {
    const Pair p{trial, a, a.direction == rocsparse_direction_row ? csr : csc};
    p.make_equal();
    Operand& lengths = trial.index_result("nnz_per_row_columns", p.sparse.pattern.rows);
    const CountResult total(trial.handle());
    const auto call = [&] {
        return TYPED(nnz, a.types.a)(trial.handle(), a.direction, p.m, p.n, p.descr, p.dense.values,
                                     p.ld, lengths, total);
    };
    trial.run({p.dense.bytes()}, call,
              [&] { lengths.expect_indices(lengths_of(p.sparse.pattern.offsets)); });
    total.verify(p.sparse.pattern.nnz());
}

void typed_to_sparse(const Pair& p, auto function) {
    p.make_equal();
    const Operand& lengths = p.trial.indices("nnz_per_rows", lengths_of(p.sparse.pattern.offsets),
                                             rocsparse_index_base_zero);
    p.run_to_sparse([&] {
        return function(p.trial.handle(), p.m, p.n, p.descr, p.dense.values, p.ld, lengths,
                        p.sparse.values, p.sparse.outer, p.sparse.inner);
    });
}

/// `sizes` are those that follow m and n.
void typed_to_dense(const Pair& p, auto function, auto... sizes) {
    p.run_to_dense([&] {
        return function(p.trial.handle(), p.m, p.n, sizes..., p.descr, p.sparse.values,
                        p.sparse.outer, p.sparse.inner, p.dense.values, p.ld);
    });
}

ROUTINE(dense2csr) {
    typed_to_sparse({trial, a, csr}, TYPED(dense2csr, a.types.a));
}

ROUTINE(dense2csc) {
    typed_to_sparse({trial, a, csc}, TYPED(dense2csc, a.types.a));
}

ROUTINE(dense2coo) {
    typed_to_sparse({trial, a, coo}, TYPED(dense2coo, a.types.a));
}

ROUTINE(csr2dense) {
    typed_to_dense({trial, a, csr}, TYPED(csr2dense, a.types.a));
}

ROUTINE(csc2dense) {
    typed_to_dense({trial, a, csc}, TYPED(csc2dense, a.types.a));
}

ROUTINE(coo2dense) {
    const Pair p{trial, a, coo};
    typed_to_dense(p, TYPED(coo2dense, a.types.a), p.sparse.device.nnz);
}

void dense_to_sparse(Trial& trial, const Arguments& a, rocsparse_format format) {
    const Pair p{trial, a, format, a.order_a};
    p.make_equal();
    const DnMat dense = p.dense.descriptor();
    const SpMat sparse(p.sparse.device);
    const auto step = [&](std::size_t* bytes, void* buffer) {
        return rocsparse_dense_to_sparse(trial.handle(), dense, sparse,
                                         rocsparse_dense_to_sparse_alg_default, bytes, buffer);
    };
    std::size_t bytes = unwritten_size;
    check(step(&bytes, nullptr));
    void* const buffer = trial.buffer(bytes);
    p.run_to_sparse([&] {
        check(rocsparse_spmat_set_nnz(sparse, 0));
        check(step(nullptr, buffer));
        i64 nnz = 0;
        check(rocsparse_spmat_get_nnz(sparse, &nnz));
        if (nnz != p.sparse.device.nnz) throw std::runtime_error("nnz is " + std::to_string(nnz));
        return step(&bytes, buffer);
    });
}

void sparse_to_dense(Trial& trial, const Arguments& a, rocsparse_format format) {
    const Pair p{trial, a, format, a.order_a};
    const DnMat dense = p.dense.descriptor();
    const SpMat sparse(p.sparse.device);
    std::size_t bytes = unwritten_size;
    const auto step = [&](void* buffer) {
        return rocsparse_sparse_to_dense(trial.handle(), sparse, dense,
                                         rocsparse_sparse_to_dense_alg_default, &bytes, buffer);
    };
    check(step(nullptr));
    p.run_to_dense([&, buffer = trial.buffer(bytes)] { return step(buffer); });
}

ROUTINE(dense_to_sparse_csr) {
    dense_to_sparse(trial, a, csr);
}

ROUTINE(dense_to_sparse_csc) {
    dense_to_sparse(trial, a, csc);
}

ROUTINE(dense_to_sparse_coo) {
    dense_to_sparse(trial, a, coo);
}

ROUTINE(dense_to_sparse_coo_aos) {
    dense_to_sparse(trial, a, rocsparse_format_coo_aos);
}

ROUTINE(sparse_to_dense_csr) {
    sparse_to_dense(trial, a, csr);
}

ROUTINE(sparse_to_dense_csc) {
    sparse_to_dense(trial, a, csc);
}

ROUTINE(sparse_to_dense_coo) {
    sparse_to_dense(trial, a, coo);
}

ROUTINE(sparse_to_dense_coo_aos) {
    sparse_to_dense(trial, a, rocsparse_format_coo_aos);
}

}  // namespace
}  // namespace anysparse::clients
