#pragma once

/// \file
/// The reference for conversions between sparse formats: a list of entries, laid out again.

#include "routines/routine.hpp"

namespace anysparse::clients {

struct MovedEntry {
    i64 row, column;
    i64 source;  ///< The position of its value in the input.
};
using MovedEntries = std::vector<MovedEntry>;

/// Row by row, and within a row as they are stored.
MovedEntries entries_of(const MatrixOperand& matrix);

/// By row and then by column. Repeated entries keep their order.
MovedEntries sorted(MovedEntries entries);

/// What the arrays of a format must hold. The indices are zero-based, and ELL's padding is -1.
struct FormatImage {
    Indices outer{}, inner{};
    i64 count = 0;  ///< Of entries, slots or blocks.
    i64 values = 0;
    std::vector<std::pair<i64, i64>> moves{};  ///< (place, source). Other values are zero.
};

/// `entries` are in row order, and keep their order within a row.
FormatImage image_of(MovedEntries entries, i64 rows, i64 cols, const Layout& layout);

/// The arrays that a conversion writes, with the arguments' target types and base.
class ConvertedMatrix {
public:
    ConvertedMatrix(Trial& trial, const Arguments& a, FormatImage expected);

    const FormatImage image;
    Operand &outer, &inner, &values;

    /// Runs the trial, which must leave the image here. `source` has the input's values.
    void run(const MatrixOperand& source, const std::function<rocsparse_status()>& call,
             rocsparse_action action = rocsparse_action_numeric) const;

private:
    Trial& trial_;
    const Arguments& arguments_;
};

}  // namespace anysparse::clients
