#include "tests/conversion/conversions.hpp"

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    std::size_t bytes = 0;
    s.each([&] {
        return rocsparse_csr2csc_buffer_size(s.handle(), s.size("m"), s.size("n"), s.size("nnz"),
                                             s.array("csr_row_ptr"), s.array("csr_col_ind"),
                                             s.choice("copy_values", rocsparse_action_numeric),
                                             s.pointer("buffer_size", &bytes));
    });
    s.each([&] {
        return TYPED(csr2csc, s.type)(
            s.handle(), s.size("m"), s.size("n"), s.size("nnz"), s.array("csr_val"),
            s.array("csr_row_ptr"), s.array("csr_col_ind"), s.array("csc_val"),
            s.array("csc_row_ind"), s.array("csc_col_ptr"),
            s.choice("copy_values", rocsparse_action_numeric), s.base(), s.array("temp_buffer"));
    });
}

void values_and_buffer_may_be_null() {
    const Handle handle;
    const DeviceArray offsets(handle, index32, Indices{7});
    check(rocsparse_scsr2csc(handle, 0, 0, 0, nullptr, nullptr, nullptr, nullptr, nullptr, offsets,
                             rocsparse_action_numeric, rocsparse_index_base_one, nullptr));
    EXPECT_EQ(offsets.read_indices(), Indices{1});
}

SUITE(csr2csc, conversion) {
    suite.describe = [](const Arguments& a) { return label(a.types.a, a.action, a.base); };
    add_conversion_cases(suite, awkward_shapes() + disordered_shapes(), {uniform()});
    suite.add(quick, (small_shape() + mixed_shape()) *
                         axis(&Arguments::action, {rocsparse_action_symbolic}));
    suite.add(quick, mixed_shape() * uniform() * alignments());
    suite.add_bad_arguments(bad_arguments);
    suite.add(quick, "values_and_buffer_may_be_null", values_and_buffer_may_be_null);
}

}  // namespace
}  // namespace anysparse::clients
