#pragma once

#include <string>
#include <thread>

namespace anysparse::clients {

/// If standard error is a terminal, shows a run's progress there after its first second. The line
/// is erased at the end.
class ProgressLine {
public:
    ProgressLine(const std::string& routine, int timed_calls);

private:
    std::jthread writer_;
};

}  // namespace anysparse::clients
