// Compiled once for each kernel family: describes the kernels in KERNEL_LIST to the runtime, and
// builds them for the CPU.

#include <array>
#include <type_traits>

#include "device/block.hpp"
#include "device/type_list.hpp"
#include "runtime/kernel.hpp"
#include "runtime/kernel_name.hpp"
#include "runtime/quote.hpp"

#include KERNEL_HEADER

#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)
#define BUNDLE(part) JOIN(JOIN(anysparse_bundle_, KERNEL_FAMILY), part)
#define FAMILY JOIN(family_, KERNEL_FAMILY)

extern "C" const std::byte BUNDLE(_amd)[], BUNDLE(_amd_end)[];
extern "C" const std::byte BUNDLE(_nvidia)[], BUNDLE(_nvidia_end)[];

namespace anysparse {

extern const Family FAMILY;

namespace {

template <class K>
void run_on_cpu(const void* arguments, int index, int count) {
    const K kernel = *static_cast<const K*>(arguments);  // a copy, which no store can alias
    const Block<Serial, K::threads> block(0, index, count);
    if constexpr (HasShared<K>) {
        typename K::Shared shared;
        kernel(block, shared);
    } else {
        kernel(block);
    }
}

template <class K>
constinit const Kernel description{&FAMILY, K::threads, &typeid(entry<K>), run_on_cpu<K>,
                                   resident_blocks<K>};

}  // namespace

template <class K>
const Kernel& kernel_of() {
    static_assert(std::is_trivially_copyable_v<K>, "a kernel is copied to the device as bytes");
    return description<K>;
}

namespace {

template <class... K>
constexpr auto describe(List<K...>) {
    return std::array{&kernel_of<K>...};
}

// Holding their addresses is what makes the compiler emit the functions for other files to call.
constexpr auto kernels = describe(KERNEL_LIST{});

}  // namespace

constinit const Family FAMILY{QUOTE(KERNEL_FAMILY),
                              {BUNDLE(_amd), BUNDLE(_amd_end)},
                              {BUNDLE(_nvidia), BUNDLE(_nvidia_end)},
                              kernels};

}  // namespace anysparse
