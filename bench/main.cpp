#include <cstdio>

#include "report.hpp"
#include "selection.hpp"
#include "start_up.hpp"
#include "summary.hpp"

namespace anysparse::bench {
namespace {

/// False if any job failed. The others still run.
bool run(std::vector<Job<Case>>& jobs, const std::string& json) {
    Harness harness;
    print_heading(harness);
    std::vector<Row> rows;
    bool all_ran = true;
    for (auto& job : jobs) {
        harness.begin(job.input);
        try {
            if (const auto outcome = job.what.run(harness)) {
                job.row.outcome = *outcome;
                print_row(rows.emplace_back(job.row));
            }
        } catch (const std::exception& error) {
            std::fprintf(stderr, "%s FAILED: %s\n", job.row.name().c_str(), error.what());
            all_ran = false;
        }
    }
    print_summary(rows);
    if (!json.empty()) write_json(json, harness, rows);
    return all_ran;
}

}  // namespace
}  // namespace anysparse::bench

int main(int argc, char** argv) try {
    using namespace anysparse::bench;
    CLI::App app("Times anySPARSE beside cuSPARSE, on the same GPU and the same arrays.");
    Selection selection(app);
    std::string json;
    app.add_option("--json", json, "Also writes the results to this file");
    int processes = 0;
    app.add_option("--start-up", processes,
                   "Runs no case, but times the first SpMV and a call's overhead in this many "
                   "fresh processes for each library")
        ->check(CLI::Range(1, 1000));
    CLI11_PARSE(app, argc, argv);
    if (processes > 0) {
        compare_start_up(processes);
        return 0;
    }
    return selection.list_or_run(cases(), [&](auto& jobs) { return run(jobs, json); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "anysparse-compare: %s\n", error.what());
    return 1;
}
