#include <fnmatch.h>

#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "report.hpp"

namespace anysparse::bench {
namespace {

struct Options {
    std::vector<std::string> filters{"*"};
    std::string matrices_dir, json;
    bool list = false;
};

struct Job {
    const Input& input;
    const Case& what;
    Row row;
};

/// The jobs that the filters select, input by input so that each input is made once.
std::vector<Job> select(const std::vector<Input>& inputs, const std::vector<std::string>& filters) {
    std::vector<Job> jobs;
    for (const Input& input : inputs)
        for (const Case& what : cases()) {
            const Row row{what.family, what.variant, input.size, input.name, {}};
            const auto matches = [&](const std::string& filter) {
                return fnmatch(filter.c_str(), row.name().c_str(), 0) == 0;
            };
            if (what.kind == input.kind && std::ranges::any_of(filters, matches))
                jobs.push_back({input, what, row});
        }
    if (jobs.empty()) throw std::runtime_error("no case matches the filter; --list names them");
    return jobs;
}

/// False if any job failed. The others still run.
bool run(std::vector<Job>& jobs, const std::string& json) {
    Harness harness;
    print_heading(harness);
    std::vector<Row> rows;
    bool all_ran = true;
    for (Job& job : jobs) {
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
    Options options;
    CLI::App app("Times anySPARSE beside cuSPARSE, on the same GPU and the same arrays.");
    app.add_option("-f,--filter", options.filters,
                   "Wildcard patterns for family/variant/size/input, such as 'spmv/*/large/*'");
    app.add_option("--matrices-dir", options.matrices_dir, "Adds the Matrix Market files there")
        ->check(CLI::ExistingDirectory);
    app.add_option("--json", options.json, "Also writes the results to this file");
    app.add_flag("--list", options.list, "Names the cases, and runs none");
    CLI11_PARSE(app, argc, argv);

    const std::vector<Input> all_inputs = inputs(options.matrices_dir);
    std::vector<Job> jobs = select(all_inputs, options.filters);
    if (!options.list) return run(jobs, options.json) ? 0 : 1;
    for (const Job& job : jobs)
        std::puts(job.row.name().c_str());
} catch (const std::exception& error) {
    std::fprintf(stderr, "anysparse-compare: %s\n", error.what());
    return 1;
}
