#pragma once

/// \file
/// Tests that put every routine through the same ordeal. They take their arguments from the tables
/// of rocsparse-test, so a new routine needs nothing here.

#include "routines/routine.hpp"
#include "simulator/ledger.hpp"
#include "tests/suite.hpp"

namespace anysparse::clients {

/// A routine, and arguments that it accepts. They ask for guards and one call.
struct Sample {
    std::string routine, name;
    Arguments arguments;

    /// Throws if a call fails or a result is wrong.
    Measurement run() const { return run_routine(routine, arguments); }
};

/// Up to `most` cases of each routine, spread over those of one tier of its tables that have work.
/// With `captured`, only cases that use a graph are chosen, and they keep it.
std::vector<Sample> samples(Tier tier, std::size_t most, bool captured = false);

/// Hands GoogleTest the case `TIER/routine.kind/name` for each sample.
void register_for_each(const std::vector<Sample>& samples, const std::string& tier,
                       const std::string& kind, const std::function<void(Sample)>& test);

/// Null unless the default backend runs on the simulator.
simulator::Ledger* simulators_ledger();

void register_first_call_tests();
void register_concurrency_tests();
void register_fault_tests();
void register_growth_tests();
void register_row_order_tests();

}  // namespace anysparse::clients
