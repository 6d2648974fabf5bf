// Each module load, allocation and launch of a routine fails in turn.

#include "robustness/robustness.hpp"

namespace anysparse::clients {
namespace {

using simulator::Calls;

/// Makes the `nth` call of a kind from now fail, and expects that to be reported once.
class Fault {
public:
    Fault(Calls& calls, i64 nth, rocsparse_status status) : calls_(calls), status_(status) {
        calls.failing = calls.count + nth;
    }
    Fault(const Fault&) = delete;
    ~Fault() {
        EXPECT_EQ(reports_, happened() ? 1 : 0);
        calls_.failing = 0;
    }

    bool happened() const { return calls_.count >= calls_.failing; }

    /// Whether `step` ends with no failed call.
    bool spares(const Step& step) {
        try {
            step();
            return true;
        } catch (const CallError& error) {
            ++reports_;
            EXPECT_EQ(error.status, status_) << error.what();
            EXPECT_TRUE(std::string_view(error.what()).contains("hipError")) << error.what();
            return false;
        }
    }

private:
    Calls& calls_;
    rocsparse_status status_;
    int reports_ = 0;
};

/// What has been loaded stays, so each run gets one load further.
void fail_each_load(simulator::Ledger& ledger, const Step& step) {
    for (i64 nth = 1; !Fault(ledger.loads, nth, rocsparse_status_memory_error).spares(step);)
        nth = 2;
}

/// A compute call that fails is made again with the same descriptors. After any other failure the
/// routine starts over on the same handle. Either way the result must be right.
bool recovers_from(Sample sample, Calls& calls, i64 nth, rocsparse_status status) {
    SCOPED_TRACE("call " + std::to_string(nth) + " gives status " + std::to_string(status));
    Fault fault(calls, nth, status);
    sample.arguments.handle = std::make_shared<const Handle>();
    sample.arguments.wrapper = [&](const Step& call, const Step& restore) {
        if (fault.spares(call)) return;
        restore();
        call();
    };
    if (!fault.spares([&] { sample.run(); })) sample.run();
    return fault.happened();
}

void survives_faults(const Sample& sample) {
    simulator::Ledger* const ledger = simulators_ledger();
    if (!ledger) GTEST_SKIP() << "faults need the simulator";
    const std::size_t unfreed = ledger->unfreed;
    {
        Sample loading = sample;
        loading.arguments.handle = std::make_shared<const Handle>();
        fail_each_load(*ledger, [&] { loading.run(); });
    }
    for (const auto& [calls, status] :
         {std::pair{&ledger->allocations, rocsparse_status_memory_error},
          {&ledger->launches, rocsparse_status_internal_error}}) {
        i64 nth = 1;
        while (recovers_from(sample, *calls, nth, status))
            ++nth;
    }
    EXPECT_EQ(ledger->unfreed, unfreed);
}

/// Whatever the routines' samples have left unloaded.
void every_family_loads_after_faults() {
    simulator::Ledger* const ledger = simulators_ledger();
    if (!ledger) GTEST_SKIP() << "faults need the simulator";
    const Handle handle;
    for (int family = 0; family < anysparse_get_family_count(); ++family) {
        anysparse_family_info info{};
        fail_each_load(*ledger, [&] { check(anysparse_load_family(handle, family, &info)); });
        EXPECT_STREQ(info.passed_over, "") << info.name;
    }
}

}  // namespace

void register_fault_tests() {
    register_for_each(samples(quick, 4), "quick", "faults", survives_faults);
    register_case("quick/kernels", "faults/every_family", every_family_loads_after_faults);
    register_for_each(samples(quick, SIZE_MAX), "nightly", "faults", survives_faults);
}

}  // namespace anysparse::clients
