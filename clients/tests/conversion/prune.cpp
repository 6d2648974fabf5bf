#include "tests/conversion/dense_shapes.hpp"
#include "tests/suite.hpp"

namespace anysparse::clients {
namespace {

Axis reals() {
    return uniform({f32_r, f64_r});
}

/// Some of the integers tie with 2, and every fraction is below it.
Axis thresholds() {
    return axis(&Arguments::threshold, {0.75, 2, 0});
}

Axis percentages() {
    return axis(&Arguments::percentage, {50, 0, 87.5, 100});
}

void add_cases(Suite& suite, const Axis& cutoffs, const Axis& quick_shapes,
               const Axis& more_shapes) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, Number(a.threshold), Number(a.percentage), a.padding, a.base);
    };
    const std::vector<Axis> cycled{reals(), bases(), alignments(), paddings(), cutoffs};
    suite.add(quick, small_shape() * cutoffs + quick_shapes, cycled);
    suite.add(pre_checkin, (empty_shapes() + more_shapes) * reals(), cycled);
}

void add_sparse_cases(Suite& suite, const Axis& cutoffs) {
    add_cases(suite, cutoffs, mixed_shape() + dense_shape(0, 0, 0),
              awkward_shapes() + disordered_shapes() + medium_shapes());
    suite.add(nightly, large_shapes(), {reals(), cutoffs});
}

void add_dense_cases(Suite& suite, const Axis& cutoffs) {
    add_cases(suite, cutoffs, dense_shape(5, 0, 0), awkward_dense_shapes() + medium_dense_shapes());
}

/// Only a matrix that has been read shows that the arrays of the result are needed, so this one can
/// be: it is diagonal as CSR, and its values are distinct.
struct Source {
    static constexpr i64 size = Spoiler::valid_size;

    Spoiler& s;
    MatDescr descr{};
    DeviceArray values{s.valid_handle, s.type, size * size, [](i64 k) { return k + 1.; }};
    DeviceArray indices{s.valid_handle, i32_r, size + 1, [](i64 k) { return k + 0.; }};
    DeviceArray buffer{s.valid_handle, 1 << 16};

    rocsparse_status as_dense(auto function, auto cutoff, auto... rest) const {
        return function(s.handle(), s.size("m"), s.size("n"), s.pointer("A", values), s.size("lda"),
                        cutoff, s.pointer("descr", descr), rest...);
    }

    rocsparse_status as_csr(auto function, auto cutoff, auto... rest) const {
        return function(s.handle(), s.size("m"), s.size("n"), s.size("nnz_A"),
                        s.pointer("csr_descr_A", descr), s.pointer("csr_val_A", values),
                        s.pointer("csr_row_ptr_A", indices), s.pointer("csr_col_ind_A", indices),
                        cutoff, s.pointer("csr_descr_C", descr), rest...);
    }
};

/// `cutoff()` and each `info()` give an argument that may be spoilt.
template <bool Dense>
void spoil_steps(Spoiler& s, auto measure, auto count, auto fill, auto cutoff, auto... info) {
    const Source a{s};
    const auto call = [&](auto step, auto... rest) {
        if constexpr (Dense)
            return a.as_dense(step, cutoff(), rest...);
        else
            return a.as_csr(step, cutoff(), rest...);
    };
    const auto offsets = [&] { return s.array(Dense ? "csr_row_ptr" : "csr_row_ptr_C"); };
    const auto buffer = [&] { return s.pointer("temp_buffer", a.buffer); };
    std::size_t bytes = 0;
    s.each([&] {
        return call(measure, nullptr, nullptr, nullptr, info()...,
                    s.pointer("buffer_size", &bytes));
    });
    s.each([&] {
        return call(count, offsets(), s.array("nnz_total_dev_host_ptr"), info()..., buffer());
    });
    s.each([&] {
        return call(fill, s.array(Dense ? "csr_val" : "csr_val_C"), offsets(),
                    s.array(Dense ? "csr_col_ind" : "csr_col_ind_C"), info()..., buffer());
    });
}

template <bool Dense>
void spoil_by_threshold(Spoiler& s, auto... steps) {
    const DeviceArray threshold = make_scalar(s.valid_handle, s.type, 2);
    spoil_steps<Dense>(s, steps..., [&] { return s.pointer("threshold", threshold); });
}

template <bool Dense>
void spoil_by_percentage(Spoiler& s, auto... steps) {
    const MatInfo info;
    spoil_steps<Dense>(
        s, steps..., [&] { return s.choice("percentage", 50).number; },
        [&] { return s.pointer("info", info); });
}

void compress_bad_arguments(Spoiler& s) {
    const Source a{s};
    const auto tol = [&] { return ByValue{static_cast<double>(s.choice("tol", 0).number)}; };
    s.each([&] {
        return TYPED(nnz_compress, s.type)(
            s.handle(), s.size("m"), s.pointer("descr_A", a.descr), s.array("csr_val_A"),
            s.pointer("csr_row_ptr_A", a.indices), s.array("nnz_per_row"), s.array("nnz_C"), tol());
    });
    s.each([&] {
        return TYPED(csr2csr_compress, s.type)(
            s.handle(), s.size("m"), s.size("n"), s.pointer("descr_A", a.descr),
            s.pointer("csr_val_A", a.values), s.array("csr_row_ptr_A"), s.array("csr_col_ind_A"),
            s.size("nnz_A"), s.array("nnz_per_row"), s.array("csr_val_C"), s.array("csr_row_ptr_C"),
            s.array("csr_col_ind_C"), tol());
    });
}

SUITE(csr2csr_compress, conversion) {
    add_sparse_cases(suite, thresholds());
    suite.add(quick, small_shape() * uniform({f32_c, f64_c}) * axis(&Arguments::threshold, {1, 3}));
    suite.add_bad_arguments(compress_bad_arguments, {f64_c});
}

SUITE(prune_dense2csr, conversion) {
    add_dense_cases(suite, thresholds());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_by_threshold<true>(s, REAL_TYPED(prune_dense2csr_buffer_size, s.type),
                                     REAL_TYPED(prune_dense2csr_nnz, s.type),
                                     REAL_TYPED(prune_dense2csr, s.type));
        },
        {f32_r});
}

SUITE(prune_dense2csr_by_percentage, conversion) {
    add_dense_cases(suite, percentages());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_by_percentage<true>(s,
                                      REAL_TYPED(prune_dense2csr_by_percentage_buffer_size, s.type),
                                      REAL_TYPED(prune_dense2csr_nnz_by_percentage, s.type),
                                      REAL_TYPED(prune_dense2csr_by_percentage, s.type));
        },
        {f64_r});
}

SUITE(prune_csr2csr, conversion) {
    add_sparse_cases(suite, thresholds());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_by_threshold<false>(s, REAL_TYPED(prune_csr2csr_buffer_size, s.type),
                                      REAL_TYPED(prune_csr2csr_nnz, s.type),
                                      REAL_TYPED(prune_csr2csr, s.type));
        },
        {f32_r});
}

SUITE(prune_csr2csr_by_percentage, conversion) {
    add_sparse_cases(suite, percentages());
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_by_percentage<false>(s,
                                       REAL_TYPED(prune_csr2csr_by_percentage_buffer_size, s.type),
                                       REAL_TYPED(prune_csr2csr_nnz_by_percentage, s.type),
                                       REAL_TYPED(prune_csr2csr_by_percentage, s.type));
        },
        {f64_r});
}

}  // namespace
}  // namespace anysparse::clients
