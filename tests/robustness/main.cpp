#include "robustness/robustness.hpp"

#include <dlfcn.h>

#include <cstdio>

namespace anysparse::clients {
namespace {

bool has_work(const Arguments& a) {
    if (!a.matrix.make) return a.size > 1 && a.systems > 0;
    const std::string& name = a.matrix.name;
    return !name.starts_with("0x") && !name.ends_with("x0") && !name.starts_with("noentries");
}

}  // namespace

std::vector<Sample> samples(Tier tier, std::size_t most, bool captured) {
    static const Axis no_files;
    static const std::vector<Suite> suites = make_suites(no_files);
    std::vector<Sample> chosen;
    for (const Suite& suite : suites) {
        std::vector<const Case*> fit;
        for (const Case& one : suite.cases())
            if (one.tier == tier && one.arguments && has_work(*one.arguments) &&
                (one.arguments->graph || !captured))
                fit.push_back(&one);
        const std::size_t count = std::min(most, fit.size());
        for (std::size_t i = 0; i < count; ++i) {
            const Case& one = *fit[i * fit.size() / count];
            Arguments a = *one.arguments;
            a.guarded = true;
            a.graph = captured;
            a.repeats = 1;
            a.data = Data::integers;
            if (i % 2 == 1) a.pointer_mode = rocsparse_pointer_mode_device;
            chosen.push_back({suite.name(), std::to_string(i) + "_" + one.name, a});
        }
    }
    return chosen;
}

void register_for_each(const std::vector<Sample>& samples, const std::string& tier,
                       const std::string& kind, const std::function<void(Sample)>& test) {
    for (const Sample& sample : samples)
        register_case(tier + "/" + sample.routine, kind + "/" + sample.name, [=] { test(sample); });
}

simulator::Ledger* simulators_ledger() {
    const char* const runtime = Handle().device().runtime;
    void* const function =
        *runtime ? dlsym(dlopen(runtime, RTLD_NOW), "anysparse_simulator_ledger") : nullptr;
    return function ? reinterpret_cast<decltype(&anysparse_simulator_ledger)>(function)() : nullptr;
}

}  // namespace anysparse::clients

int main(int argc, char** argv) {
    using namespace anysparse::clients;
    testing::InitGoogleTest(&argc, argv);
    // These two come first, because they need a library that has not started.
    register_first_call_tests();
    register_concurrency_tests();
    register_fault_tests();
    register_growth_tests();
    register_row_order_tests();
    const int status = RUN_ALL_TESTS();
    if (testing::UnitTest::GetInstance()->test_to_run_count() > 0) return status;
    std::fputs("robustness_test: no case has run\n", stderr);
    return 1;
}
