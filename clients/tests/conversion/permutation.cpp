#include "tests/suite.hpp"

namespace anysparse::clients {
namespace {

SUITE(inverse_permutation, conversion) {
    suite.describe = [](const Arguments& a) { return label(a.size, a.base); };
    suite.add(quick, axis(&Arguments::size, {0, 1, 700, 701}), {bases(), graphs()});
    suite.add(pre_checkin, axis(&Arguments::size, {100003}) * bases());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            s.each([&] {
                return rocsparse_inverse_permutation(s.handle(), s.size("n"), s.array("p"),
                                                     s.array("q"),
                                                     s.choice("base", rocsparse_index_base_zero));
            });
        },
        {i32_r});
}

}  // namespace
}  // namespace anysparse::clients
