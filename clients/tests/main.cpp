#include "tests/edge_cases.hpp"
#include "tests/random_cases.hpp"

#include <getopt.h>

#include <algorithm>
#include <charconv>
#include <iostream>

namespace anysparse::clients {
namespace {

constexpr const char* usage = R"(Usage: rocsparse-test [OPTIONS] [GoogleTest's flags]
Tests the library on the default backend, or on the one that ANYSPARSE_BACKEND names.

Options:
  --gtest_filter='quick/*'  Run one tier: quick, pre_checkin, nightly or stress.
                            The default is all but stress, which must be named.
  --device N                Run on device N.
  --matrices-dir FOLDER     Add pre_checkin cases for each .mtx and .mtx.zst file in FOLDER.
  --version                 Print the version.
  --help                    Print this text.

)";

int device_number(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size())
        throw std::invalid_argument("--device needs a number, not '" + std::string(text) + "'");
    return number;
}

/// Its cases take all of a large GPU's memory.
void leave_out_stress_unless_named() {
    const std::string filter = GTEST_FLAG_GET(filter);
    if (filter.contains("stress")) return;
    const bool excludes = filter.contains('-');
    GTEST_FLAG_SET(filter, filter + (excludes ? ":" : "-") + "stress/*");
}

int run(int argc, char** argv) {
    // GoogleTest prints its own help at once, and takes its own flags out.
    const auto is_help = [](std::string_view word) { return word == "--help" || word == "-h"; };
    if (std::any_of(argv + 1, argv + argc, is_help)) std::cout << usage;
    testing::InitGoogleTest(&argc, argv);
    constexpr option options[]{{"device", required_argument, nullptr, 'd'},
                               {"matrices-dir", required_argument, nullptr, 'm'},
                               {"version", no_argument, nullptr, 'v'},
                               {"help", no_argument, nullptr, 'h'},
                               {}};
    Axis files;
    for (int flag = 0; (flag = getopt_long(argc, argv, "h", options, nullptr)) != -1;) {
        switch (flag) {
        case 'd': check(anysparse_set_device(nullptr, device_number(optarg))); break;
        case 'm': files = matrix_files(optarg); break;
        case 'v': std::cout << "rocsparse-test (anySPARSE) " ANYSPARSE_VERSION "\n"; return 0;
        case 'h': return 0;
        default: throw std::invalid_argument("--help lists the options");
        }
    }
    if (optind < argc)
        throw std::invalid_argument(std::string("unexpected argument '") + argv[optind] + "'");

    leave_out_stress_unless_named();
    for (Suite& suite : make_suites(files)) {
        add_random_cases(suite);
        add_edge_cases(suite);
        suite.register_cases();
    }
    if (GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();
    std::cout << Handle().describe() << '\n';
    const int status = RUN_ALL_TESTS();
    if (testing::UnitTest::GetInstance()->test_to_run_count() == 0)
        throw std::invalid_argument("no case matches the filter");
    return status;
}

}  // namespace
}  // namespace anysparse::clients

int main(int argc, char** argv) {
    try {
        return anysparse::clients::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "rocsparse-test: " << error.what() << '\n';
        return 1;
    }
}
