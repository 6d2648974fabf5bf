#pragma once

/// \file
/// All that a file of tests needs.

#include "common/descriptors.hpp"
#include "common/gpu_runtime.hpp"
#include "common/typed.hpp"
#include "tests/label.hpp"
#include "tests/shapes.hpp"
#include "tests/spoiler.hpp"

#include <map>

/// Defines the cases `TIER/name.group/...`. The body sees `Suite& suite`.
#define SUITE(name, group)                                                                         \
    void name##_suite(Suite&);                                                                     \
    const bool name##_is_declared = declare_suite(#name, #group, name##_suite);                    \
    void name##_suite(Suite& suite)

namespace anysparse::clients {

enum Tier { quick, pre_checkin, nightly, stress };

struct Case {
    Tier tier;
    std::string name;
    std::function<void()> body;
    std::shared_ptr<const Arguments> arguments;  ///< Null for a plain case.
};

class Suite {
public:
    Suite(std::string name, std::string group, const Axis& matrix_files)
        : files(matrix_files), name_(std::move(name)), group_(std::move(group)) {}

    /// The matrices of --matrices-dir, with their precisions; empty without that flag.
    const Axis& files;

    /// Names a case of a table. Set it before adding one. The suite appends what every routine
    /// shares: the graph flag, misalignment, repeats, the matrix and the seed.
    std::string (*describe)(const Arguments&) = nullptr;

    /// Adds a table: a case for each of `cases`, which runs the routine of the suite's name. The
    /// axes in `cycled` add no cases. Each takes its settings in turn, out of step with the others.
    void add(Tier tier, const Axis& cases, const std::vector<Axis>& cycled = {});

    /// Adds one plain case, whose body uses GoogleTest's assertions.
    void add(Tier tier, const std::string& name, std::function<void()> body);

    /// Adds the case `TYPE_bad_arg` for each type.
    void add_bad_arguments(void (*body)(Spoiler&),
                           std::initializer_list<rocsparse_datatype> types = {f32_r, f64_r, f32_c,
                                                                              f64_c});

    const std::string& name() const { return name_; }
    const std::string& group() const { return group_; }
    const std::vector<Case>& cases() const { return cases_; }

    /// Hands the cases to GoogleTest.
    void register_cases() const;

private:
    std::string full_name(const Arguments& arguments) const;

    std::string name_, group_;
    std::vector<Case> cases_;
};

bool declare_suite(const char* name, const char* group, void (*body)(Suite&)) noexcept;

/// Every declared suite, with its cases.
std::vector<Suite> make_suites(const Axis& matrix_files);

/// Hands GoogleTest the case `suite.name`.
void register_case(const std::string& suite, const std::string& name, std::function<void()> body);

}  // namespace anysparse::clients
