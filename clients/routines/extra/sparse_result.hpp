#pragma once

/// \file
/// What the products and sums of sparse matrices share.

#include "routines/routine.hpp"

namespace anysparse::clients {

/// An input, with the descriptor that typed routines take.
struct SparseInput : MatrixOperand {
    MatDescr descr{device.base};
    i64 nnz = device.nnz;
};

/// A and B. Unless the arguments name B, `b_for` chooses it to suit A.
struct SparsePair {
    SparsePair(Trial& on, const Arguments& arguments, rocsparse_format of_both,
               MatrixSource (*b_for)(const Arguments&, const HostMatrix&))
        : trial(on), args(arguments), format(of_both),
          b_source(args.matrix_b.make ? args.matrix_b : b_for(args, a.pattern)) {}

    Trial& trial;
    const Arguments& args;
    rocsparse_format format;
    const SparseInput a{trial.matrix(format)};
    const MatrixSource b_source;
    const SparseInput b{trial.matrix(format, b_source, args.target_base)};
};

/// The pattern whose row i has the columns that `add_columns(i, columns)` appends, sorted and
/// without repeats.
HostMatrix pattern_by_rows(i64 rows, i64 cols,
                           const std::function<void(i64, Indices&)>& add_columns);

void append_row(Indices& columns, const HostMatrix& pattern, i64 row);

/// An output whose arrays have the size of the right result, and hold garbage.
class SparseResult : public SparseInput {
public:
    SparseResult(Trial& trial, const Arguments& a, rocsparse_format format,
                 const MatrixSource& expected);

    /// Makes a typed count, and throws unless it is right.
    void count(const std::function<rocsparse_status(rocsparse_int*)>& call) const;

    /// A descriptor with no entries, whose arrays are null.
    SpMat unallocated() const;
    void give_offsets(const SpMat& unallocated) const;

    /// Throws unless `counted` has the right number of entries, then gives it all its arrays.
    void allocate(const SpMat& counted) const;
    void require_count(i64 found) const;

    /// For the reference: the pattern must be written, and every value starts as 0.
    void expect_pattern() const;

    /// For the reference: the position of the first value of an entry.
    i64 position(i64 row, i64 column) const;

    /// For the reference: adds `factor` times a matrix of the same shape.
    void expect_added(Number factor, const MatrixOperand& term) const;

private:
    void set_pointers(const SpMat& descriptor, void* columns, void* entries) const;

    const Handle& handle_;
};

}  // namespace anysparse::clients
