#include "tests/suite.hpp"

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    s.each([&] { return rocsparse_create_handle(s.array("handle")); });
    s.each([&] { return rocsparse_destroy_handle(s.handle()); });
    s.each([&] { return rocsparse_set_stream(s.handle(), nullptr); });
    s.each([&] { return rocsparse_get_stream(s.handle(), s.array("stream")); });
    s.each([&] {
        return rocsparse_set_pointer_mode(s.handle(),
                                          s.choice("pointer_mode", rocsparse_pointer_mode_host));
    });
    s.each([&] { return rocsparse_get_pointer_mode(s.handle(), s.array("pointer_mode")); });
    s.each([&] { return rocsparse_get_version(s.handle(), s.array("version")); });
    s.each([&] { return rocsparse_get_git_rev(s.handle(), s.array("rev")); });
}

auto settings_of(rocsparse_handle handle) {
    std::pair<hipStream_t, rocsparse_pointer_mode> settings{Spoiler::unreadable(), {}};
    check(rocsparse_get_stream(handle, &settings.first));
    check(rocsparse_get_pointer_mode(handle, &settings.second));
    return settings;
}

void settings_belong_to_one_handle() {
    const Handle changed;
    const Owned<rocsparse_handle, rocsparse_destroy_handle> fresh(rocsparse_create_handle);
    const GpuRuntime::Stream stream = GpuRuntime(changed).create_stream();
    check(rocsparse_set_stream(changed, stream.get()));
    check(rocsparse_set_pointer_mode(changed, rocsparse_pointer_mode_device));
    EXPECT_EQ(settings_of(changed), std::pair(stream.get(), rocsparse_pointer_mode_device));
    EXPECT_EQ(settings_of(fresh), std::pair(hipStream_t{}, rocsparse_pointer_mode_host));

    check(rocsparse_set_stream(changed, nullptr));
    check(rocsparse_set_pointer_mode(changed, rocsparse_pointer_mode_host));
    EXPECT_EQ(settings_of(changed), settings_of(fresh));
}

void host_scalars_are_copied() {
    const Handle handle;
    const DeviceArray x(handle, f64_r, Values{10, 20}), y(handle, f64_r, Values{1, 2, 3, 4});
    const DeviceArray at(handle, index32, Indices{3, 0});
    double alpha = 1;
    check(rocsparse_daxpyi(handle, 2, &alpha, x, at, y, rocsparse_index_base_zero));
    alpha = 10;
    check(rocsparse_daxpyi(handle, 2, &alpha, x, at, y, rocsparse_index_base_zero));
    EXPECT_EQ(y.read(), (Values{221, 2, 3, 114}));
}

void device_scalars_are_read_in_stream_order() {
    const Handle handle;
    check(rocsparse_set_pointer_mode(handle, rocsparse_pointer_mode_device));
    const DeviceArray x(handle, f64_r, Values{10, 20}), y(handle, f64_r, Values{1, 2, 3, 4});
    const DeviceArray at(handle, index32, Indices{3, 0}), dot = make_scalar(handle, f64_r, 0);
    check(rocsparse_ddoti(handle, 2, x, at, y, dot, rocsparse_index_base_zero));
    check(rocsparse_daxpyi(handle, 2, dot, x, at, y, rocsparse_index_base_zero));
    EXPECT_EQ(y.read(), (Values{1201, 2, 3, 604}));
}

/// A call that waits for the device spoils a capture.
void is_made_without_waiting() {
    const Handle first;
    const GpuRuntime runtime(first);
    const GpuRuntime::Stream stream = runtime.create_stream();
    EXPECT_NO_THROW(runtime.capture(stream.get(), [] { const Handle second; }));
}

void version_and_revision() {
    const Handle handle;
    int version = 0;
    check(rocsparse_get_version(handle, &version));
    EXPECT_EQ(version, 400100);

    std::string revision(65, '?');
    check(rocsparse_get_git_rev(handle, revision.data()));
    EXPECT_GT(revision.find('\0'), 0U);
    EXPECT_LT(revision.find('\0'), 64U);
}

SUITE(handle, auxiliary) {
    suite.add_bad_arguments(bad_arguments, {f32_r});
    suite.add(quick, "settings_belong_to_one_handle", settings_belong_to_one_handle);
    suite.add(quick, "host_scalars_are_copied", host_scalars_are_copied);
    suite.add(quick, "device_scalars_are_read_in_stream_order",
              device_scalars_are_read_in_stream_order);
    suite.add(quick, "is_made_without_waiting", is_made_without_waiting);
    suite.add(quick, "version_and_revision", version_and_revision);
}

}  // namespace
}  // namespace anysparse::clients
