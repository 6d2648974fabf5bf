#pragma once

#include <filesystem>

#include "harness.hpp"

namespace anysparse::bench {

struct Row {
    std::string family, variant, size, input;
    Outcome outcome;

    std::string name() const { return family + "/" + variant + "/" + size + "/" + input; }
    double speedup() const { return outcome.theirs.steady / outcome.ours.steady; }
};

/// The table for people, in Markdown. Rows are printed as they finish.
void print_heading(const Harness& harness);
void print_row(const Row& row);
/// Geometric means and the worst case, for each variant and for each family.
void print_summary(const std::vector<Row>& rows);

void write_json(const std::filesystem::path& path, const Harness& harness,
                const std::vector<Row>& rows);

}  // namespace anysparse::bench
