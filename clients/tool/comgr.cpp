// comgr's C interface is declared here, not included, so that one build opens any version.

#include "tool/comgr.hpp"

#include <dlfcn.h>
#include <link.h>

#include <filesystem>

namespace anysparse::tool {
namespace {

using loader::Buffer;
using loader::Bytes;

constexpr int executable_kind = 0x8;
constexpr int fatbin_kind = 0x10;
constexpr int object_bundle_kind = 0x14;
// Version 3 renumbered the actions.
constexpr int unbundle_action_v2 = 0x12;
constexpr int unbundle_action_v3 = 0xf;

constexpr std::string_view isa_prefix = "amdgcn-amd-amdhsa--";
constexpr const char* set_entry_ids = "action_info_set_bundle_entry_ids";

struct CodeObjectInfo {
    const char* isa;
    std::size_t size;
    std::uint64_t offset;
};

std::string without_isa_prefix(std::string_view isa) {
    return std::string(isa.substr(isa_prefix.size()));
}

std::string up_to_nul(const Buffer& bytes) {
    const std::string_view text = loader::as_text(bytes);
    return std::string(text.substr(0, text.find('\0')));
}

}  // namespace

/// Owns one of comgr's handles, each of which is passed as a 64-bit number.
class Comgr::Handle {
public:
    Handle(void* release, std::uint64_t value)
        : release_(reinterpret_cast<int (*)(std::uint64_t)>(release)), value_(value) {}
    Handle(Handle&& other) noexcept : release_(other.release_), value_(other.value_) {
        other.release_ = nullptr;
    }
    ~Handle() {
        if (release_ != nullptr) release_(value_);
    }

    std::uint64_t get() const { return value_; }

private:
    int (*release_)(std::uint64_t);
    std::uint64_t value_;
};

Comgr::Comgr(const std::string& library)
    : library_(dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL)) {
    if (library_ == nullptr) throw std::runtime_error(dlerror());
}

Comgr Comgr::open_installed() {
    const char* newest = "libamd_comgr.so.3";
    return Comgr(dlopen(newest, RTLD_NOW | RTLD_LOCAL) != nullptr ? newest : "libamd_comgr.so.2");
}

void* Comgr::symbol(const std::string& function) const {
    void* address = dlsym(library_, ("amd_comgr_" + function).c_str());
    if (address == nullptr) throw std::runtime_error(path() + " has no amd_comgr_" + function);
    return address;
}

template <class... Arguments>
bool Comgr::attempt(const std::string& function, Arguments... arguments) const {
    return reinterpret_cast<int (*)(Arguments...)>(symbol(function))(arguments...) == 0;
}

template <class... Arguments>
void Comgr::require(const std::string& function, Arguments... arguments) const {
    if (!attempt(function, arguments...))
        throw std::runtime_error(path() + ": amd_comgr_" + function + " failed");
}

template <class... Arguments>
Comgr::Handle Comgr::acquire(const char* release, const char* function,
                             Arguments... arguments) const {
    void* releaser = symbol(release);
    std::uint64_t value = 0;
    require(function, arguments..., &value);
    return {releaser, value};
}

Comgr::Handle Comgr::make_data(int kind, Bytes bytes) const {
    Handle data = acquire("release_data", "create_data", kind);
    require("set_data", data.get(), bytes.size(), bytes.data());
    return data;
}

std::optional<Buffer> Comgr::fetch(const char* function, const Handle& handle) const {
    std::size_t size = 0;
    if (!attempt(function, handle.get(), &size, static_cast<std::byte*>(nullptr))) return {};
    Buffer bytes(size);
    require(function, handle.get(), &size, bytes.data());
    return bytes;
}

std::string Comgr::path() const {
    link_map* map = nullptr;
    if (dlinfo(library_, RTLD_DI_LINKMAP, static_cast<void*>(&map)) != 0)
        throw std::runtime_error(dlerror());
    return std::filesystem::weakly_canonical(map->l_name);
}

std::pair<std::size_t, std::size_t> Comgr::version() const {
    std::pair<std::size_t, std::size_t> version;
    reinterpret_cast<void (*)(std::size_t*, std::size_t*)>(symbol("get_version"))(&version.first,
                                                                                  &version.second);
    return version;
}

std::vector<std::string> Comgr::processors() const {
    std::size_t count = 0;
    require("get_isa_count", &count);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < count; ++i) {
        const char* isa = "";
        require("get_isa_name", i, &isa);
        names.push_back(without_isa_prefix(isa));
    }
    return names;
}

std::optional<Buffer> Comgr::lookup(Bytes bundle, const std::string& target) const {
    const Handle data = make_data(fatbin_kind, bundle);
    const std::string isa = std::string(isa_prefix) + target;
    CodeObjectInfo info{isa.c_str(), 0, 0};
    if (!attempt("lookup_code_object", data.get(), &info, std::size_t{1}) || info.size == 0)
        return {};
    const Bytes code = loader::slice(bundle, info.offset, info.size, "the object that comgr found");
    return Buffer(code.begin(), code.end());
}

bool Comgr::can_unbundle() const {
    return dlsym(library_, (std::string("amd_comgr_") + set_entry_ids).c_str()) != nullptr;
}

std::optional<Buffer> Comgr::unbundle(Bytes bundle, const std::string& target) const {
    const Handle data = make_data(object_bundle_kind, bundle);
    require("set_data_name", data.get(), "probe.bundle");
    const Handle inputs = acquire("destroy_data_set", "create_data_set");
    const Handle outputs = acquire("destroy_data_set", "create_data_set");
    require("data_set_add", inputs.get(), data.get());
    const Handle info = acquire("destroy_action_info", "create_action_info");
    const std::string id = std::string("hipv4-").append(isa_prefix).append(target);
    const char* ids = id.c_str();
    require(set_entry_ids, info.get(), &ids, std::size_t{1});
    const int action = version().first >= 3 ? unbundle_action_v3 : unbundle_action_v2;
    if (!attempt("do_action", action, info.get(), inputs.get(), outputs.get())) return {};
    std::optional<Buffer> code =
        fetch("get_data", acquire("release_data", "action_data_get_data", outputs.get(),
                                  executable_kind, std::size_t{0}));
    // A target that the bundle lacks is reported as an empty object.
    if (code && code->empty()) return {};
    return code;
}

std::optional<std::string> Comgr::target(Bytes object) const {
    const auto isa = fetch("get_data_isa_name", make_data(executable_kind, object));
    if (!isa) return {};
    return without_isa_prefix(up_to_nul(*isa));
}

std::vector<std::string> Comgr::kernels(Bytes object) const {
    const char* destroy = "destroy_metadata";
    const Handle data = make_data(executable_kind, object);
    const Handle root = acquire(destroy, "get_data_metadata", data.get());
    const Handle list = acquire(destroy, "metadata_lookup", root.get(), "amdhsa.kernels");
    std::size_t count = 0;
    require("get_metadata_list_size", list.get(), &count);
    std::vector<std::string> names;
    for (std::size_t i = 0; i < count; ++i) {
        const Handle kernel = acquire(destroy, "index_list_metadata", list.get(), i);
        const Handle name = acquire(destroy, "metadata_lookup", kernel.get(), ".name");
        if (const auto text = fetch("get_metadata_string", name)) names.push_back(up_to_nul(*text));
    }
    return names;
}

bool Comgr::has_symbol(Bytes object, const std::string& name) const {
    const Handle data = make_data(executable_kind, object);
    std::uint64_t found = 0;
    return attempt("symbol_lookup", data.get(), name.c_str(), &found);
}

}  // namespace anysparse::tool
