#pragma once

namespace anysparse::bench {

/// Prints each library's time from making a handle to its first SpMV result, and the host's time
/// for each later call: medians over fresh `processes`. This process must not have used CUDA yet.
void compare_start_up(int processes);

}  // namespace anysparse::bench
