#pragma once

#include <filesystem>

#include "harness.hpp"

namespace anysparse::bench {

/// The table for people, in Markdown. Rows are printed as they finish.
void print_heading(const Harness& harness);
void print_row(const Row& row);

void write_json(const std::filesystem::path& path, const Harness& harness,
                const std::vector<Row>& rows);

}  // namespace anysparse::bench
