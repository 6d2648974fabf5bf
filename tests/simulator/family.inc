// Compiled once for each kernel family: builds the kernels in KERNEL_LIST for the simulator.

#include "simulator/machine.hpp"

#include KERNEL_HEADER

namespace anysparse {
namespace {

[[maybe_unused]] const bool added = simulator::add_family(KERNEL_LIST{});

}  // namespace
}  // namespace anysparse
