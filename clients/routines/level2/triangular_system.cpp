#include "routines/level2/triangular_system.hpp"

#include "routines/square.hpp"

namespace anysparse::clients {
namespace {

using Wide = std::complex<long double>;
using Dense = TriangularSystem::Dense;

MatrixSource solvable(const Arguments& a) {
    return a.diag_type == rocsparse_diag_type_unit ? made_square(a.matrix)
                                                   : with_diagonal(a.matrix);
}

DenseOperand dense_operand(Trial& trial, const Arguments& a, i64 rows, Dense dense, bool is_x) {
    const char* name = is_x ? "X" : "B";
    if (dense == Dense::vectors) return {trial, name, a.types.a, {rows, 1, rocsparse_order_column}};
    const auto order = dense == Dense::typed ? rocsparse_order_column
                       : is_x                ? a.order_c
                                             : a.order_b;
    return {trial, name, a.types.a, DenseLayout{rows, a.width, order, a.padding},
            is_x && dense == Dense::generic ? rocsparse_operation_none : a.operation_b};
}

Number conjugated_by(rocsparse_operation operation, Number value) {
    return operation == rocsparse_operation_conjugate_transpose ? std::conj(value) : value;
}

double magnitude(Wide z) {
    return static_cast<double>(std::abs(z.real()) + std::abs(z.imag()));
}

}  // namespace

TriangularSystem::TriangularSystem(Trial& trial, const Arguments& arguments,
                                   rocsparse_format format, Dense dense)
    : matrix(trial.matrix(format, solvable(arguments))),
      alpha(trial.scalar("alpha", arguments.alpha)),
      b(dense_operand(trial, arguments, matrix.device.m(), dense, false)),
      x(arguments.in_place ? b : dense_operand(trial, arguments, b.rows, dense, true)),
      trial_(trial), a_(arguments), upper_((a_.fill_mode == rocsparse_fill_mode_upper) !=
                                           (a_.operation != rocsparse_operation_none)) {}

MatDescr TriangularSystem::typed_descriptor() const {
    MatDescr descr(a_.base, a_.matrix_type);
    check(rocsparse_set_mat_fill_mode(descr, a_.fill_mode));
    check(rocsparse_set_mat_diag_type(descr, a_.diag_type));
    return descr;
}

SpMat TriangularSystem::descriptor() const {
    SpMat descr(matrix.device);
    descr.set(rocsparse_spmat_matrix_type, a_.matrix_type);
    descr.set(rocsparse_spmat_fill_mode, a_.fill_mode);
    descr.set(rocsparse_spmat_diag_type, a_.diag_type);
    return descr;
}

void TriangularSystem::find_entries() {
    strict_rows_.resize(b.rows);
    diagonals_.assign(b.rows, -1);
    matrix.each_entry([&](i64 row, i64 column, i64 position) {
        if (a_.operation != rocsparse_operation_none) std::swap(row, column);
        if (row == column && a_.diag_type != rocsparse_diag_type_unit) diagonals_[row] = position;
        if (upper_ ? column > row : column < row) strict_rows_[row].push_back({column, position});
    });
}

// What must be ignored is NaN.
void TriangularSystem::write_matrix() {
    const rocsparse_datatype type = a_.types.a;
    const bool integers = a_.data == Data::integers;
    const ValueAt random = random_values(type, 1, integers ? Data::integers : Data::fractions);
    const Values invertible{1, -2, traits(type).is_complex ? Number(0, 2) : 4};
    values_.assign(matrix.values.size(), {NAN, NAN});
    for (i64 row = 0; row < b.rows; ++row) {
        const double scale = integers ? 1 : 0.25 / strict_rows_[row].size();
        for (const Entry& at : strict_rows_[row])
            values_[at.position] = rounded(type, scale * random(at.position));
        if (const i64 at = diagonals_[row]; at >= 0)
            values_[at] = integers ? invertible[row % 3] : 4.0 * random(at);
    }
    matrix.values.array.write([&](i64 k) { return values_[k]; });
}

Number TriangularSystem::entry(i64 position) const {
    return conjugated_by(a_.operation, values_[position]);
}

Number TriangularSystem::diagonal(i64 row) const {
    return diagonals_[row] < 0 ? 1 : entry(diagonals_[row]);
}

void TriangularSystem::write_integral_right_side() const {
    const ValueAt solution = random_values(a_.types.a, 2, Data::integers);
    Values stored = b.values.array.read();
    for (i64 column = 0; column < b.cols; ++column) {
        for (i64 row = 0; row < b.rows; ++row) {
            Number sum = diagonal(row) * solution(row * b.cols + column);
            for (const Entry& at : strict_rows_[row])
                sum += entry(at.position) * solution(at.column * b.cols + column);
            const bool plain = b.operation == rocsparse_operation_none;
            stored[plain ? b.layout.position(row, column) : b.layout.position(column, row)] =
                conjugated_by(b.operation, sum);
        }
    }
    b.values.array.write([&](i64 k) { return stored[k]; });
}

// Errors are measured as the sum of both parts' magnitudes.
TriangularSystem::Bounded TriangularSystem::solve_row(i64 row, i64 column,
                                                      const std::vector<Bounded>& unknowns) const {
    Wide rest = Wide(alpha.value) * Wide(b(row, column));
    double magnitudes = magnitude(alpha.value) * magnitude(b(row, column)), inherited = 0;
    for (const Entry& at : strict_rows_[row]) {
        const Wide factor = entry(at.position);
        const Bounded& unknown = unknowns[at.column];
        rest -= factor * unknown.value;
        magnitudes += magnitude(factor) * (magnitude(unknown.value) + unknown.error);
        inherited += magnitude(factor) * unknown.error;
    }
    // One rounding for each term, and some for the products, the reciprocal and the reference.
    const TypeTraits& type = traits(a_.types.a);
    const double roundings = (type.is_complex ? 2.0 : 1.0) * (strict_rows_[row].size() + 6);
    const double relative = std::expm1(std::ldexp(roundings, -type.digits));
    const Wide inverse = Wide(1) / Wide(diagonal(row));
    return {rest * inverse, (relative * magnitudes + inherited) * magnitude(inverse)};
}

void TriangularSystem::expect(int sweeps) const {
    const bool exact = a_.data == Data::integers && sweeps == 0;
    for (i64 column = 0; column < b.cols; ++column) {
        std::vector<Bounded> unknowns(b.rows);
        for (i64 row = 0; row < b.rows; ++row)
            unknowns[row].value = x(row, column);
        // Going through the rows backwards, each finds the unknowns of the sweep before.
        const bool descending = upper_ != (sweeps > 0);
        for (int pass = 0; pass < std::max(sweeps, 1); ++pass) {
            for (i64 turn = 0; turn < b.rows; ++turn) {
                const i64 row = descending ? b.rows - 1 - turn : turn;
                unknowns[row] = solve_row(row, column, unknowns);
                if (exact) unknowns[row].error = 0;
            }
        }
        for (i64 row = 0; row < b.rows; ++row)
            x.expect(row, column)
                .assign(conjugated_by(x.operation, Number(unknowns[row].value)),
                        unknowns[row].error);
    }
}

void TriangularSystem::run(const std::function<rocsparse_status()>& call, int sweeps) {
    find_entries();
    write_matrix();
    if (a_.data == Data::integers) write_integral_right_side();
    if (a_.in_place) b.values.mark_consumed();
    i64 used = b.rows;
    for (const auto& row : strict_rows_)
        used += row.size();
    const int passes = std::max(sweeps, 1);
    const std::size_t matrix_bytes =
        matrix.device.bytes() * std::min(1.0, used / std::max<double>(matrix.values.size(), 1));
    trial_.run({passes * (matrix_bytes + 2 * b.bytes()), passes * 2 * used * b.cols}, call,
               [&] { expect(sweeps); });
}

void* analysed_buffer(Trial& trial, const std::function<rocsparse_status(std::size_t*)>& size,
                      const std::function<rocsparse_status(void*)>& analyse) {
    std::size_t bytes = unwritten_size;
    check(size(&bytes));
    check(analyse(trial.buffer(bytes)));
    return trial.buffer(bytes);  // an analysis may keep nothing in its own
}

}  // namespace anysparse::clients
