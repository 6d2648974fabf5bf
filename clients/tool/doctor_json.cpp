#include "tool/doctor.hpp"

#include <nlohmann/json.hpp>

namespace anysparse::tool {
namespace {

using Json = nlohmann::ordered_json;

template <class Items, class Describe>
Json list(const Items& items, Describe describe) {
    Json array = Json::array();
    for (const auto& item : items)
        array.push_back(describe(item));
    return array;
}

Json describe_problem(const Problem& problem) {
    return {{"cause", problem.cause}, {"advice", problem.advice}};
}

Json describe_entry(const std::pair<const std::string, int>& entry) {
    return {{"id", entry.first}, {"kernels", entry.second}};
}

Json describe_device(const DeviceFindings& device) {
    return {{"index", device.index},
            {"name", device.name},
            {"target", device.target},
            {"entries", list(device.kernels_by_entry, describe_entry)},
            {"passed_over", device.passed_over},
            {"ran", device.ran},
            {"problems", list(device.problems, describe_problem)}};
}

Json describe_backend(const BackendFindings& backend) {
    return {{"name", backend.name},
            {"state", to_string(backend.info.state)},
            {"runtime", backend.info.runtime},
            {"detail", backend.info.detail},
            {"advice", backend.advice},
            {"devices", list(backend.devices, describe_device)}};
}

Json describe_format(const FormatSupport& support) {
    return {{"format", support.format.str()},
            {"lookup", to_string(support.lookup)},
            {"unbundle", to_string(support.unbundle)}};
}

Json describe_comgr(const ComgrFindings& comgr) {
    return {{"error", comgr.error},
            {"file", comgr.file},
            {"version", comgr.version},
            {"formats", list(comgr.formats, describe_format)},
            {"targets", comgr.targets}};
}

}  // namespace

std::string to_json(const Findings& findings) {
    const Json all{{"version", ANYSPARSE_VERSION},
                   {"healthy", findings.healthy()},
                   {"targets_held", findings.held_targets},
                   {"default_backend", findings.default_backend},
                   {"backends", list(findings.backends, describe_backend)},
                   {"comgr", describe_comgr(findings.comgr)},
                   {"problems", list(findings.problems, describe_problem)}};
    // A file's name need not be UTF-8.
    return all.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace anysparse::tool
