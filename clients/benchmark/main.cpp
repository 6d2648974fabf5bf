#include "benchmark/options.hpp"
#include "routines/routine.hpp"

#include <cstdio>

namespace anysparse::clients {
namespace {

void bench(const BenchOptions& options) {
    if (options.device) check(anysparse_set_device(nullptr, *options.device));
    const Arguments& a = options.arguments;
    const Measurement m = run_routine(options.routine, a);
    std::printf("%s\n%s %s%s\n", Handle().describe().c_str(), options.routine.c_str(),
                traits(a.types.compute).name, m.operands.c_str());
    std::printf("%12s %12s %12s %12s\n", "time (us)", "GB/s", "GFLOP/s", "verified");
    std::printf("%12.2f %12.2f %12.2f %12s\n", m.seconds * 1e6, m.cost.bytes / m.seconds * 1e-9,
                m.cost.flops / m.seconds * 1e-9, a.verify ? "yes" : "no");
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
    } catch (const std::exception& error) {
        std::fprintf(stderr, "rocsparse-bench: %s\n", error.what());
        return 1;
    }
}
