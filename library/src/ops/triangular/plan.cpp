#include "ops/triangular/plan.hpp"

#include "ops/primitives/transpose_pattern.hpp"
#include "ops/triangular/check_pattern.hpp"
#include "runtime/error.hpp"
#include "runtime/host_threads.hpp"

namespace anysparse::ops {
namespace {

template <class I>
const I* typed(const IndicesIn& array) {
    return static_cast<const I*>(array.data);
}

/// The offsets that COO lacks, and the transposed pattern with its permutation.
template <class I, class J>
struct Compressed {
    Compressed(Scratch& scratch, const StoredTriangle& stored)
        : offsets(scratch.take<I>(stored.coordinates ? stored.pattern.rows + 1 : 0)),
          new_offsets(scratch.take<I>(stored.transposed ? stored.pattern.rows + 1 : 0)),
          permutation(scratch.take<I>(stored.transposed ? stored.pattern.nnz : 0)),
          new_columns(scratch.take<J>(stored.transposed ? stored.pattern.nnz : 0)) {}

    I *offsets, *new_offsets, *permutation;
    J* new_columns;
};

TriangleSurvey find_edges(Context& ctx, const Triangle& triangle, i64* edges) {
    const TriangleSurvey blank{.diagonal = {~u64{0}, ~u64{0}}, .nodes = {}};
    const auto survey = ctx.temporary<TriangleSurvey>(1);
    ctx.copy(survey.get(), &blank, 1);
    ctx.launch(Tiles{ceil_div(triangle.rows, FindEdges::length)},
               FindEdges{.triangle = triangle, .edges = edges, .survey = survey.get()});
    const TriangleSurvey found = ctx.read(survey.get());
    if (found.diagonal.repeated != blank.diagonal.repeated)
        fail(rocsparse_status_invalid_value, "row ", found.diagonal.repeated,
             ", counted from 0, has more than one diagonal entry");
    return found;
}

}  // namespace

TriangularPlan::TriangularPlan(Context& ctx, const StoredTriangle& stored, i64 strips)
    : device_(&ctx.device), analysed_(stored) {
    const BlockPattern& pattern = stored.pattern;
    if (pattern.rows == 0) return;
    if (pattern.nnz > 0) {
        if (pattern.columns.wide)
            compress<i64, i64>(ctx, stored);
        else if (pattern.offsets.wide)
            compress<i64, i32>(ctx, stored);
        else
            compress<i32, i32>(ctx, stored);
    }
    edges_ = ctx.kept<i64>(pattern.rows);
    const TriangleSurvey survey = find_edges(ctx, triangle(stored), edges_.get());
    missing_diagonal_ = survey.diagonal.missing;
    if (strips > 0 && ctx.device.info().is_gpu)
        schedule_ = make_schedule(ctx, triangle(stored), survey.nodes, strips);
    else if (strips > 0 && pattern.block.rows == 1)
        host_schedule_ = HostSchedule(triangle(stored), host_threads());
}

template <class I, class J>
void TriangularPlan::compress(Context& ctx, const StoredTriangle& stored) {
    BlockPattern pattern = stored.pattern;
    const int base = pattern.columns.base;
    if (stored.coordinates || stored.transposed)
        compressed_ = ctx.kept<std::byte>(scratch_bytes<Compressed<I, J>>(stored));
    Scratch scratch(compressed_.get());
    const Compressed<I, J> kept(scratch, stored);

    if (stored.coordinates) {
        check_pattern(ctx, {0, pattern.nnz, {}, pattern.offsets, pattern.block}, pattern.rows);
        offsets_from_rows(ctx, RowIndices<const J>{typed<J>(pattern.offsets), base}, pattern.rows,
                          pattern.nnz, kept.offsets, base);
        pattern.offsets = offsets_ = IndicesIn::of(kept.offsets, base);
    }
    check_pattern(ctx, pattern, pattern.rows);
    if (!stored.transposed) return;

    const Carved<PatternTranspose<I, J>> transpose(ctx, nullptr, pattern.rows, pattern.nnz,
                                                   sizeof(I));
    transpose->run(ctx, {pattern.rows, pattern.nnz, typed<I>(pattern.offsets), base},
                   typed<J>(pattern.columns), kept.new_offsets, kept.new_columns, 0,
                   Payload::positions(kept.permutation));
    offsets_ = IndicesIn::of(kept.new_offsets, 0);
    columns_ = IndicesIn::of(kept.new_columns, 0);
    permutation_ = IndicesIn::of(kept.permutation, 0);
}

bool TriangularPlan::suits(const Context& ctx, const StoredTriangle& stored) const {
    const auto shape = [](const StoredTriangle& of) {
        const BlockShape& block = of.pattern.block;
        return std::tuple(of.upper, of.transposed, of.coordinates, of.pattern.rows, of.pattern.nnz,
                          block.rows, block.row_stride());
    };
    return device_ == &ctx.device && shape(analysed_) == shape(stored);
}

Triangle TriangularPlan::triangle(const StoredTriangle& stored) const {
    Triangle triangle{stored.pattern, stored.upper != stored.transposed, permutation_,
                      edges_.get()};
    if (offsets_.data) triangle.offsets = offsets_;
    if (columns_.data) triangle.columns = columns_;
    triangle.block.row_major = triangle.block.row_major != stored.transposed;
    return triangle;
}

}  // namespace anysparse::ops
