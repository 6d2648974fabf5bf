#include "routines/routine.hpp"

#include <map>

namespace anysparse::clients {
namespace {

auto& routines() {
    static std::map<std::string, void (*)(Trial&, const Arguments&)> all;
    return all;
}

}  // namespace

bool register_routine(const char* name, void (*body)(Trial&, const Arguments&)) noexcept {
    return routines().emplace(name, body).second;
}

std::string routine_names() {
    std::string names;
    for (const auto& [name, body] : routines())
        names += (names.empty() ? "" : " ") + name;
    return names;
}

Measurement run_routine(const std::string& name, const Arguments& arguments) {
    const auto found = routines().find(name);
    if (found == routines().end())
        throw std::invalid_argument("there is no routine '" + name +
                                    "'; the routines are: " + routine_names());
    Trial trial(arguments);
    found->second(trial, arguments);
    return trial.measurement();
}

}  // namespace anysparse::clients
