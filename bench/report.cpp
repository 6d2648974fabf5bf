#include "report.hpp"

#include <algorithm>
#include <cstdio>
#include <fstream>

#include <nlohmann/json.hpp>

namespace anysparse::bench {
namespace {

constexpr double microseconds = 1e6;

int cusparse_version(const Harness& harness) {
    int version = 0;
    cusparse_check(cusparseGetVersion(harness.cusparse(), &version));
    return version;
}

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

nlohmann::json to_json(const Timing& timing) {
    return {{"algorithm", timing.algorithm},
            {"steady_us", timing.steady * microseconds},
            {"setup_us", timing.setup * microseconds},
            {"one_shot_us", timing.one_shot * microseconds},
            {"buffer_bytes", timing.buffer}};
}

}  // namespace

void print_heading(const Harness& harness) {
    std::printf("%s; cuSPARSE %d; copy %.2f TB/s. Times in us; pairs are ours / cuSPARSE's.\n\n"
                "| Case | Ours | cuSPARSE | Speed-up | Floor | Set-up | One shot | Buffer kB |\n"
                "|---|--:|--:|--:|--:|--:|--:|--:|\n",
                harness.handle.describe().c_str(), cusparse_version(harness),
                harness.copy_bandwidth() / 1e12);
}

void print_row(const Row& row) {
    const Timing &ours = row.outcome.ours, &theirs = row.outcome.theirs;
    std::printf(
        "| %-44s | %7.1f | %7.1f | %5.2f | %6.1f | %.0f / %.0f | %.0f / %.0f | %.0f / %.0f |\n",
        row.name().c_str(), ours.steady * microseconds, theirs.steady * microseconds, row.speedup(),
        row.outcome.floor * microseconds, ours.setup * microseconds, theirs.setup * microseconds,
        ours.one_shot * microseconds, theirs.one_shot * microseconds, ours.buffer / 1e3,
        theirs.buffer / 1e3);
    std::fflush(stdout);
}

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

void write_json(const std::filesystem::path& path, const Harness& harness,
                const std::vector<Row>& rows) {
    nlohmann::json report{{"device", harness.handle.device().name},
                          {"cusparse_version", cusparse_version(harness)},
                          {"copy_bytes_per_second", harness.copy_bandwidth()},
                          {"cases", nlohmann::json::array()}};
    for (const Row& row : rows)
        report["cases"].push_back({{"family", row.family},
                                   {"variant", row.variant},
                                   {"size", row.size},
                                   {"input", row.input},
                                   {"speedup", row.speedup()},
                                   {"floor_us", row.outcome.floor * microseconds},
                                   {"difference", row.outcome.difference},
                                   {"anysparse", to_json(row.outcome.ours)},
                                   {"cusparse", to_json(row.outcome.theirs)}});
    std::ofstream file(path);
    file << report.dump(1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
    if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
}

}  // namespace anysparse::bench
