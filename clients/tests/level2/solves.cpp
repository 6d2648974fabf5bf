#include "common/dense_layout.hpp"
#include "matrices/generators.hpp"
#include "tests/suite.hpp"

namespace anysparse::clients {
namespace {

constexpr auto lower = rocsparse_fill_mode_lower, upper = rocsparse_fill_mode_upper;

Axis shape(const char* name, HostMatrix (*make)()) {
    return axis(&Arguments::matrix, {{name, make}});
}

/// Short rows, with full ones in the middle and at both ends: trees of partial sums.
template <i64 Size>
HostMatrix long_rows() {
    Indices lengths(Size, 2);
    lengths.front() = lengths[Size / 2] = lengths.back() = Size;
    return from_row_lengths(Size, lengths, 1);
}

Axis tiny_shape() {
    return shape("rand23x23", [] { return uniform_random(23, 23, 5, 1); });
}

/// Enough tiles for several bands on a simulated device, and some partial sums.
Axis banded_shape() {
    return shape("rand700x700", [] { return uniform_random(700, 700, 14, 1); });
}

/// Each leads to another width or another kind of wait.
Axis solver_shapes() {
    return shape("1x1", [] { return stencil_2d(1, 1); }) +
           shape("chain530", [] { return stencil_2d(530, 1); }) +
           shape("L2D31x19", [] { return stencil_2d(31, 19); }) +
           shape("L3D9x8x8", [] { return stencil_3d(9, 8, 8, 27); }) +
           shape("dense100", [] { return from_row_lengths(100, Indices(100, 100), 1); }) +
           shape("powerlaw8", [] { return rmat(8, 2000, 1); }) + shape("longrows", long_rows<400>);
}

Axis medium_solver_shapes() {
    return shape("L2D300x200", [] { return stencil_2d(300, 200); }) +
           shape("L3D30x29x28", [] { return stencil_3d(30, 29, 28, 27); }) +
           shape("dense600", [] { return from_row_lengths(600, Indices(600, 600), 1); }) +
           shape("rand30011", [] { return uniform_random(30011, 30011, 12, 1); }) +
           shape("powerlaw13", [] { return rmat(13, 120000, 1); }) +
           shape("longrows20000", long_rows<20000>);
}

/// Enough work for a CPU's threads to share: in runs of rows, and in levels both wide and narrow.
Axis shared_shapes() {
    return shape("L3D24x25x26", [] { return stencil_3d(24, 25, 26, 27); }) +
           shape("powerlaw12", [] { return rmat(12, 400'000, 1); });
}

Axis triangles() {
    return axis(&Arguments::fill_mode, {lower, upper});
}

Axis diagonals() {
    return axis(&Arguments::diag_type, {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit});
}

enum Trait { plain = 0, generic = 1, blocked = 2, many = 4, iterative = 8, one_index = 16 };

/// The tables of one routine.
class Tables {
public:
    Tables(Suite& suite, int traits) : suite_(suite), traits_(traits) {
        suite.describe = has(many) ? describe_many : describe;
        add(quick, tiny_shape() * (has(generic) ? operations() : triangles() * operations()));
        add(quick, shape("0x0", [] { return HostMatrix{}; }) +
                       shape("noentries", [] { return from_row_lengths(9, Indices(9), 1); }) *
                           axis(&Arguments::diag_type, {rocsparse_diag_type_unit}));
        if (!has(iterative)) add(quick, tiny_shape() * axis(&Arguments::graph, {true}));
        add(pre_checkin, solver_shapes() * triangles() * operations({op_n, op_c}));
        if (traits == plain || traits == generic)
            add(pre_checkin, shared_shapes() * triangles() * operations({op_n, op_c}));
        add(nightly, solver_shapes() * triangles() * operations() * diagonals() * uniform());
        add(has(blocked) || has(generic) ? nightly : pre_checkin,
            medium_solver_shapes() * widths({5}));
    }

    void add(Tier tier, const Axis& cases) const { suite_.add(tier, cases, cycled()); }

private:
    bool has(Trait trait) const { return (traits_ & trait) != 0; }

    static std::string describe(const Arguments& a) {
        return label(a.offset_type, a.index_type, a.types.a, a.alpha, a.operation, a.base,
                     a.row_block_dim, a.direction) +
               (a.fill_mode == lower ? "_L" : "_U") +
               (a.diag_type == rocsparse_diag_type_unit ? "_UD" : "_ND") +
               (a.in_place ? "_inplace" : "");
    }

    static std::string describe_many(const Arguments& a) {
        return describe(a) + "_" + label(a.width, a.operation_b, a.order_b, a.order_c, a.padding);
    }

    std::vector<Axis> cycled() const {
        const Axis in_place = axis(&Arguments::in_place, {true});
        const Axis apart = axis(&Arguments::in_place, {false});
        std::vector<Axis> axes{uniform(),
                               triangles(),
                               operations(),
                               diagonals(),
                               bases(),
                               alignments(),
                               axis(&Arguments::alpha, {1, {-2, 1}, {3, -1}}),
                               axis(&Arguments::matrix_type, {rocsparse_matrix_type_general,
                                                              rocsparse_matrix_type_triangular})};
        if (has(generic)) axes.push_back(has(one_index) ? same_index_types() : index_pairs());
        if (has(blocked)) axes.insert(axes.end(), {block_dims({1, 2, 3, 5}), directions()});
        if (has(many)) axes.insert(axes.end(), {widths({1, 2, 5, 9}), paddings(), operations_b()});
        if (has(many) && has(generic))
            axes.insert(axes.end(),
                        {orders_b(), orders_c(), apart + apart + in_place * operations_b({op_n})});
        else
            axes.push_back(apart + in_place);
        return axes;
    }

    static Axis same_index_types() {
        return axis(&Arguments::offset_type, {index32}) * axis(&Arguments::index_type, {index32}) +
               axis(&Arguments::offset_type, {index64}) * axis(&Arguments::index_type, {index64});
    }

    Suite& suite_;
    int traits_;
};

constexpr auto policy = rocsparse_solve_policy_auto;

/// The spoilable arguments of the typed calls. Each call names them in its own way.
struct Spoilt {
    Spoiler& s;
    MatDescr valid_descr{};
    MatInfo valid_info{};
    std::size_t bytes = 0;
    rocsparse_int number = 1;

    auto trans(const char* name = "trans") { return s.choice(name, op_n); }
    auto dir() { return s.choice("dir", rocsparse_direction_row); }
    auto descr() { return s.pointer("descr", valid_descr); }
    auto info() { return s.pointer("info", valid_info); }
    auto size() { return s.pointer("buffer_size", &bytes); }
    auto position() { return s.pointer("position", &number); }
    auto analysis() { return s.choice("analysis", rocsparse_analysis_policy_reuse); }
    auto schedule(const char* name) { return s.choice(name, policy); }
    auto buffer() { return s.array("temp_buffer"); }
};

#define CSR_ARRAYS s.array("csr_val"), s.array("csr_row_ptr"), s.array("csr_col_ind")
#define BSR_ARRAYS                                                                                 \
    s.array("bsr_val"), s.array("bsr_row_ptr"), s.array("bsr_col_ind"), s.size("block_dim")

void spoil_csr_preparation(Spoiler& s, auto size, auto analyse, auto zero_pivot, auto clear) {
    Spoilt t{s};
    const auto call = [&](auto function, const auto&... last) {
        return function(s.handle(), t.trans(), s.size("m"), s.size("nnz"), t.descr(), CSR_ARRAYS,
                        t.info(), last...);
    };
    s.each([&] { return call(size, t.size()); });
    s.each([&] { return call(analyse, t.analysis(), t.schedule("solve"), t.buffer()); });
    s.each([&] { return zero_pivot(s.handle(), nullptr, t.info(), t.position()); });
    s.each([&] { return clear(s.handle(), t.descr(), t.info()); });
}

void spoil_queries(Spoilt& t, auto zero_pivot, auto clear) {
    t.s.each([&] { return zero_pivot(t.s.handle(), t.info(), t.position()); });
    t.s.each([&] { return clear(t.s.handle(), t.info()); });
}

SUITE(csrsv, level2) {
    const Tables tables(suite, plain);
    // Every form reaches the same kernels, so the awkward inputs are in `quick` only here.
    tables.add(quick, solver_shapes());
    tables.add(quick, banded_shape() * axis(&Arguments::repeats, {2}));
    tables.add(pre_checkin, suite.files * triangles());
    tables.add(pre_checkin, medium_solver_shapes() * axis(&Arguments::repeats, {5}));
    tables.add(pre_checkin, shape("chain1000000", [] { return stencil_2d(1000000, 1); }));
    tables.add(nightly, large_shapes() * triangles() * uniform({f64_r, f64_c}));
    suite.add_bad_arguments([](Spoiler& s) {
        spoil_csr_preparation(s, TYPED(csrsv_buffer_size, s.type), TYPED(csrsv_analysis, s.type),
                              rocsparse_csrsv_zero_pivot, rocsparse_csrsv_clear);
        Spoilt t{s};
        s.each([&] {
            return TYPED(csrsv_solve, s.type)(
                s.handle(), t.trans(), s.size("m"), s.size("nnz"), s.scalar("alpha"), t.descr(),
                CSR_ARRAYS, t.info(), s.array("x"), s.array("y"), t.schedule("policy"), t.buffer());
        });
    });
}

SUITE(csritsv, level2) {
    const Tables tables(suite, iterative);
    tables.add(quick, banded_shape() * uniform());
    suite.add_bad_arguments([](Spoiler& s) {
        spoil_csr_preparation(s, TYPED(csritsv_buffer_size, s.type),
                              TYPED(csritsv_analysis, s.type), rocsparse_csritsv_zero_pivot,
                              rocsparse_csritsv_clear);
        Spoilt t{s};
        const auto call = [&](auto function, const auto&... free_sweeps) {
            return function(s.handle(), s.pointer("host_nmaxiter", &t.number), free_sweeps...,
                            nullptr, nullptr, t.trans(), s.size("m"), s.size("nnz"),
                            s.scalar("alpha"), t.descr(), CSR_ARRAYS, t.info(), s.array("x"),
                            s.array("y"), t.schedule("policy"), t.buffer());
        };
        s.each([&] { return call(TYPED(csritsv_solve, s.type)); });
        s.each([&] { return call(TYPED(csritsv_solve_ex, s.type), s.size("host_nfreeiter")); });
    });
}

SUITE(bsrsv, level2) {
    const Tables tables(suite, blocked);
    tables.add(quick, tiny_shape() * block_dims({4}) * directions() * operations({op_n, op_t}));
    tables.add(pre_checkin, tiny_shape() * block_dims({8, 17, 70}) * triangles() * directions());
    suite.add_bad_arguments([](Spoiler& s) {
        Spoilt t{s};
        const auto call = [&](auto function, const auto&... last) {
            return function(s.handle(), t.dir(), t.trans(), s.size("mb"), s.size("nnzb"), t.descr(),
                            BSR_ARRAYS, t.info(), last...);
        };
        s.each([&] { return call(TYPED(bsrsv_buffer_size, s.type), t.size()); });
        s.each([&] {
            return call(TYPED(bsrsv_analysis, s.type), t.analysis(), t.schedule("solve"),
                        t.buffer());
        });
        s.each([&] {
            return TYPED(bsrsv_solve, s.type)(s.handle(), t.dir(), t.trans(), s.size("mb"),
                                              s.size("nnzb"), s.scalar("alpha"), t.descr(),
                                              BSR_ARRAYS, t.info(), s.array("x"), s.array("y"),
                                              t.schedule("policy"), t.buffer());
        });
        spoil_queries(t, rocsparse_bsrsv_zero_pivot, rocsparse_bsrsv_clear);
    });
}

SUITE(csrsm, level3) {
    const Tables tables(suite, many);
    tables.add(quick, tiny_shape() * operations_b() * uniform({f32_c}) * widths({3}));
    tables.add(quick, tiny_shape() * widths({0}));
    tables.add(pre_checkin, suite.files * widths({3}));
    tables.add(pre_checkin, banded_shape() * widths({8, 64, 300}) * uniform());
    suite.add_bad_arguments([](Spoiler& s) {
        Spoilt t{s};
        const auto call = [&](auto function, const auto&... last) {
            return function(s.handle(), t.trans("trans_A"), t.trans("trans_B"), s.size("m"),
                            s.size("nrhs"), s.size("nnz"), s.scalar("alpha"), t.descr(), CSR_ARRAYS,
                            s.array("B"), s.size("ldb"), t.info(), last...);
        };
        s.each(
            [&] { return call(TYPED(csrsm_buffer_size, s.type), t.schedule("policy"), t.size()); });
        s.each([&] {
            return call(TYPED(csrsm_analysis, s.type), t.analysis(), t.schedule("solve"),
                        t.buffer());
        });
        s.each([&] { return call(TYPED(csrsm_solve, s.type), t.schedule("policy"), t.buffer()); });
        spoil_queries(t, rocsparse_csrsm_zero_pivot, rocsparse_csrsm_clear);
    });
}

SUITE(bsrsm, level3) {
    const Tables tables(suite, blocked | many);
    suite.add_bad_arguments([](Spoiler& s) {
        Spoilt t{s};
        const auto call = [&](auto function, const auto&... last) {
            return function(s.handle(), t.dir(), t.trans("trans_A"), t.trans("trans_X"),
                            s.size("mb"), s.size("nrhs"), s.size("nnzb"), last...);
        };
        const auto ld = [&](const char* name) { return s.size(name) * Spoiler::valid_size; };
        s.each([&] {
            return call(TYPED(bsrsm_buffer_size, s.type), t.descr(), BSR_ARRAYS, t.info(),
                        t.size());
        });
        s.each([&] {
            return call(TYPED(bsrsm_analysis, s.type), t.descr(), BSR_ARRAYS, t.info(),
                        t.analysis(), t.schedule("solve"), t.buffer());
        });
        s.each([&] {
            return call(TYPED(bsrsm_solve, s.type), s.scalar("alpha"), t.descr(), BSR_ARRAYS,
                        t.info(), s.array("B"), ld("ldb"), s.array("X"), ld("ldx"),
                        t.schedule("policy"), t.buffer());
        });
        spoil_queries(t, rocsparse_bsrsm_zero_pivot, rocsparse_bsrsm_clear);
    });
}

/// Descriptors of unreadable arrays.
struct SpoiltGeneric : Spoilt {
    static constexpr i64 n = Spoiler::valid_size;
    AnyPointer array = Spoiler::unreadable();
    SpMat matrix{rocsparse_create_csr_descr, n,     n, n, array, array, array, index32, index32,
                 rocsparse_index_base_zero,  s.type};
    DnVec vector{n, array, s.type};
    DnMat dense{{n, 2, by_rows}, array, s.type};

    auto compute_type() { return s.choice("compute_type", s.type); }
};

SUITE(spsv_csr, level2) {
    const Tables tables(suite, generic);
    tables.add(quick,
               tiny_shape() * uniform() * index_types() * axis(&Arguments::offset_type, {index64}));
    tables.add(quick, banded_shape() * index_pairs() * uniform({f32_r}));
    tables.add(pre_checkin, medium_solver_shapes() * index_pairs());
    suite.add_bad_arguments([](Spoiler& s) {
        SpoiltGeneric t{{s}};
        s.each([&] {
            return rocsparse_spsv(
                s.handle(), t.trans(), s.scalar("alpha"), s.pointer("mat", t.matrix),
                s.pointer("x", t.vector), s.pointer("y", t.vector), t.compute_type(),
                s.choice("alg", rocsparse_spsv_alg_default),
                s.choice("stage", rocsparse_spsv_stage_buffer_size), t.size(), nullptr);
        });
    });
}

SUITE(spsm_csr, level3) {
    const Tables tables(suite, generic | many);
    tables.add(quick, tiny_shape() * uniform() * index_pairs() * widths({9}));
    tables.add(quick, tiny_shape() * axis(&Arguments::in_place, {false}) * widths({2}) *
                          operations_b({op_n, op_c}) * orders_b() * orders_c());
    // With enough strips to crowd a simulated device, so that adjacent lanes take several.
    tables.add(quick, shape("longrows", long_rows<400>) * uniform({f64_r}) * widths({24}) *
                          operations_b({op_n}) * orders_b({by_rows}) * orders_c({by_rows}) *
                          paddings({0}) * axis(&Arguments::misaligned, {false}));
    tables.add(pre_checkin, shape("L3D20x20x20", [] { return stencil_3d(20, 20, 20, 27); }) *
                                widths({15, 64}) * orders_b() * orders_c() *
                                axis(&Arguments::in_place, {false}));
    suite.add_bad_arguments([](Spoiler& s) {
        SpoiltGeneric t{{s}};
        s.each([&] {
            return rocsparse_spsm(
                s.handle(), t.trans("trans_A"), t.trans("trans_B"), s.scalar("alpha"),
                s.pointer("matA", t.matrix), s.pointer("matB", t.dense), s.pointer("matC", t.dense),
                t.compute_type(), s.choice("alg", rocsparse_spsm_alg_default),
                s.choice("stage", rocsparse_spsm_stage_buffer_size), t.size(), nullptr);
        });
    });
}

SUITE(spitsv_csr, level2) {
    const Tables tables(suite, generic | iterative);
    suite.add_bad_arguments([](Spoiler& s) {
        SpoiltGeneric t{{s}};
        s.each([&] {
            return rocsparse_spitsv(
                s.handle(), s.pointer("host_nmaxiter", &t.number), nullptr, nullptr, t.trans(),
                s.scalar("alpha"), s.pointer("mat", t.matrix), s.pointer("x", t.vector),
                s.pointer("y", t.vector), t.compute_type(),
                s.choice("alg", rocsparse_spitsv_alg_default),
                s.choice("stage", rocsparse_spitsv_stage_compute), nullptr, nullptr);
        });
    });
}

#define GENERIC_SUITES(format, traits)                                                             \
    SUITE(spsv_##format, level2) {                                                                 \
        const Tables tables(suite, traits);                                                        \
    }                                                                                              \
    SUITE(spsm_##format, level3) {                                                                 \
        const Tables tables(suite, (traits) | many);                                               \
    }                                                                                              \
    SUITE(spitsv_##format, level2) {                                                               \
        const Tables tables(suite, (traits) | iterative);                                          \
    }

GENERIC_SUITES(csc, generic)
GENERIC_SUITES(coo, generic | one_index)
GENERIC_SUITES(bsr, generic | blocked)

}  // namespace
}  // namespace anysparse::clients
