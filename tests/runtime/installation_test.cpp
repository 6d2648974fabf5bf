// Runtimes that are missing, have no device, or are not what their names say.

#include <elf.h>

#include "runtime/programs.hpp"

namespace anysparse::test {
namespace {

using loader::test::patched;
using loader::test::read_file;

TEST_F(Programs, LifetimesOnTheCpu) {
    set("ANYSPARSE_BACKEND", "host");
    expect_clean_lifetimes("cpu");
}

TEST_F(Programs, AnUnknownBackendIsAnError) {
    set("ANYSPARSE_BACKEND", "metal");
    expect(user("once"), 1, {"rocsparse_status_invalid_value", "no backend 'metal'"});
    expect(doctor(), 1, {"no backend 'metal'", "Unset ANYSPARSE_BACKEND"});
}

class WithoutGpu : public Programs {
protected:
    void SetUp() override {
        Programs::SetUp();
        for (const char* driver : {"/dev/kfd", "/dev/nvidiactl", "/dev/dxg"})
            if (std::filesystem::exists(driver)) GTEST_SKIP() << "the machine has a GPU";
        for (const char* directory : {"first", "second"})
            std::filesystem::create_directory(path(directory));
        set("LD_LIBRARY_PATH", path("first").string() + ":" + path("second").string());
    }

    /// Writes a file, and returns its whole path.
    std::string install(const std::string& name, const std::string& contents) const {
        put(name, contents);
        return path(name);
    }

    /// The CPU is used unless the backend is named; then, and in the doctor, the cause is given.
    void expect_broken(const std::string& backend, const std::string& cause) {
        EXPECT_EQ(user("once").output, "cpu 210000\n");
        expect(doctor(), 1, {backend + ": broken", cause, "Take the faulty file off"});
        set("ANYSPARSE_BACKEND", backend);
        expect(user("once"), 1, {"rocsparse_status_not_initialized", cause});
    }
};

TEST_F(WithoutGpu, TheRealHipRuntimeLeavesTheCpuAndTheDoctorSaysWhy) {
    const Result report = doctor();
    if (contains(report.output, "hip: absent")) GTEST_SKIP() << "HIP is not installed";
    expect(report, 0,
           {"default backend   host", "hip: no device", "/libamdhip64.so.",
            " found no device: hipError", "There is no /dev/kfd", "libamd_comgr.so",
            "format 2, zstd", " gfx90a", "right result"});
    const Result result = user("once");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.output, "cpu 210000\n");
}

TEST_F(WithoutGpu, AVendorWithNoTraceGetsNoAdvice) {
    const Result report = doctor();
    if (!contains(report.output, "cuda: absent")) GTEST_SKIP() << "libcuda is installed";
    EXPECT_FALSE(contains(report.output, "/dev/nvidiactl")) << report.output;
}

TEST_F(WithoutGpu, ARuntimeForAnotherCpuIsNamed) {
    const std::string foreign =
        patched(read_file(STUB), offsetof(Elf64_Ehdr, e_machine), 2, EM_PPC64);
    const std::string file = install("first/libamdhip64.so.7", foreign);
    expect_broken("hip", file + " is built for another CPU architecture (POWER)");
}

TEST_F(WithoutGpu, ALinkTimeStubIsNamed) {
    expect_broken("cuda", install("first/libcuda.so.1", read_file(STUB)) + " is a link-time stub");
}

TEST_F(WithoutGpu, TheToolkitsOwnStubIsNamed) {
    const char* const stub = "/usr/local/cuda/lib64/stubs/libcuda.so";
    if (!std::filesystem::exists(stub)) GTEST_SKIP() << "the CUDA toolkit is not installed";
    expect_broken("cuda", install("first/libcuda.so.1", read_file(stub)) + " is a link-time stub");
}

TEST_F(WithoutGpu, ACopyThatShadowsAnotherIsNamed) {
    const std::string first = install("first/libamdhip64.so.7", read_file(STUB));
    const std::string second = install("second/libamdhip64.so.7", read_file(STUB));
    expect_broken("hip", first + " is not a GPU runtime: it lacks the functions that start one; " +
                             second + " is shadowed by " + first);
}

TEST_F(WithoutGpu, AFileThatDoesNotLoadIsNamed) {
    expect_broken("cuda", install("first/libcuda.so.1", "INPUT(-lcuda)") + " does not load");
}

TEST_F(WithoutGpu, OddFileNamesStayTextInJson) {
    const std::string odd = "a\"b\xff";
    std::filesystem::create_directory(path(odd));
    install(odd + "/libcuda.so.1", read_file(STUB));
    set("LD_LIBRARY_PATH", path(odd));
    expect(doctor_json(), 1, {R"("healthy": false)", "a\\\"b\uFFFD/libcuda.so.1\""});
}

}  // namespace
}  // namespace anysparse::test
