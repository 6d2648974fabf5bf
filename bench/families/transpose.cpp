#include "common/typed.hpp"
#include "transposition.hpp"

namespace anysparse::bench {
namespace {

struct Transposition {
    Harness& harness;
    rocsparse_datatype type;
    const DeviceCsr& a = harness.device_matrix({type});
    DeviceArray offsets{harness.handle, i32_r, a.cols + 1}, rows{harness.handle, i32_r, a.nnz};
    DeviceArray values{harness.handle, type, a.nnz};

    Work ours() const {
        std::size_t bytes = 0;
        check(rocsparse_csr2csc_buffer_size(harness.handle, a.rows, a.cols, a.nnz, a.offsets,
                                            a.columns, rocsparse_action_numeric, &bytes));
        return [this, buffer = harness.buffer(bytes)] {
            check(TYPED(csr2csc, type)(harness.handle, a.rows, a.cols, a.nnz, a.values, a.offsets,
                                       a.columns, values, rows, offsets, rocsparse_action_numeric,
                                       rocsparse_index_base_zero, buffer));
        };
    }

    Work cusparse() const {
        return cusparse_transposition(harness, a.rows, a.cols, {a.offsets, a.columns, a.values},
                                      {offsets, rows, values}, type);
    }
};

std::optional<Outcome> compare(Harness& harness, rocsparse_datatype type) {
    const Transposition t{harness, type};
    return harness.play(
        {.floor_bytes = t.a.bytes() + t.offsets.bytes() + t.rows.bytes() + t.values.bytes(),
         .result = t.values,
         .ours = {"default", [&] { return t.ours(); }},
         .theirs = {{"ALG1", [&] { return t.cusparse(); }}}});
}

void add_cases() {
    for (const auto& [name, type] : {std::pair{"f32", f32_r}, {"f64", f64_r}})
        cases().push_back({"transpose", name, Input::Kind::matrix,
                           [type](Harness& harness) { return compare(harness, type); }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
