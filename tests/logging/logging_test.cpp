#include <dlfcn.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "common/descriptors.hpp"
#include "common/handle.hpp"

namespace anysparse::clients {
namespace {

/// Runs `body` in a new process with these variables, and matches all that it prints to stderr.
void expect_output(std::initializer_list<std::pair<const char*, std::string>> variables,
                   void (*body)(), const std::string& pattern, bool aborts = false) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    for (const auto& [name, value] : variables)
        setenv(name, value.c_str(), 1);
    const auto ended_rightly = [&](int status) {
        return aborts ? testing::KilledBySignal(SIGABRT)(status) : status == 0;
    };
    EXPECT_EXIT((body(), std::exit(0)), ended_rightly, "^" + pattern + "$");
    for (const auto& [name, value] : variables)
        unsetenv(name);
}

void add(rocsparse_handle handle, int nnz) {
    const rocsparse_double_complex alpha{0.1, -2}, x[1]{};
    rocsparse_double_complex y[1]{};
    const int index = 1;
    rocsparse_zaxpyi(handle, nnz, &alpha, x, &index, y, rocsparse_index_base_one);
}

void good_call() {
    add(Handle("host"), 1);
}

void bad_call() {
    add(Handle("host"), -1);
}

/// Changing the operation of an analysed product is an internal error.
void internal_error() {
    const Handle handle("host");
    rocsparse_spmv_descr descr = nullptr;
    rocsparse_spmat_descr a = nullptr;
    rocsparse_dnvec_descr x = nullptr;
    const auto type = rocsparse_datatype_f32_r;
    const auto index = rocsparse_indextype_i32;
    check(rocsparse_create_spmv_descr(&descr));
    check(rocsparse_create_csr_descr(&a, 0, 0, 0, nullptr, nullptr, nullptr, index, index,
                                     rocsparse_index_base_zero, type));
    check(rocsparse_create_dnvec_descr(&x, 0, nullptr, type));
    const auto set = [&](rocsparse_spmv_input input, auto value) {
        rocsparse_spmv_set_input(handle, descr, input, &value, sizeof value, nullptr);
    };
    set(rocsparse_spmv_input_alg, rocsparse_spmv_alg_default);
    set(rocsparse_spmv_input_operation, rocsparse_operation_none);
    set(rocsparse_spmv_input_scalar_datatype, type);
    set(rocsparse_spmv_input_compute_datatype, type);
    const float one = 1;
    check(rocsparse_v2_spmv(handle, descr, &one, a, x, &one, x, rocsparse_v2_spmv_stage_analysis, 0,
                            nullptr, nullptr));
    set(rocsparse_spmv_input_operation, rocsparse_operation_transpose);
    rocsparse_destroy_dnvec_descr(x);
    rocsparse_destroy_spmat_descr(a);
    rocsparse_destroy_spmv_descr(descr);
}

#define ADDRESS "0x[0-9a-f]+"
#define CALL(nnz)                                                                                  \
    "rocsparse_zaxpyi,handle=" ADDRESS ",nnz=" nnz ",alpha=0.1-2i,x_val=" ADDRESS                  \
    ",x_ind=" ADDRESS ",y=" ADDRESS ",idx_base=1\n"
#define DESTROY "rocsparse_destroy_handle,handle=" ADDRESS "\n"
#define BENCH "rocsparse-bench -f axpyi -r z -z 1 --alpha 0.1 --alphai -2 --indexbaseA 1\n"
#define REFUSAL "rocsparse_zaxpyi: nnz is negative: -1\n"
#define INTERNAL "anySPARSE: rocsparse_spmv_set_input: [^\n]+\n"

TEST(Log, IsSilentByDefault) {
    expect_output({}, bad_call, "");
}

TEST(Log, HasThreeLayers) {
    expect_output({{"ROCSPARSE_LAYER", "1"}}, good_call, CALL("1") DESTROY);
    expect_output({{"ROCSPARSE_LAYER", "6"}}, good_call, BENCH);
    expect_output({{"ROCSPARSE_LAYER", "4"}}, bad_call, REFUSAL);
}

TEST(Log, GivesTheBenchmarkTheShapeOfTheFirstFactor) {
    const auto multiply = [] {
        const Handle handle("host");
        const MatDescr descr;
        const float one = 1;
        const rocsparse_int offsets[4] = {};
        rocsparse_mat_info info = nullptr;
        check(rocsparse_create_mat_info(&info));
        rocsparse_scsrgemm(handle, rocsparse_operation_none, rocsparse_operation_none, 2, 5, 3,
                           &one, descr, 0, nullptr, offsets, nullptr, descr, 0, nullptr, offsets,
                           nullptr, nullptr, nullptr, 0, nullptr, nullptr, nullptr, descr, nullptr,
                           offsets, nullptr, info, nullptr);
        check(rocsparse_destroy_mat_info(info));
    };
    expect_output({{"ROCSPARSE_LAYER", "2"}}, multiply,
                  "rocsparse-bench -f csrgemm -r s [^\n]* -m 2 -n 3 --alpha 1 -z 0\n");
}

TEST(Log, BelongsToTheHandle) {
    const auto two_handles = [] {
        const Handle quiet("host");
        setenv("ROCSPARSE_LAYER", "2", 1);
        const Handle logged("host");
        unsetenv("ROCSPARSE_LAYER");
        add(quiet, 0);
        add(logged, 1);
    };
    expect_output({}, two_handles, BENCH);
}

TEST(Log, NeverReadsAScalarOnTheDevice) {
    const auto device_mode = [] {
        const Handle handle("host");
        check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
        add(handle, 1);
    };
    expect_output({{"ROCSPARSE_LAYER", "2"}}, device_mode,
                  "rocsparse-bench -f axpyi -r z -z 1 --indexbaseA 1\n");
}

TEST(Log, AppendsToItsFile) {
    const std::string path = testing::TempDir() + "anysparse_log_" + std::to_string(getpid());
    std::ofstream(path) << "earlier\n";
    setenv("ROCSPARSE_LAYER", "2", 1);
    setenv("ROCSPARSE_LOG_BENCH_PATH", path.c_str(), 1);
    good_call();
    good_call();
    unsetenv("ROCSPARSE_LAYER");
    unsetenv("ROCSPARSE_LOG_BENCH_PATH");
    std::ostringstream contents;
    contents << std::ifstream(path).rdbuf();
    std::filesystem::remove(path);
    EXPECT_EQ(contents.str(), "earlier\n" BENCH BENCH);
}

TEST(Log, SaysWhyAFileDoesNotOpen) {
    expect_output({{"ROCSPARSE_LAYER", "2"}, {"ROCSPARSE_LOG_BENCH_PATH", testing::TempDir()}},
                  good_call, "[^\n]*ROCSPARSE_LOG_BENCH_PATH[^\n]*Is a directory\n" BENCH);
}

TEST(Switches, TurnThoseThatTheyImply) {
    const auto states = [] {
        return std::vector{rocsparse_state_debug(), rocsparse_state_debug_verbose(),
                           rocsparse_state_debug_arguments(),
                           rocsparse_state_debug_arguments_verbose()};
    };
    rocsparse_enable_debug();
    EXPECT_EQ(states(), (std::vector{1, 1, 1, 1}));
    rocsparse_disable_debug_arguments();
    EXPECT_EQ(states(), (std::vector{1, 1, 0, 0}));
    rocsparse_enable_debug_arguments_verbose();
    rocsparse_disable_debug();
    EXPECT_EQ(states(), (std::vector{0, 0, 0, 0}));
}

TEST(Switches, PrintRefusedArguments) {
    expect_output({{"ROCSPARSE_DEBUG_ARGUMENTS", "1"}}, bad_call,
                  "anySPARSE: " REFUSAL "  in " CALL("-1"));
    expect_output({{"ROCSPARSE_DEBUG", "1"}, {"ROCSPARSE_DEBUG_ARGUMENTS_VERBOSE", "0"}}, bad_call,
                  "anySPARSE: " REFUSAL);
    expect_output({{"ROCSPARSE_DEBUG", "yes"}}, bad_call,
                  "[^\n]*ROCSPARSE_DEBUG is ignored[^\n]*\n");
}

TEST(Switches, PrintOrAbortOnOtherFailures) {
    expect_output({{"ROCSPARSE_DEBUG_ARGUMENTS", "1"}}, internal_error, "");
    expect_output({{"ROCSPARSE_DEBUG", "1"}}, internal_error,
                  INTERNAL "  in [^\n]*size_in_bytes=4[^\n]*\n");
    expect_output({{"ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", "1"}}, bad_call, "");
    expect_output({{"ROCSPARSE_DEBUG_FORCE_HOST_ASSERT", "1"}}, internal_error, INTERNAL, true);
}

TEST(Switches, WaitForKernelsWithoutUsingADestroyedHandle) {
    const auto waited_for = [] {
        std::fprintf(stderr, "%d", rocsparse_state_debug_kernel_launch());
        good_call();
    };
    expect_output({{"ROCSPARSE_DEBUG_KERNEL_LAUNCH", "1"}, {"ROCSPARSE_DEBUG", "1"}}, waited_for,
                  "1");
}

TEST(Switches, WarnOfDeprecatedFunctions) {
    const auto deprecated = [] {
        rocsparse_spmv(nullptr, rocsparse_operation_none, nullptr, nullptr, nullptr, nullptr,
                       nullptr, rocsparse_datatype_f32_r, rocsparse_spmv_alg_default,
                       rocsparse_spmv_stage_compute, nullptr, nullptr);
        good_call();
    };
    expect_output({{"ROCSPARSE_DEBUG_WARNINGS", "1"}}, deprecated,
                  "anySPARSE: rocsparse_spmv is deprecated; use rocsparse_v2_spmv\n");
}

TEST(Switches, MarkRanges) {
    const auto profiled = [] {
        const Handle handle("host");
        dlopen(STUB_ROCTX, RTLD_NOW);
        rocsparse_enable_roctx();
        add(handle, 1);
        rocsparse_disable_roctx();
    };
    expect_output({}, profiled, "push rocsparse_zaxpyi\npop\n");
}

}  // namespace
}  // namespace anysparse::clients
