#include "benchmark/progress_line.hpp"
#include "benchmark/report.hpp"
#include "routines/progress.hpp"
#include "routines/routine.hpp"

#include <cstdio>

namespace anysparse::clients {
namespace {

Result measure(const BenchOptions& options) {
    const ProgressLine line(options.routine, options.arguments.timed_calls);
    Result result;
    Arguments a = options.arguments;
    const auto watched = [&result](const std::function<HostMatrix()>& make) {
        return [&result, make] {
            progress.stage = "loading the matrix";
            HostMatrix matrix = make();
            result.matrix = {matrix.rows, matrix.cols, matrix.nnz()};
            progress.stage = "preparing";
            return matrix;
        };
    };
    a.matrix.make = watched(a.matrix.make);
    if (a.matrix.make_square) a.matrix.make_square = watched(a.matrix.make_square);
    result.measurement = run_routine(options.routine, a);
    if (!result.matrix && !options.matrix_flag.empty())
        throw std::invalid_argument(options.routine + " takes no sparse matrix, so it cannot use " +
                                    options.matrix_flag +
                                    "; give its size with -m, or another routine with -f");
    return result;
}

void bench(const BenchOptions& options) {
    if (options.device) check(anysparse_set_device(nullptr, *options.device));
    const Result result = measure(options);
    if (options.json_file != "-") print_table(options, result);
    if (!options.json_file.empty()) write_json(options, result);
}

}  // namespace
}  // namespace anysparse::clients

int main(int argc, char** argv) {
    using namespace anysparse::clients;
    try {
        const auto parsed = parse_bench_options(argc, argv);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        bench(std::get<BenchOptions>(parsed));
        return 0;
    } catch (const std::bad_alloc&) {
        std::fputs("rocsparse-bench: there is not enough host memory for operands of this size\n",
                   stderr);
        return 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "rocsparse-bench: %s\n", error.what());
        return 1;
    }
}
