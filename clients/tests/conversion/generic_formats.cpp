#include "routines/conversion/layouts.hpp"
#include "tests/conversion/formats.hpp"

namespace anysparse::clients {
namespace {

constexpr auto coo = rocsparse_format_coo, csr = rocsparse_format_csr, csc = rocsparse_format_csc,
               ell = rocsparse_format_ell, bsr = rocsparse_format_bsr;

Axis formats(rocsparse_format Arguments::* field) {
    return axis(field, {coo, rocsparse_format_coo_aos, csr, csc, ell, bsr});
}

Axis from_to(rocsparse_format source, rocsparse_format target) {
    return axis(&Arguments::source_format, {source}) * axis(&Arguments::target_format, {target});
}

Axis target_index_pairs() {
    const auto pair = [](rocsparse_indextype offset, rocsparse_indextype index) {
        return axis(&Arguments::target_offset_type, {offset}) *
               axis(&Arguments::target_index_type, {index});
    };
    return pair(index32, index32) + pair(index64, index32) + pair(index64, index64);
}

Axis value_changes() {
    const auto to = [](auto... types) { return axis(&Arguments::target_type, {types...}); };
    return uniform({f32_r}) * to(f64_r, f32_c, f64_c) + uniform({f64_r}) * to(f32_r, f32_c, f64_c) +
           uniform({f32_c}) * to(f64_c) + uniform({f64_c}) * to(f32_c);
}

Axis narrow_values() {
    return uniform({i8_r, f16_r, bf16_r, i32_r});
}

/// A matrix whose arrays cannot be read.
SpMat unread_csr(i64 rows, i64 cols, i64 nnz, rocsparse_datatype type = f32_r) {
    const AnyPointer any = Spoiler::unreadable();
    return SpMat(rocsparse_create_csr_descr, rows, cols, nnz, any, any, any, index32, index32,
                 rocsparse_index_base_zero, type);
}

/// The checks that the two routines have in common. `compute` is the second stage.
template <class Descr>
void check_refusals(Spoiler& s, auto create, auto alg, auto query, auto function, auto compute) {
    const SpMat source = unread_csr(4, 4, 3), target = unread_csr(4, 4, 0);
    const Descr descr(source, target);
    decltype(+descr) made = nullptr;
    s.each([&] {
        return create(s.pointer("descr", static_cast<void*>(&made)), s.pointer("source", source),
                      s.pointer("target", target), s.choice("alg", alg));
    });
    s.each([&] {
        return query(s.handle(), s.pointer("descr", descr), s.pointer("source", source),
                     s.pointer("target", target), s.choice("stage", compute),
                     s.array("buffer_size_in_bytes"));
    });
    constexpr std::size_t bytes = 1 << 20;
    s.each([&] {
        return function(s.handle(), s.pointer("descr", descr), s.pointer("source", source),
                        s.pointer("target", target), s.choice("stage", compute), bytes,
                        s.array("buffer"));
    });
    const auto call = [&](const SpMat& from, const SpMat& to) {
        return function(s.valid_handle, descr, from, to, compute, bytes, Spoiler::unreadable());
    };
    EXPECT_TRUE(refused(call(source, target), rocsparse_status_invalid_value, "analysis"));
    EXPECT_TRUE(refused(call(source, source), rocsparse_status_invalid_value, "the same"));
    EXPECT_TRUE(refused(call(source, unread_csr(4, 5, 0)), rocsparse_status_invalid_size, "4 x 4"));
    EXPECT_EQ(call(unread_csr(4, 4, 3, f32_c), target), rocsparse_status_not_implemented);
    EXPECT_TRUE(refused(call(unread_csr(1, i64{1} << 32, 0), unread_csr(1, i64{1} << 32, 0)),
                        rocsparse_status_invalid_size, "32-bit"));
}

/// A list in no order, and a target whose first arrays turn out to be too short.
void unordered_list_and_short_target() {
    const Handle handle;
    const DeviceArray rows(handle, index32, Indices{2, 0, 2}),
        columns(handle, index32, Indices{1, 2, 0});
    const DeviceArray values(handle, f32_r, std::vector<double>{1, 2, 3});
    const SpMat source(rocsparse_create_coo_descr, 3, 3, 3, rows, columns, values, index32,
                       rocsparse_index_base_zero, f32_r);
    const SpMat target = unread_csr(3, 3, 2);
    const SparseToSparseDescr descr(source, target);
    check(rocsparse_sparse_to_sparse_permissive(descr));
    const auto run = [&](rocsparse_sparse_to_sparse_stage stage) {
        return rocsparse_sparse_to_sparse(handle, descr, source, target, stage, 0, nullptr);
    };
    check(run(rocsparse_sparse_to_sparse_stage_analysis));
    EXPECT_TRUE(refused(run(rocsparse_sparse_to_sparse_stage_compute),
                        rocsparse_status_invalid_pointer, "no arrays for 3 entries"));

    const DeviceArray offsets(handle, index32, Indices(4)), sorted(handle, index32, Indices(3));
    const DeviceArray moved(handle, f32_r, 3);
    check(rocsparse_csr_set_pointers(target, offsets, sorted, moved));
    check(run(rocsparse_sparse_to_sparse_stage_compute));
    EXPECT_EQ(offsets.read_indices(), (Indices{0, 1, 1, 3}));
    EXPECT_EQ(sorted.read_indices(), (Indices{2, 0, 1}));
    EXPECT_EQ(moved.read(), (Values{2, 3, 1}));
}

SUITE(sparse_to_sparse, conversion) {
    suite.describe = [](const Arguments& a) {
        return label(i64{a.source_format}, i64{a.target_format}, a.offset_type, a.index_type,
                     a.types.a, a.target_offset_type, a.target_index_type,
                     a.target_type.value_or(a.types.a), a.base, a.target_base);
    };
    const Axis sources = formats(&Arguments::source_format);
    const Axis targets = formats(&Arguments::target_format), pairs = sources * targets;
    const std::vector<Axis> cycled{
        uniform(),
        bases(),
        target_bases(),
        index_pairs(),
        target_index_pairs(),
        alignments(),
        block_dims({1, 2}),
        target_blocks({{2, 2}, {3, 3}}),
        directions(),
        axis(&Arguments::target_direction, {rocsparse_direction_row, rocsparse_direction_column})};
    std::vector<Axis> any_target = cycled;
    any_target.insert(any_target.end(), {targets, graphs()});
    suite.add(quick, (small_shape() + only(empty_shapes(), "0x0")) * sources, any_target);
    suite.add(quick,
              small_shape() * (from_to(csr, bsr) * uniform() +
                               from_to(csr, coo) * (value_changes() + uniform()) +
                               from_to(csr, ell) * uniform({i8_r, f16_r})),
              cycled);
    suite.add(pre_checkin, (empty_shapes() + small_shape() + disordered_shapes()) * pairs, cycled);
    suite.add(pre_checkin, small_shape() * (sources * narrow_values() + targets * value_changes()),
              cycled);
    suite.add(pre_checkin, mixed_shape() * (from_to(coo, bsr) + from_to(bsr, csc)), cycled);
    suite.add(nightly, awkward_shapes() * pairs, cycled);
    suite.add(quick, "unordered_list_and_short_target", unordered_list_and_short_target);
    suite.add_bad_arguments(
        [](Spoiler& s) {
            check_refusals<SparseToSparseDescr>(
                s, rocsparse_create_sparse_to_sparse_descr, rocsparse_sparse_to_sparse_alg_default,
                rocsparse_sparse_to_sparse_buffer_size, rocsparse_sparse_to_sparse,
                rocsparse_sparse_to_sparse_stage_compute);
            EXPECT_EQ(rocsparse_sparse_to_sparse_permissive(nullptr),
                      rocsparse_status_invalid_pointer);
        },
        {f32_r});
}

SUITE(extract, conversion) {
    suite.describe = [](const Arguments& a) {
        return label(i64{a.source_format}, a.offset_type, a.index_type, a.types.a, i64{a.fill_mode},
                     i64{a.diag_type}, a.base, a.target_base);
    };
    const Axis stored = axis(&Arguments::source_format, {csr, csc});
    const Axis sides =
        axis(&Arguments::fill_mode, {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper});
    const Axis diagonals =
        axis(&Arguments::diag_type, {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit});
    const std::vector<Axis> cycled{stored, sides, diagonals, index_pairs(), target_index_pairs()};
    add_format_cases(suite, {.quick_shapes = small_shape() * stored * sides + mixed_shape()},
                     cycled);
    suite.add(pre_checkin, only(awkward_shapes(), "L2D23x19") * stored * sides * diagonals,
              {narrow_values()});
    suite.add_bad_arguments(
        [](Spoiler& s) {
            check_refusals<ExtractDescr>(
                s, rocsparse_create_extract_descr, rocsparse_extract_alg_default,
                rocsparse_extract_buffer_size, rocsparse_extract, rocsparse_extract_stage_compute);
            const ExtractDescr descr(unread_csr(1, 1, 0), unread_csr(1, 1, 0));
            s.each([&] {
                return rocsparse_extract_nnz(s.handle(), s.pointer("descr", descr), s.array("nnz"));
            });
        },
        {f32_r});
}

}  // namespace
}  // namespace anysparse::clients
