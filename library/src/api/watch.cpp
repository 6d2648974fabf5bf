#include <cstdlib>
#include <utility>

#include "api/call.hpp"
#include "api/call_text.hpp"
#include "api/objects.hpp"
#include "runtime/shared_library.hpp"

namespace anysparse::api {
namespace {

using enum Switch;

/// A profiler's markers. Both are null if its library is missing.
struct Markers {
    int (*push)(const char*) = nullptr;
    int (*pop)() = nullptr;
};

Markers load_markers() {
    constexpr const char* names[] = {"librocprofiler-sdk-roctx.so.1", "libroctx64.so.4"};
    try {
        const SharedLibrary library(names);
        const Markers found{
            reinterpret_cast<decltype(Markers::push)>(library.find("roctxRangePushA")),
            reinterpret_cast<decltype(Markers::pop)>(library.find("roctxRangePop"))};
        if (found.push && found.pop) return found;
        library.reject(anysparse_backend_broken, library.path() + " has no range functions");
    } catch (const Unavailable& failure) {
        std::fprintf(stderr, "anySPARSE: no ROCTx ranges, because %s\n", failure.detail.c_str());
        return {};
    }
}

/// A call in progress. It has its own copy of the log, because the call may destroy the handle.
struct Watch {
    const char* function;
    CallText call;
    Log log = call.handle ? call.handle->log : Log{};
    Markers markers = {};
};

thread_local Watch* current = nullptr;

void write_line(std::FILE* file, const char* first, const char* second, const char* third = "") {
    if (!file) return;
    std::fprintf(file, "%s%s%s\n", first, second, third);
    std::fflush(file);
}

void warn_if_deprecated(const char* function) {
    const std::string_view name = function;
    const bool has_ex_form = name.ends_with("csritsv_solve") || name.ends_with("csritilu0_compute");
    if (!has_ex_form && name != "rocsparse_spmv") return;
    std::fprintf(stderr, "anySPARSE: %s is deprecated; use %s%s\n", function,
                 has_ex_form ? function : "rocsparse_v2_spmv", has_ex_form ? "_ex" : "");
}

void begin(Watch& watch, const char* bench_command) {
    write_line(watch.log.trace.get(), watch.function, watch.call.named_values.c_str());
    if (bench_command)
        write_line(watch.log.bench.get(), "rocsparse-bench ", bench_command,
                   watch.call.bench_flags.c_str());
    if (is_on(debug_warnings)) warn_if_deprecated(watch.function);
    if (!is_on(roctx)) return;
    static const Markers markers = load_markers();
    watch.markers = markers;
    if (markers.push) markers.push(watch.function);
}

/// Makes a kernel's fault the status of the call that launched it. A capture may not wait.
rocsparse_status await_kernels(const Watch& watch) {
    Context* const ctx = watch.call.handle;
    if (!ctx || watch.function == std::string_view("rocsparse_destroy_handle"))
        return rocsparse_status_success;
    return call(watch.function, nullptr, [&] {
        if (ctx->may_wait()) ctx->synchronize();
    });
}

bool blames_an_argument(rocsparse_status status) {
    switch (status) {
    case rocsparse_status_invalid_handle:
    case rocsparse_status_invalid_pointer:
    case rocsparse_status_invalid_size:
    case rocsparse_status_invalid_value:
    case rocsparse_status_not_implemented:
    case rocsparse_status_not_initialized:
    case rocsparse_status_type_mismatch:
    case rocsparse_status_requires_sorted_storage: return true;
    default: return false;
    }
}

void report_failure(const Watch& watch, rocsparse_status status) {
    write_line(watch.log.debug.get(), last_error(), "");
    const bool argument = blames_an_argument(status);
    const bool fatal = status == rocsparse_status_internal_error && is_on(debug_force_host_assert);
    if (!fatal && !is_on(argument ? debug_arguments : debug)) return;
    write_line(stderr, "anySPARSE: ", last_error());
    if (is_on(argument ? debug_arguments_verbose : debug_verbose))
        write_line(stderr, "  in ", watch.function, watch.call.named_values.c_str());
    if (fatal) std::abort();
}

}  // namespace

bool start_watch(const char* function, const char* bench_command, const char* parameters,
                 ...) noexcept {
    if (current) return false;
    std::va_list arguments;
    va_start(arguments, parameters);
    // If there is no memory for the text, the call goes unwatched.
    call(function, nullptr, [&] {
        auto watch = std::make_unique<Watch>(Watch{function, CallText(parameters, arguments)});
        begin(*watch, bench_command);
        current = watch.release();
    });
    va_end(arguments);
    return current != nullptr;
}

rocsparse_status end_watch(rocsparse_status status) noexcept {
    const std::unique_ptr<Watch> watch(std::exchange(current, nullptr));
    if (status == rocsparse_status_success && is_on(debug_kernel_launch))
        status = await_kernels(*watch);
    if (watch->markers.pop) watch->markers.pop();
    // A zero pivot is the answer to a query.
    if (status != rocsparse_status_success && status != rocsparse_status_zero_pivot)
        report_failure(*watch, status);
    return status;
}

}  // namespace anysparse::api
