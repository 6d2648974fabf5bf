#pragma once

#include "tool/comgr_probe.hpp"

#include <rocsparse/anysparse.h>

#include <map>
#include <set>

// `anysparse doctor`: what it finds, and the two ways to print that.
namespace anysparse::tool {

struct Problem {
    std::string cause;
    std::string advice;
};

struct DeviceFindings {
    int index = 0;
    /// Both are empty if no handle could be made.
    std::string name, target;
    /// How many kernels resolved from each bundle entry. The CPU's entry is empty.
    std::map<std::string, int> kernels_by_entry;
    std::set<std::string> passed_over;
    /// Whether a kernel ran and gave the right result.
    bool ran = false;
    std::vector<Problem> problems;
};

struct BackendFindings {
    std::string name;
    anysparse_backend_info info{};
    /// What would make it ready; empty if it is.
    std::string advice;
    /// Whether a GPU seems to be going unused.
    bool suspect = false;
    std::vector<DeviceFindings> devices;
};

struct ComgrFindings {
    /// Why it could not be examined; the rest is then incomplete.
    std::string error;
    std::string file, version;
    std::vector<FormatSupport> formats;
    std::vector<std::string> targets;
};

struct Findings {
    std::string held_targets;
    /// The backend of rocsparse_create_handle; empty if that fails.
    std::string default_backend;
    std::vector<BackendFindings> backends;
    ComgrFindings comgr;
    /// Every failure that is to be acted on.
    std::vector<Problem> problems;

    bool healthy() const { return problems.empty(); }
};

Findings examine_machine();

/// "ready", "absent", "no device" or "broken".
const char* to_string(anysparse_backend_state state);
std::string to_text(const Findings& findings);
std::string to_json(const Findings& findings);

}  // namespace anysparse::tool
