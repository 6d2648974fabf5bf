#include "report.hpp"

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
