// The simulated HIP functions, called directly.

#include <elf.h>

#include <algorithm>
#include <cmath>

#include "loader/support.hpp"
#include "simulator/machine.hpp"
#include "simulator/runtime.hpp"

namespace anysparse::simulator {
namespace {

using loader::test::fixture;

class Hip : public testing::Test {
protected:
    void SetUp() override {
        setenv("ANYSPARSE_SIMULATED_DEVICES", "gfx90a:xnack+,gfx1036", 1);
        ASSERT_EQ(hipSetDevice(0), hipSuccess);
        ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamDefault), hipSuccess);
        ASSERT_EQ(hipMalloc(&memory, sizeof(float)), hipSuccess);
        hipMemPoolProps properties{};
        properties.allocType = hipMemAllocationTypePinned;
        properties.location = {hipMemLocationTypeDevice, 0};
        ASSERT_EQ(hipMemPoolCreate(&pool, &properties), hipSuccess);
    }
    void TearDown() override {
        EXPECT_EQ(hipStreamDestroy(stream), hipSuccess);
        EXPECT_EQ(hipFree(memory), hipSuccess);
    }

    hipError_t copy(void* to, const void* from, std::size_t bytes = sizeof(float)) const {
        return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
    }
    hipError_t load(const std::string& name) {
        return hipModuleLoadData(&module, fixture(name).data());
    }

    /// Captures what `queue` does, and returns the status of the capture's end.
    hipError_t capture(const std::function<void()>& queue) {
        EXPECT_EQ(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal), hipSuccess);
        queue();
        hipGraph_t captured = nullptr;
        if (const hipError_t status = hipStreamEndCapture(stream, &captured)) return status;
        EXPECT_EQ(hipGraphInstantiate(&graph, captured, nullptr, nullptr, 0), hipSuccess);
        return hipGraphDestroy(captured);
    }

    hipStream_t stream = nullptr;
    hipMemPool_t pool = nullptr;
    hipModule_t module = nullptr;
    hipGraphExec_t graph = nullptr;
    void* memory = nullptr;
};

TEST_F(Hip, FreshMemoryHoldsGarbage) {
    float value = 0;
    ASSERT_EQ(copy(&value, memory), hipSuccess);
    EXPECT_TRUE(std::isnan(value));
}

TEST_F(Hip, MisuseOfMemoryIsAnError) {
    double wide = 0;
    EXPECT_EQ(copy(&wide, memory, sizeof wide), hipErrorInvalidValue);
    EXPECT_DEATH(*static_cast<volatile float*>(memory) = 1, "host code used device memory");
    EXPECT_DEATH(std::ignore = hipFree(&wide), "freeing memory that is not allocated");
}

TEST_F(Hip, LeaksAreReportedOnRequest) {
    const auto leak = [] {
        setenv("ANYSPARSE_SIMULATED_LEAK_CHECK", "1", 1);
        std::exit(0);
    };
    EXPECT_DEATH(leak(), "leaked 4 bytes of device memory in 1 allocations");
}

TEST_F(Hip, OnlyABareObjectThatSuitsTheDeviceLoads) {
    EXPECT_EQ(load("gfx90a.co"), hipSuccess);
    EXPECT_EQ(load("gfx1030.co"), hipErrorNoBinaryForGpu);
    EXPECT_EQ(load("features.co"), hipErrorNoBinaryForGpu);
    for (const char* name : {"plain.bundle", "compressed.bundle", "unresolved.co", "sm_80.ptx"})
        EXPECT_EQ(load(name), hipErrorInvalidImage) << name;
    ASSERT_EQ(hipSetDevice(1), hipSuccess);
    EXPECT_EQ(load("gfx10-3-generic.co"), hipSuccess);
}

TEST_F(Hip, CodeOfTheWrongWaveSizeIsRefused) {
    constexpr int gfx90a = 0x3f;
    const std::string relabelled =
        loader::test::patched(fixture("gfx1030.co"), offsetof(Elf64_Ehdr, e_flags), 1, gfx90a);
    testing::internal::CaptureStderr();
    EXPECT_EQ(hipModuleLoadData(&module, relabelled.data()), hipErrorInvalidImage);
    EXPECT_TRUE(loader::test::contains(testing::internal::GetCapturedStderr(), "waves of 32"));
}

