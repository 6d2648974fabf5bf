#include "benchmark/report.hpp"

#include <nlohmann/json.hpp>

#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <print>

namespace anysparse::clients {
namespace {

using Json = nlohmann::ordered_json;

double billions_per_second(double count, const Measurement& m) {
    return count / m.seconds * 1e-9;
}

Json as_json(const BenchOptions& options, const Result& result) {
    const Arguments& a = options.arguments;
    const Measurement& m = result.measurement;
    const anysparse_device_info device = Handle().device();
    Json matrix;
    if (const auto& shape = result.matrix)
        matrix = {{"name", a.matrix.name},
                  {"rows", shape->rows},
                  {"columns", shape->cols},
                  {"entries", shape->nnz}};
    return {{"version", ANYSPARSE_VERSION},
            {"command", options.command},
            {"backend", device.backend},
            {"device", device.name},
            {"target", device.target},
            {"routine", options.routine},
            {"precision", traits(a.types.compute).name},
            {"matrix", matrix},
            {"calls", a.timed_calls},
            {"microseconds", m.seconds * 1e6},
            {"gb_per_second", billions_per_second(m.cost.bytes, m)},
            {"gflop_per_second", billions_per_second(m.cost.flops, m)},
            {"verified", a.verify}};
}

}  // namespace

void print_table(const BenchOptions& options, const Result& result) {
    const Arguments& a = options.arguments;
    const Measurement& m = result.measurement;
    std::println("{}\n{} {}{}", Handle().describe(), options.routine, traits(a.types.compute).name,
                 m.operands);
    std::println("{:>12} {:>12} {:>12} {:>12}", "time (us)", "GB/s", "GFLOP/s", "verified");
    std::println("{:12.2f} {:12.2f} {:12.2f} {:>12}", m.seconds * 1e6,
                 billions_per_second(m.cost.bytes, m), billions_per_second(m.cost.flops, m),
                 a.verify ? "yes" : "no");
    if (std::fflush(stdout) != 0)
        throw std::runtime_error(std::string("cannot write the result: ") + std::strerror(errno));
}

void write_json(const BenchOptions& options, const Result& result) {
    // A file's name need not be UTF-8.
    const std::string text =
        as_json(options, result).dump(2, ' ', false, Json::error_handler_t::replace);
    std::ofstream file;
    if (options.json_file != "-") file.open(options.json_file);
    std::ostream& out = options.json_file == "-" ? std::cout : file;
    if (!(out << text << '\n' << std::flush))
        throw std::runtime_error("cannot write " + options.json_file + ": " + std::strerror(errno));
}

}  // namespace anysparse::clients
