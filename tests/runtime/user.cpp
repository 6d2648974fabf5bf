// A program that uses the library, for tests that need a process of their own. With LIBRARY
// defined it opens that file with dlopen. It prints each result, or the first failure.
//
// Usage: user once | twice | at-exit | two-threads

#include <dlfcn.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>

#include <rocsparse/anysparse.h>
#include <rocsparse/rocsparse.h>

namespace {

#ifdef LIBRARY
void* library = nullptr;
#define FUNCTION(name) reinterpret_cast<decltype(&(name))>(dlsym(library, #name))
#else
#define FUNCTION(name) name
#endif

// These do nothing in a program that is linked to the library.
void open_library() {
#ifdef LIBRARY
    library = dlopen(LIBRARY, RTLD_NOW);
#endif
}

void close_library() {
#ifdef LIBRARY
    dlclose(library);
#endif
}

void check(rocsparse_status status) {
    if (status == rocsparse_status_success) return;
    std::printf("%s: %s\n", FUNCTION(rocsparse_get_status_name)(status),
                FUNCTION(anysparse_get_last_error)());
    std::fflush(stdout);
    std::_Exit(1);
}

rocsparse_handle create_handle() {
    rocsparse_handle handle = nullptr;
    check(FUNCTION(rocsparse_create_handle)(&handle));
    return handle;
}

// Enough for the CPU to start its threads.
constexpr int size = 10000;

template <class T>
T* upload(rocsparse_handle handle, T first, T step) {
    std::array<T, size> values{};
    for (int i = 0; i < size; ++i)
        values[i] = first + i * step;
    void* memory = nullptr;
    check(FUNCTION(anysparse_malloc)(handle, &memory, sizeof values));
    check(FUNCTION(anysparse_memcpy)(handle, memory, values.data(), sizeof values));
    return static_cast<T*>(memory);
}

/// Uses two families of kernels: y = 1 + 2 * 3, and then the sum of 3 * y, which is 210000.
void compute(rocsparse_handle handle) {
    int* const indices = upload(handle, 0, 1);
    double* const x = upload(handle, 3.0, 0.0);
    double* const y = upload(handle, 1.0, 0.0);
    const double alpha = 2;
    double sum = 0;
    check(
        FUNCTION(rocsparse_daxpyi)(handle, size, &alpha, x, indices, y, rocsparse_index_base_zero));
    check(FUNCTION(rocsparse_ddoti)(handle, size, x, indices, y, &sum, rocsparse_index_base_zero));
    check(FUNCTION(anysparse_synchronize)(handle));
    for (void* memory : std::array<void*, 3>{indices, x, y})
        check(FUNCTION(anysparse_free)(handle, memory));
    anysparse_device_info device{};
    check(FUNCTION(anysparse_get_device_info)(handle, &device));
    std::printf("%s %.0f\n", device.target, sum);
}

void compute_once() {
    open_library();
    rocsparse_handle handle = create_handle();
    compute(handle);
    check(FUNCTION(rocsparse_destroy_handle)(handle));
    close_library();
}

/// Each thread uses its own device, and then the other thread's handle.
void compute_on_two_devices() {
    std::array<rocsparse_handle, 2> handles{};
    const auto on_both = [](auto work) {
        const auto on_device = [&](int device) {
            check(FUNCTION(anysparse_set_device)(nullptr, device));
            work(device);
        };
        const std::jthread first(on_device, 0), second(on_device, 1);
    };
    on_both([&](int device) { compute(handles[device] = create_handle()); });
    on_both([&](int device) { compute(handles[1 - device]); });
    for (rocsparse_handle handle : handles)
        check(FUNCTION(rocsparse_destroy_handle)(handle));
}

/// Constructed before the library starts, and so destroyed after all that the library made.
struct Global {
    rocsparse_handle handle = nullptr;

    ~Global() {
        if (!handle) return;
        check(FUNCTION(rocsparse_destroy_handle)(handle));
        std::puts("destroyed");
    }
} global;

}  // namespace

int main(int argc, char** argv) {
    const std::string_view mode = argc == 2 ? argv[1] : "";
    if (mode == "once" || mode == "twice") {
        compute_once();
        if (mode == "twice") compute_once();
    } else if (mode == "at-exit") {
        open_library();
        compute(global.handle = create_handle());
    } else if (mode == "two-threads") {
        open_library();
        compute_on_two_devices();
    } else {
        return 2;
    }
}