TEST_F(Hip, ArgumentsOfTheWrongSizeAreAnError) {
    static constexpr Source source{&typeid(int), 64, 24, 0, nullptr, nullptr};
    const Source* const sources[] = {&source};
    add_sources(sources, 1);
    // The kernel `scale` takes 12 bytes. Its descriptor is given the symbol of `source`.
    std::string code = fixture("gfx90a.co");
    const std::string descriptor = "_Z5scaleIfEvPT_i.kd";
    for (std::size_t at = 0; (at = code.find(descriptor)) != code.npos;)
        std::ranges::copy("_ZivT_.kd", &code[at]);
    ASSERT_EQ(hipModuleLoadData(&module, code.data()), hipSuccess);
    hipFunction_t function = nullptr;
    EXPECT_DEATH(std::ignore = hipModuleGetFunction(&function, module, "_ZivT_"),
                 "takes 12 bytes of arguments on the device and 24 on the host");
}

TEST_F(Hip, AStaleCacheAnswersEveryBundleWithTheFirst) {
    const auto load_bundled = [&](const char* name) {
        using namespace loader::test;
        const std::string plain = plain_bundle({{amd_id("gfx90a"), fixture(name)}});
        return hipModuleLoadData(&module, framed(plain, {}).data());
    };
    setenv("ANYSPARSE_SIMULATED_STALE_CACHE", "1", 1);
    EXPECT_EQ(load_bundled("gfx90a.co"), hipSuccess);
    EXPECT_EQ(load_bundled("unresolved.co"), hipSuccess);  // its own code would be refused
    unsetenv("ANYSPARSE_SIMULATED_STALE_CACHE");
}

TEST_F(Hip, ModulesAndStreamsServeOneDevice) {
    hipFunction_t function = nullptr;
    ASSERT_EQ(load("gfx90a.co"), hipSuccess);
    EXPECT_EQ(hipModuleGetFunction(&function, module, "absent"), hipErrorNotFound);
    ASSERT_EQ(hipModuleGetFunction(&function, module, "spill"), hipSuccess);
    ASSERT_EQ(hipSetDevice(1), hipSuccess);
    EXPECT_EQ(hipModuleGetFunction(&function, module, "spill"), hipErrorInvalidDevice);
    EXPECT_EQ(hipModuleLaunchKernel(function, 1, 1, 1, 64, 1, 1, 0, nullptr, &memory, nullptr),
              hipErrorInvalidDevice);
    float value = 0;
    EXPECT_EQ(copy(&value, memory), hipErrorInvalidHandle);
}

TEST_F(Hip, ABlockingCallSpoilsACapture) {
    void* more = nullptr;
    const std::function<hipError_t()> calls[] = {
        [&] { return hipMalloc(&more, 8); }, [&] { return hipStreamSynchronize(stream); },
        [&] { return hipStreamSynchronize(nullptr); }, [&] { return load("gfx90a.co"); },
        hipDeviceSynchronize};
    for (const auto& blocking : calls)
        EXPECT_EQ(capture([&] { EXPECT_NE(blocking(), hipSuccess); }),
                  hipErrorStreamCaptureInvalidated);
}

TEST_F(Hip, AGraphReplaysWithItsOwnMemory) {
    float input = 1, fresh = 0, output = 0;
    ASSERT_EQ(capture([&] {
                  void* own = nullptr;
                  EXPECT_EQ(hipMallocFromPoolAsync(&own, sizeof(float), pool, stream), hipSuccess);
                  EXPECT_EQ(copy(&fresh, own), hipSuccess);
                  EXPECT_EQ(copy(own, &input), hipSuccess);
                  EXPECT_EQ(copy(&output, own), hipSuccess);
                  EXPECT_EQ(hipFreeAsync(own, stream), hipSuccess);
              }),
              hipSuccess);
    EXPECT_EQ(output, 0);
    for (const float value : {2.0F, 3.0F}) {
        input = value;
        ASSERT_EQ(hipGraphLaunch(graph, stream), hipSuccess);
        EXPECT_EQ(output, value);
        EXPECT_TRUE(std::isnan(fresh));
    }
    EXPECT_EQ(hipGraphExecDestroy(graph), hipSuccess);
}

TEST_F(Hip, AGraphThatLeaksCannotRunTwice) {
    void* own = nullptr;
    ASSERT_EQ(capture([&] { std::ignore = hipMallocFromPoolAsync(&own, 8, pool, stream); }),
              hipSuccess);
    EXPECT_EQ(hipGraphLaunch(graph, stream), hipSuccess);
    EXPECT_EQ(hipGraphLaunch(graph, stream), hipErrorInvalidValue);
    EXPECT_EQ(hipFree(own), hipSuccess);
    EXPECT_EQ(hipGraphExecDestroy(graph), hipSuccess);
}

}  // namespace
}  // namespace anysparse::simulator
