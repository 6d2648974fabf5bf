#include <malloc.h>
#include <omp.h>

#include <cstdio>
#include <cstring>
#include <fstream>
#include <map>

#include "agreement.hpp"
#include "cpu/problems.hpp"
#include "selection.hpp"
#include "stopwatch.hpp"
#include "summary.hpp"

namespace anysparse::bench {
namespace {

struct Options {
    std::vector<int> threads{omp_get_max_threads()};
    double seconds = 0.1;
};

std::string processor_name() {
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);)
        if (line.starts_with("model name")) return line.substr(line.find(':') + 2);
    return "Unknown processor";
}

/// MKL keeps the memory that it frees. With this the others do too, or a sparse product's time
/// would mostly be that of the page faults in its result.
void keep_freed_memory() {
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
}

/// The least time of a call. Short ones are timed in batches. A slow one is not repeated.
double least_seconds(const Library::Call& call, double budget) {
    constexpr double least_batch = 1e-4, slow = 0.1;
    constexpr int least_batches = 3;
    double least = INFINITY;
    const Stopwatch all;
    for (int batch = 0; all.seconds() < budget || (batch < least_batches && all.seconds() < slow);
         ++batch) {
        const int calls = 1 + static_cast<int>(least_batch / least);
        const Stopwatch these;
        for (int i = 0; i < calls; ++i)
            call();
        least = std::min(least, these.seconds() / calls);
    }
    return least;
}

/// Times the libraries on one job after another. Ours is the first.
class Comparison {
public:
    explicit Comparison(const Options& options) : options_(options) {
        libraries_.push_back(open_anysparse(handle_));
        libraries_.push_back(open_eigen());
#if defined(ANYSPARSE_HAS_MKL)
        libraries_.push_back(open_mkl());
#endif
    }

    /// False if any job failed. The others still run.
    bool run(const std::vector<Job<CpuCase>>& jobs) {
        print_heading();
        bool all_ran = true;
        const Input* made = nullptr;
        HostMatrix matrix;
        for (const auto& job : jobs) {
            try {
                if (made != &job.input) matrix = job.input.make();
                made = &job.input;
                if (const auto problem = job.what.make(handle_, matrix)) play(*problem, job.row);
            } catch (const std::exception& error) {
                std::fprintf(stderr, "%s FAILED: %s\n", job.row.name().c_str(), error.what());
                all_ran = false;
            }
        }
        for (const auto& [against, rows] : rows_) {
            std::printf("\nAgainst %s on %d threads:\n", against.first.c_str(), against.second);
            print_summary(rows);
        }
        return all_ran;
    }

private:
    Timing time(Problem& problem, const Library& library, Values& result) const {
        const DeviceArray& output = problem.result();
        std::memset(output, 0xff, output.bytes());
        Timing timing;
        const Stopwatch preparing;
        const Library::Call call = problem.prepare(library);
        timing.setup = preparing.seconds();
        timing.steady = least_seconds(call, options_.seconds);
        result = sample(handle_, problem.result());
        return timing;
    }

    void play(Problem& problem, Row row) {
        std::vector<Timing> timings(libraries_.size());
        for (const int threads : options_.threads) {
            omp_set_num_threads(threads);
            Values ours, theirs;
            timings[0] = time(problem, *libraries_[0], ours);
            for (std::size_t rival = 1; rival < libraries_.size(); ++rival) {
                const Library& library = *libraries_[rival];
                if (timings[rival].steady == 0 || library.uses_threads(row.family)) {
                    timings[rival] = time(problem, library, theirs);
                    require_small(relative_difference(ours, theirs), problem.result().type(),
                                  library.name());
                }
                row.outcome = {timings[0], timings[rival], 0, 0};
                rows_[{library.name(), threads}].push_back(row);
            }
            print_row(row, threads, timings);
        }
    }

    void print_heading() const {
        std::printf("%s", processor_name().c_str());
        for (const auto& library : libraries_)
            std::printf("; %s %s", library->name().c_str(), library->version().c_str());
        std::printf(".\nTimes in us.\n\n| Case | Threads | Ours | Set-up |");
        std::string rule = "|---|--:|--:|--:|";
        for (std::size_t rival = 1; rival < libraries_.size(); ++rival) {
            std::printf(" %s | Set-up | Speed-up |", libraries_[rival]->name().c_str());
            rule += "--:|--:|--:|";
        }
        std::printf("\n%s\n", rule.c_str());
    }

    static void print_row(const Row& row, int threads, const std::vector<Timing>& timings) {
        std::printf("| %-50s | %2d |", row.name().c_str(), threads);
        for (const Timing& timing : timings) {
            std::printf(" %8.1f | %6.0f |", timing.steady * 1e6, timing.setup * 1e6);
            if (&timing != timings.data())
                std::printf(" %5.2f |", timing.steady / timings[0].steady);
        }
        std::printf("\n");
        std::fflush(stdout);
    }

    const Options& options_;
    const Handle handle_{"host"};
    std::vector<std::unique_ptr<Library>> libraries_;
    std::map<std::pair<std::string, int>, std::vector<Row>> rows_;  // by rival and threads
};

}  // namespace
}  // namespace anysparse::bench

int main(int argc, char** argv) try {
    using namespace anysparse::bench;
    CLI::App app("Times anySPARSE's CPU backend beside Eigen and, if it was built with it, MKL.");
    Selection selection(app);
    Options options;
    app.add_option("--threads", options.threads, "The numbers of threads to run each case on")
        ->check(CLI::Range(1, 4096))
        ->capture_default_str();
    app.add_option("--seconds", options.seconds, "How long to repeat each call for")
        ->check(CLI::NonNegativeNumber)
        ->capture_default_str();
    CLI11_PARSE(app, argc, argv);
    keep_freed_memory();
    return selection.list_or_run(cpu_cases(),
                                 [&](auto& jobs) { return Comparison(options).run(jobs); });
} catch (const std::exception& error) {
    std::fprintf(stderr, "anysparse-compare-cpu: %s\n", error.what());
    return 1;
}
