// Each routine that can be captured, in a process that has yet to load a kernel.

#include "robustness/robustness.hpp"

namespace anysparse::clients {
namespace {

void runs_in_a_new_process(const Sample& sample) {
    const auto run = [&] {
        sample.run();
        std::_Exit(0);
    };
    EXPECT_EXIT(run(), testing::ExitedWithCode(0), "");
}

}  // namespace

void register_first_call_tests() {
    for (const Sample& sample : samples(quick, 1, true))
        register_case("quick/first_call", sample.routine + "/" + sample.name,
                      [=] { runs_in_a_new_process(sample); });
}

}  // namespace anysparse::clients
