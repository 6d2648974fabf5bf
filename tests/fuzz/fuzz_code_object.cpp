// Any bytes are either refused with an Error or read as an AMD ELF, a cubin or PTX.

#include "loader/code_object.hpp"

#include <cstdlib>

namespace {

using namespace anysparse::loader;

void exercise(Bytes code, const char* target) try {
    const CodeObject object({target, code, Target::parse(target)});
    for (const std::string& kernel : object.kernels())
        if (!object.has_kernel(kernel)) std::abort();
} catch (const Error&) {
    return;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    for (const char* target : {"gfx90a", "sm_80", "sm_90"})
        exercise(std::as_bytes(std::span(data, size)), target);
    return 0;
}
