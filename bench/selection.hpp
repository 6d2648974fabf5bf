#pragma once

#include <fnmatch.h>

#include <algorithm>
#include <cstdio>

#include <CLI/CLI.hpp>

#include "inputs.hpp"
#include "row.hpp"

namespace anysparse::bench {

/// A case on one input. `Case` has a family, a variant and a kind of input.
template <class Case>
struct Job {
    const Input& input;
    const Case& what;
    Row row;
};

/// The options that choose jobs.
class Selection {
public:
    explicit Selection(CLI::App& app) {
        app.add_option("-f,--filter", filters_,
                       "Wildcard patterns for family/variant/size/input, such as 'spmv/*/large/*'");
        app.add_option("--matrices-dir", matrices_dir_, "Adds the Matrix Market files there")
            ->check(CLI::ExistingDirectory);
        app.add_flag("--list", lists_, "Names the cases, and runs none");
    }
    Selection(const Selection&) = delete;

    /// The program's exit status. `run(jobs)` tells whether all of them ran. The jobs go input by
    /// input, so that each input is made once.
    template <class Case>
    int list_or_run(const std::vector<Case>& cases, auto run) const {
        const std::vector<Input> all_inputs = inputs(matrices_dir_);
        std::vector<Job<Case>> jobs;
        for (const Input& input : all_inputs)
            for (const Case& what : cases) {
                const Row row{what.family, what.variant, input.size, input.name, {}};
                if (what.kind == input.kind && matches(row.name()))
                    jobs.push_back({input, what, row});
            }
        if (jobs.empty()) throw std::runtime_error("no case matches the filter; --list names them");
        if (!lists_) return run(jobs) ? 0 : 1;
        for (const auto& job : jobs)
            std::puts(job.row.name().c_str());
        return 0;
    }

private:
    bool matches(const std::string& name) const {
        return std::ranges::any_of(filters_, [&](const std::string& filter) {
            return fnmatch(filter.c_str(), name.c_str(), 0) == 0;
        });
    }

    std::vector<std::string> filters_{"*"};
    std::string matrices_dir_;
    bool lists_ = false;
};

}  // namespace anysparse::bench
