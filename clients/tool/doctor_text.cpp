#include "tool/doctor.hpp"

#include <iomanip>
#include <sstream>

namespace anysparse::tool {
namespace {

/// One labelled line, unless there is nothing to say.
void field(std::ostream& out, const char* label, const std::string& value) {
    if (!value.empty()) out << std::left << std::setw(18) << label << value << '\n';
}

void print(std::ostream& out, const DeviceFindings& device) {
    out << "  device " << device.index << ": "
        << (device.name.empty() ? "unusable" : device.name + " (" + device.target + ")") << '\n';
    for (const auto& [entry, kernels] : device.kernels_by_entry)
        field(out, "    kernels",
              std::to_string(kernels) + " resolved" + (entry.empty() ? "" : " from " + entry));
    for (const std::string& reason : device.passed_over)
        field(out, "    passed over", reason);
    field(out, "    test run", device.ran ? "right result" : "failed: see below");
}

void print(std::ostream& out, const BackendFindings& backend) {
    out << '\n' << backend.name << ": " << to_string(backend.info.state) << '\n';
    field(out, "  runtime", backend.info.runtime);
    field(out, "  detail", backend.info.detail);
    field(out, "  advice", backend.advice);
    for (const DeviceFindings& device : backend.devices)
        print(out, device);
}

void print(std::ostream& out, const ComgrFindings& comgr) {
    out << "\ncomgr (HIP needs it; anySPARSE never gives it a bundle)\n";
    field(out, "  error", comgr.error);
    field(out, "  file", comgr.file);
    field(out, "  version", comgr.version);
    for (const auto& [format, lookup, unbundle] : comgr.formats)
        field(out, ("  " + format.str()).c_str(),
              std::string("lookup: ") + to_string(lookup) + "; unbundle: " + to_string(unbundle));
    std::string targets;
    for (const std::string& target : comgr.targets)
        targets += (targets.empty() ? "" : " ") + target;
    field(out, "  targets", targets);
}

}  // namespace

std::string to_text(const Findings& findings) {
    std::ostringstream out;
    field(out, "anySPARSE", ANYSPARSE_VERSION);
    field(out, "targets held", findings.held_targets.empty() ? "none" : findings.held_targets);
    field(out, "default backend",
          findings.default_backend.empty() ? "fails: see below" : findings.default_backend);
    for (const BackendFindings& backend : findings.backends)
        print(out, backend);
    print(out, findings.comgr);
    if (findings.healthy()) out << "\nNo problems found.\n";
    for (const auto& [cause, advice] : findings.problems)
        out << "\nProblem: " << cause << "\nTo fix:  " << advice << '\n';
    return out.str();
}

}  // namespace anysparse::tool
