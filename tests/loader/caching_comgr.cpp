// A stand-in for a comgr 3 whose unbundling cache is keyed by a bundle's header read as a C
// string, so that all compressed bundles of one format share a key.

#include "loader/bundle.hpp"

#include <map>

namespace {

using namespace anysparse::loader;

// One of each at a time is all that the probe needs, so handles are ignored.
std::string input;
std::string output;
std::map<std::string, std::string> cache;

}  // namespace

using Handle = std::uint64_t;

extern "C" {

int amd_comgr_create_data(int, Handle*) {
    return 0;
}
int amd_comgr_create_data_set(Handle*) {
    return 0;
}
int amd_comgr_create_action_info(Handle*) {
    return 0;
}
int amd_comgr_release_data(Handle) {
    return 0;
}
int amd_comgr_destroy_data_set(Handle) {
    return 0;
}
int amd_comgr_destroy_action_info(Handle) {
    return 0;
}
int amd_comgr_set_data_name(Handle, const char*) {
    return 0;
}
int amd_comgr_data_set_add(Handle, Handle) {
    return 0;
}
int amd_comgr_action_info_set_bundle_entry_ids(Handle, const char**, std::size_t) {
    return 0;
}
int amd_comgr_action_data_get_data(Handle, int, std::size_t, Handle*) {
    return 0;
}
int amd_comgr_lookup_code_object(Handle, void*, std::size_t) {
    return 2;
}

void amd_comgr_get_version(std::size_t* major, std::size_t* minor) {
    *major = 3;
    *minor = 0;
}

int amd_comgr_set_data(Handle, std::size_t size, const char* bytes) {
    input.assign(bytes, size);
    return 0;
}

int amd_comgr_do_action(int, Handle, Handle, Handle) {
    const Bundle bundle(as_bytes(input));
    output = as_text(bundle.entries().back().code);
    if (bundle.format().version > 0)
        output = cache.try_emplace(input.substr(0, input.find('\0')), output).first->second;
    return 0;
}

int amd_comgr_get_data(Handle, std::size_t* size, char* bytes) {
    *size = output.size();
    if (bytes != nullptr) output.copy(bytes, output.size());
    return 0;
}
}
