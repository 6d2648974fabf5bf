#pragma once

#include "common/dense_layout.hpp"
#include "routines/trial.hpp"

namespace anysparse::clients {

/// A dense matrix X that a routine is given. Sizes and subscripts are those of op(X); `layout` is
/// how X is stored.
class DenseOperand {
public:
    /// Random values; or NaN, if the routine must not read them. `used` has the sizes of op(X).
    DenseOperand(Trial& trial, const char* name, rocsparse_datatype type, DenseLayout used,
                 rocsparse_operation op = rocsparse_operation_none, bool is_read = true)
        : rows(used.rows), cols(used.cols), operation(op), layout(stored(used, op)),
          values(trial.dense(name, type, layout.size(), is_read)) {}

    const i64 rows, cols;
    const rocsparse_operation operation;
    const DenseLayout layout;
    Operand& values;

    DnMat descriptor() const { return {layout, values.array}; }

    /// Without the padding.
    std::size_t bytes() const {
        return rows * cols * layout.batch_count * values.array.element_size();
    }

    /// For the reference: an element of op(X) before the call.
    Number operator()(i64 row, i64 column, int batch = 0) const {
        const Number value = values[position(row, column, batch)];
        return operation == rocsparse_operation_conjugate_transpose ? std::conj(value) : value;
    }

    /// For the reference: as Operand::expect.
    Sum& expect(i64 row, i64 column, int batch = 0) const {
        return values.expect(position(row, column, batch));
    }

private:
    static DenseLayout stored(DenseLayout used, rocsparse_operation op) {
        if (op != rocsparse_operation_none) std::swap(used.rows, used.cols);
        return used;
    }

    i64 position(i64 row, i64 column, int batch) const {
        if (operation != rocsparse_operation_none) std::swap(row, column);
        return layout.position(row, column, batch);
    }
};

}  // namespace anysparse::clients
