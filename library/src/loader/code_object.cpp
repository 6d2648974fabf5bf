#include "loader/code_object.hpp"

#include "loader/amd_processors.hpp"
#include "loader/nvidia_object.hpp"

#include <algorithm>

namespace anysparse::loader {
namespace {

constexpr std::size_t most_names_shown = 16;

void require_resolved(std::span<const std::string> unresolved) {
    if (unresolved.empty()) return;
    const std::size_t shown = std::min(unresolved.size(), most_names_shown);
    std::string message = "the code object has unresolved symbols: ";
    for (std::size_t i = 0; i < shown; ++i)
        message += (i == 0 ? "" : "; ") + demangle(unresolved[i]);
    if (shown < unresolved.size())
        message += "; and " + std::to_string(unresolved.size() - shown) + " more";
    throw Error(message);
}

Error mislabelled(const std::string& actual, const Target& label) {
    return Error("the code object is built for " + actual + ", but its entry says " + label.str());
}

std::vector<std::string> checked_amd_kernels(Bytes code, const Target& label) {
    AmdObject object = read_amd_object(code);
    // A processor that is newer than our table can only be taken at the label's word.
    if (object.target.processor.empty()) {
        if (is_known_amd_processor(label.processor))
            throw mislabelled("an unknown processor", label);
        object.target.processor = label.processor;
    }
    if (object.target != label) throw mislabelled(object.target.str(), label);
    require_resolved(object.unresolved);
    std::vector<std::string> names;
    names.reserve(object.kernels.size());
    for (AmdKernel& kernel : object.kernels)
        names.push_back(std::move(kernel.name));
    return names;
}

std::vector<std::string> checked_nvidia_kernels(Bytes code, const Target& label) {
    NvidiaObject object = read_nvidia_object(code);
    if (object.sm != label.sm()) throw mislabelled("sm_" + std::to_string(object.sm), label);
    require_resolved(object.unresolved);
    return std::move(object.kernels);
}

}  // namespace

CodeObject::CodeObject(const Entry& entry) {
    if (!entry.target) throw Error("entry " + entry.id + " is not for an AMD or NVIDIA GPU");
    kernels_ = entry.target->is_amd() ? checked_amd_kernels(entry.code, *entry.target)
                                      : checked_nvidia_kernels(entry.code, *entry.target);
    std::ranges::sort(kernels_);
    image_.resize(entry.code.size() + 1);
    std::ranges::copy(entry.code, image_.begin());
}

bool CodeObject::has_kernel(std::string_view mangled) const {
    return std::binary_search(kernels_.begin(), kernels_.end(), mangled);
}

}  // namespace anysparse::loader
