#include "tests/suite.hpp"

#include <thread>

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    s.each([&] { return anysparse_get_device_count(nullptr, s.array("count")); });
    s.each([&] { return anysparse_create_handle(s.array("handle"), nullptr); });
    s.each([&] { return anysparse_get_device_info(s.handle(), s.array("info")); });
    s.each([&] { return anysparse_malloc(s.handle(), s.array("memory"), 1); });
    s.each([&] { return anysparse_free(s.handle(), nullptr); });
    s.each([&] { return anysparse_memcpy(s.handle(), s.array("to"), s.array("from"), 1); });
    s.each([&] { return anysparse_synchronize(s.handle()); });
    s.each([&] { return anysparse_load_kernels(s.handle()); });
}

void unknown_backend_or_device() {
    rocsparse_handle handle = Spoiler::unreadable();
    EXPECT_TRUE(refused(anysparse_create_handle(&handle, "abacus"), rocsparse_status_invalid_value,
                        "abacus"));
    EXPECT_EQ(handle, nullptr);

    int count = 0;
    check(anysparse_get_device_count(nullptr, &count));
    EXPECT_GT(count, 0);
    for (const int device : {-1, count})
        EXPECT_TRUE(refused(anysparse_set_device(nullptr, device), rocsparse_status_invalid_value,
                            "no device"));
}

void device_is_described() {
    const anysparse_device_info device = Handle().device();  // the strings outlive the handle
    const std::string backend = device.backend;
    EXPECT_TRUE(backend == "host" || backend == "hip" || backend == "cuda") << backend;
    EXPECT_EQ(*device.runtime == '\0', backend == "host");
    EXPECT_STRNE(device.name, "");
    EXPECT_STRNE(device.target, "");
    EXPECT_GT(device.processors, 0);
    if (backend != "host") {
        EXPECT_STRNE(anysparse_get_targets(), "");
    }
}

void host_backend_takes_host_arrays() {
    const Handle handle("host");
    EXPECT_STREQ(handle.device().target, "cpu");
    const float alpha = 2, x[]{10, 20};
    const rocsparse_int at[]{4, 1};
    std::vector<float> y{1, 2, 3, 4};
    check(rocsparse_saxpyi(handle, 2, &alpha, x, at, y.data(), rocsparse_index_base_one));
    EXPECT_EQ(y, (std::vector<float>{41, 2, 3, 24}));
}

void memory_is_copied_in_every_direction() {
    const Handle handle;
    const std::string text = "there and back";
    const DeviceArray first(handle, text.size()), second(handle, text.size());
    std::string copy(text.size(), ' ');
    check(anysparse_memcpy(handle, first, text.data(), text.size()));
    check(anysparse_memcpy(handle, second, first, text.size()));
    check(anysparse_memcpy(handle, copy.data(), second, text.size()));
    EXPECT_EQ(copy, text);
}

void zero_bytes_need_no_memory() {
    const Handle handle;
    void* memory = Spoiler::unreadable();
    check(anysparse_malloc(handle, &memory, 0));
    EXPECT_EQ(memory, nullptr);
    check(anysparse_free(handle, nullptr));
    check(anysparse_memcpy(handle, nullptr, nullptr, 0));
}

void last_error_belongs_to_its_thread() {
    EXPECT_TRUE(refused(anysparse_synchronize(nullptr), rocsparse_status_invalid_handle,
                        "anysparse_synchronize: handle"));
    const std::string message = anysparse_get_last_error();
    std::thread([] {
        EXPECT_STREQ(anysparse_get_last_error(), "");
        EXPECT_TRUE(refused(anysparse_free(nullptr, nullptr), rocsparse_status_invalid_handle,
                            "anysparse_free"));
    }).join();
    Handle().synchronize();  // calls that succeed leave the message alone
    EXPECT_EQ(anysparse_get_last_error(), message);
}

SUITE(anysparse, auxiliary) {
    suite.add_bad_arguments(bad_arguments, {f32_r});
    suite.add(quick, "unknown_backend_or_device", unknown_backend_or_device);
    suite.add(quick, "device_is_described", device_is_described);
    suite.add(quick, "host_backend_takes_host_arrays", host_backend_takes_host_arrays);
    suite.add(quick, "memory_is_copied_in_every_direction", memory_is_copied_in_every_direction);
    suite.add(quick, "zero_bytes_need_no_memory", zero_bytes_need_no_memory);
    suite.add(quick, "last_error_belongs_to_its_thread", last_error_belongs_to_its_thread);
    suite.add(quick, "every_kernel_loads", [] {
        EXPECT_EQ(anysparse_load_kernels(Handle()), rocsparse_status_success)
            << anysparse_get_last_error();
    });
}

}  // namespace
}  // namespace anysparse::clients
