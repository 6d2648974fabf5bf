#pragma once

/// \file
/// Lists of a matrix's entries, for the references of conversions. An order holds, for each place,
/// the position of the entry that goes there.

#include "common/types.hpp"
#include "matrices/host_matrix.hpp"

namespace anysparse::clients {

Indices entry_rows(const HostMatrix& pattern);

Indices identity_order(i64 size);

/// The stable order by `major`, and then by `minor` unless that is empty.
Indices sorted_order(const Indices& major, const Indices& minor = {});

Indices permuted(const Indices& indices, const Indices& order);

/// The offsets of entries in these rows.
Indices offsets_of(const Indices& rows, i64 row_count);

/// The lengths of the rows that have these offsets.
Indices lengths_of(const Indices& offsets);

}  // namespace anysparse::clients
