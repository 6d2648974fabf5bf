// Callers store each row's diagonal entry first, and leave the label "sorted" on the matrix.

#include "robustness/robustness.hpp"
#include "tests/conversion/formats.hpp"

namespace anysparse::clients {
namespace {

void is_right_or_refused(Sample sample) {
    only(disordered_shapes(), "diagonalfirst").settings.at(0)(sample.arguments);
    sample.arguments.matrix_b = {};
    try {
        sample.run();
    } catch (const CallError& error) {
        EXPECT_EQ(error.status, rocsparse_status_requires_sorted_storage) << error.what();
    }
}

}  // namespace

void register_row_order_tests() {
    std::vector<Sample> chosen = samples(quick, 8);
    // A dense source has no order, and to report the order is the job of a check.
    std::erase_if(chosen, [](const Sample& sample) {
        return !sample.arguments.matrix.make || sample.routine.starts_with("dense") ||
               sample.routine.starts_with("check_");
    });
    register_for_each(chosen, "quick", "row_order", is_right_or_refused);
}

}  // namespace anysparse::clients
