#pragma once

#include <string>

#include "simulator/machine.hpp"
#include "simulator/memory.hpp"

namespace anysparse::simulator {

struct Launch {
    const Source& source;
    /// For messages, such as "kernel Scale<float>".
    const std::string& name;
    const void* arguments;
    int blocks;
    int wave_size;
};

/// Runs a launch to its end, with a fiber for each thread. One launch runs at a time.
void run(const Launch& launch, const Memory& memory);

/// The launch that is running, or null.
const Launch* running_launch();

}  // namespace anysparse::simulator
