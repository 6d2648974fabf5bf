#include "routines/level3/sparse_factor.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::clients {
namespace {

/// Unused elements between the members of a batch.
constexpr i64 gap = 3;

/// `pattern`, with its first `shift` rows moved to the end.
HostMatrix rotated(const HostMatrix& pattern, i64 shift) {
    HostMatrix result{pattern.rows, pattern.cols};
    for (i64 i = 0; i < pattern.rows; ++i) {
        const i64 row = (i + shift) % pattern.rows;
        result.columns.insert(result.columns.end(), pattern.columns.begin() + pattern.offsets[row],
                              pattern.columns.begin() + pattern.offsets[row + 1]);
        result.offsets.push_back(result.nnz());
    }
    return result;
}

/// The index arrays of a batch, and where each entry's value is.
class BatchPattern {
public:
    BatchPattern(const HostMatrix& pattern, const Arguments& a, rocsparse_format format)
        : entries_stride(pattern.nnz() + gap), offsets_stride(pattern.rows + 1 + gap),
          format_(format),
          reversed_(a.storage_mode == rocsparse_storage_mode_unsorted && is_coo()) {
        const i64 entries = a.batch_count_a * entries_stride;
        const bool pairs = format == rocsparse_format_coo_aos;
        outer.resize(!is_coo() ? a.batch_count_a * offsets_stride : pairs ? 2 * entries : entries);
        inner.resize(pairs ? 0 : entries);
        for (int member = 0; member < a.batch_count_a; ++member) {
            const HostMatrix& own = members_.emplace_back(rotated(pattern, 7 * i64{member}));
            if (!is_coo()) std::ranges::copy(own.offsets, outer.begin() + member * offsets_stride);
            visit_entries(member, [&](i64 row, i64 column, i64 k) {
                if (is_coo()) outer[pairs ? 2 * k : k] = row;
                (pairs ? outer[2 * k + 1] : inner[k]) =
                    format == rocsparse_format_csc ? row : column;
            });
        }
    }

    bool is_coo() const {
        return format_ == rocsparse_format_coo || format_ == rocsparse_format_coo_aos;
    }

    void visit_entries(int member, const EntryVisitor& visit) const {
        const HostMatrix& own = members_[member];
        each_entry(own, {format_}, [&](i64 row, i64 column, i64 k) {
            visit(row, column, member * entries_stride + (reversed_ ? own.nnz() - 1 - k : k));
        });
    }

    const i64 entries_stride, offsets_stride;
    Indices outer, inner;

private:
    rocsparse_format format_;
    bool reversed_;
    std::vector<HostMatrix> members_;
};

/// The descriptor of the first member is made as for a single matrix, and then given new arrays.
DescribedFactor batch(Trial& trial, const Arguments& a, rocsparse_format format) {
    const MatrixOperand first = trial.matrix(format);
    const auto pattern = std::make_shared<BatchPattern>(first.pattern, a, format);
    const Operand& outer =
        trial.indices("the outer indices", first.outer.array.index_type(), pattern->outer, a.base);
    const Operand& inner = trial.indices("the inner indices", a.index_type, pattern->inner, a.base);
    Operand& values = trial.dense("A", a.types.a, a.batch_count_a * pattern->entries_stride);
    SpMat descr(first.device);
    const auto set_pointers = pattern->is_coo()                ? rocsparse_coo_set_pointers
                              : format == rocsparse_format_csr ? rocsparse_csr_set_pointers
                                                               : rocsparse_csc_set_pointers;
    check(format == rocsparse_format_coo_aos ? rocsparse_coo_aos_set_pointers(descr, outer, values)
                                             : set_pointers(descr, outer, inner, values));
    check(pattern->is_coo()
              ? rocsparse_coo_set_strided_batch(descr, a.batch_count_a, pattern->entries_stride)
              : rocsparse_csr_set_strided_batch(descr, a.batch_count_a, pattern->offsets_stride,
                                                pattern->entries_stride));
    return {{first.device.m(), first.device.n(), a.batch_count_a * first.device.bytes(), values,
             [pattern](int member, const EntryVisitor& visit) {
                 pattern->visit_entries(member, visit);
             }},
            std::move(descr)};
}

DescribedFactor blocked_ell(Trial& trial, const Arguments& a) {
    const HostMatrix& pattern = trial.matrix(rocsparse_format_ell).pattern;
    const i64 dim = a.block_dim(), size = dim * dim;
    const auto each_block = [&pattern](const EntryVisitor& visit) {
        each_entry(pattern, {rocsparse_format_ell}, visit);
    };
    Indices stored;
    each_block([&](i64, i64 column, i64 slot) {
        stored.resize(std::max<i64>(stored.size(), (slot / pattern.rows + 1) * pattern.rows), -1);
        stored[slot] = column + a.base;
    });
    const i64 slots = std::ssize(stored), width = slots == 0 ? 0 : slots / pattern.rows;
    const Operand& columns =
        trial.indices("the columns", a.index_type, stored, rocsparse_index_base_zero);
    Operand& values = trial.dense("A", a.types.a, slots * size);
    const Values drawn = values.array.read();
    values.array.write([&](i64 k) { return stored[k / size] < 0 ? Number(NAN, NAN) : drawn[k]; });

    const bool by_rows = a.direction == rocsparse_direction_row;
    const auto each_value = [=](int, const EntryVisitor& visit) {
        each_block([&](i64 row, i64 column, i64 slot) {
            for (i64 k = 0; k < size; ++k)
                visit(row * dim + (by_rows ? k / dim : k % dim),
                      column * dim + (by_rows ? k % dim : k / dim), slot * size + k);
        });
    };
    const i64 rows = pattern.rows * dim, cols = pattern.cols * dim;
    return {{rows, cols, columns.array.bytes() + values.array.bytes(), values, each_value},
            SpMat(rocsparse_create_bell_descr, rows, cols, a.direction, dim, width * dim, columns,
                  values, a.index_type, a.base, a.types.a)};
}

}  // namespace

SparseFactor SparseFactor::of(const MatrixOperand& matrix) {
    return {matrix.device.m(), matrix.device.n(), matrix.device.bytes(), matrix.values,
            [matrix](int, const EntryVisitor& visit) { matrix.each_entry(visit); }};
}

DescribedFactor described_factor(Trial& trial, const Arguments& a, rocsparse_format format) {
    if (format == rocsparse_format_bell) return blocked_ell(trial, a);
    if ((format == rocsparse_format_bsr || format == rocsparse_format_ell) && a.batch_count_a > 1)
        throw std::invalid_argument("a blocked or ELL matrix cannot be a batch");
    if (a.batch_count_a > 1 || a.storage_mode == rocsparse_storage_mode_unsorted)
        return batch(trial, a, format);
    const MatrixOperand matrix = trial.matrix(format);
    return {SparseFactor::of(matrix), SpMat(matrix.device), matrix};
}

}  // namespace anysparse::clients
