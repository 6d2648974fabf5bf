#pragma once

#include "routines/dense_operand.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {

/// The operands of op(A) * X = alpha * op(B), and its plain reference. A has the pattern of the
/// arguments' matrix, made square and given a diagonal unless that is unit.
///
/// With integers the solution is one of integers too, and must be exact. With fractions A is
/// diagonally dominant, and the reference carries a bound on the error from row to row.
class TriangularSystem {
public:
    /// Vectors; or matrices as generic calls take them; or as typed calls do, with op(X) too.
    enum class Dense { vectors, generic, typed };

    TriangularSystem(Trial& trial, const Arguments& arguments, rocsparse_format format,
                     Dense dense = Dense::vectors);

    const MatrixOperand matrix;
    const ScalarOperand alpha;
    const DenseOperand b, x;

    MatDescr typed_descriptor() const;
    SpMat descriptor() const;

    /// Gives A its values, so any analysis has seen others, and verifies the call. With `sweeps`, X
    /// is a guess that so many Jacobi sweeps improve.
    void run(const std::function<rocsparse_status()>& call, int sweeps = 0);

private:
    /// Of a row of op(A).
    struct Entry {
        i64 column, position;
    };
    struct Bounded {
        std::complex<long double> value;
        double error = 0;
    };

    void find_entries();
    void write_matrix();
    void write_integral_right_side() const;
    Number entry(i64 position) const;
    Number diagonal(i64 row) const;
    Bounded solve_row(i64 row, i64 column, const std::vector<Bounded>& unknowns) const;
    void expect(int sweeps) const;

    Trial& trial_;
    const Arguments& a_;
    bool upper_;  // of op(A)
    std::vector<std::vector<Entry>> strict_rows_;
    Indices diagonals_;
    Values values_;
};

/// Asks `size(&bytes)`, makes such a buffer, and passes it to `analyse`.
void* analysed_buffer(Trial& trial, const std::function<rocsparse_status(std::size_t*)>& size,
                      const std::function<rocsparse_status(void*)>& analyse);

}  // namespace anysparse::clients
