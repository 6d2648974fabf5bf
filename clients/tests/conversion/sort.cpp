#include "tests/conversion/conversions.hpp"

namespace anysparse::clients {
namespace {

void add_sort_cases(Suite& suite, const Axis& shapes, void (*bad_arguments)(Spoiler&)) {
    suite.describe = [](const Arguments& a) { return label(a.action, a.base); };
    add_conversion_cases(suite, shapes + disordered_shapes() * actions());
    suite.add_bad_arguments(bad_arguments, {f32_r});
}

void spoil_compressed(Spoiler& s, auto query, auto sort, const char* offsets, const char* indices) {
    std::size_t bytes = 0;
    const MatDescr descr;
    s.each([&] {
        return query(s.handle(), s.size("m"), s.size("n"), s.size("nnz"), s.array(offsets),
                     s.array(indices), s.pointer("buffer_size", &bytes));
    });
    s.each([&] {
        return sort(s.handle(), s.size("m"), s.size("n"), s.size("nnz"), s.pointer("descr", descr),
                    s.array(offsets), s.array(indices), nullptr, s.array("temp_buffer"));
    });
}

void spoil_coo(Spoiler& s, auto sort) {
    std::size_t bytes = 0;
    const auto spoil = [&](auto function, auto... rest) {
        return function(s.handle(), s.size("m"), s.size("n"), s.size("nnz"), s.array("coo_row_ind"),
                        s.array("coo_col_ind"), rest...);
    };
    s.each([&] { return spoil(rocsparse_coosort_buffer_size, s.pointer("buffer_size", &bytes)); });
    s.each([&] { return spoil(sort, nullptr, s.array("temp_buffer")); });
}

SUITE(csrsort, conversion) {
    add_sort_cases(suite, awkward_shapes(), [](Spoiler& s) {
        spoil_compressed(s, rocsparse_csrsort_buffer_size, rocsparse_csrsort, "csr_row_ptr",
                         "csr_col_ind");
    });
}

SUITE(cscsort, conversion) {
    add_sort_cases(suite, small_shape(), [](Spoiler& s) {
        spoil_compressed(s, rocsparse_cscsort_buffer_size, rocsparse_cscsort, "csc_col_ptr",
                         "csc_row_ind");
    });
}

SUITE(coosort_by_row, conversion) {
    add_sort_cases(suite, small_shape(),
                   [](Spoiler& s) { spoil_coo(s, rocsparse_coosort_by_row); });
}

SUITE(coosort_by_column, conversion) {
    add_sort_cases(suite, small_shape(),
                   [](Spoiler& s) { spoil_coo(s, rocsparse_coosort_by_column); });
}

}  // namespace
}  // namespace anysparse::clients
