#include "summary.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>

namespace anysparse::bench {
namespace {

double geometric_mean(const std::vector<double>& values) {
    double log_sum = 0;
    for (const double value : values)
        log_sum += std::log(value);
    return std::exp(log_sum / values.size());
}

/// One line of the summary. Each size has the same weight in the overall mean.
void print_means(const std::string& name, const std::vector<const Row*>& rows) {
    std::printf("| %-32s |", name.c_str());
    std::vector<double> means;
    for (const char* size : {"large", "medium", "small"}) {
        std::vector<double> speedups;
        for (const Row* row : rows)
            if (row->size == size) speedups.push_back(row->speedup());
        if (speedups.empty())
            std::printf("      |");
        else
            std::printf(" %4.2f |", means.emplace_back(geometric_mean(speedups)));
    }
    const Row* worst = std::ranges::min(rows, {}, &Row::speedup);
    std::printf(" %4.2f | %4.2f (%s %s) |\n", geometric_mean(means), worst->speedup(),
                worst->size.c_str(), worst->input.c_str());
}

}  // namespace

void print_summary(const std::vector<Row>& rows) {
    std::map<std::string, std::vector<const Row*>> groups;
    for (const Row& row : rows) {
        groups[row.family].push_back(&row);
        groups[row.family + "/" + row.variant].push_back(&row);
    }
    std::printf("\n| Speed-up, geometric mean | Large | Medium | Small | All | Worst |\n"
                "|---|--:|--:|--:|--:|---|\n");
    for (const auto& [name, members] : groups)
        print_means(name, members);
}

}  // namespace anysparse::bench
