#pragma once

#include "cpu/library.hpp"
#include "inputs.hpp"

namespace anysparse::bench {

/// The operands of one job, which every library works on in turn.
class Problem {
public:
    virtual ~Problem() = default;

    virtual Library::Call prepare(const Library& library) = 0;

    /// What the libraries must agree on after a call.
    virtual const DeviceArray& result() = 0;
};

/// A row of the table, for each matrix.
struct CpuCase {
    std::string family, variant;
    /// Null if the case leaves this matrix out.
    std::unique_ptr<Problem> (*make)(const Handle&, const HostMatrix&);
    Input::Kind kind = Input::Kind::matrix;
};

std::vector<CpuCase> cpu_cases();

}  // namespace anysparse::bench
