#include "ops/primitives/scan.hpp"

#include <algorithm>

#include "ops/primitives/offsets.hpp"
#include "ops/primitives/scratch.hpp"
#include "primitives/fixture.hpp"

namespace anysparse {
namespace {

template <class P>
class Scan : public OnDevice {};
TYPED_TEST_SUITE(Scan, Pairs);

TYPED_TEST(Scan, GivesOffsetsAndTotal) {
    using I = TypeParam::Offset;
    using J = TypeParam::Index;
    for (const i64 size : {0, 1, 2304, 4608, 4609, 12000}) {
        const auto lengths = this->template random<i64>(size, 0, sizeof(I) == 8 ? 1 << 30 : 100);
        I* const offsets = this->template allocate<I>(size + 1);
        i64* const total = this->template allocate<i64>(1);
        const J* counts = this->upload(std::vector<J>(lengths.begin(), lengths.end()));
        ops::exclusive_scan(this->ctx, counts, size, offsets, 1, total);
        const auto expected = offsets_of<I>(lengths, 1);
        EXPECT_EQ(this->download(offsets, size + 1), expected);
        EXPECT_EQ(this->ctx.read(total), expected.back() - 1);
    }
}

TYPED_TEST(Scan, Reduces) {
    using J = TypeParam::Index;
    i64* const result = this->template allocate<i64>(1);
    for (const i64 size : {1, 300, 12000}) {
        const auto values = this->template random<J>(size, -(1 << 29), i64{1} << 31);
        const auto reduced = [&](Reduction reduction) {
            ops::reduce(this->ctx, reduction, this->upload(values), size, result);
            return this->ctx.read(result);
        };
        EXPECT_EQ(reduced(Reduction::sum),
                  offsets_of<i64>({values.begin(), values.end()}, 0).back());
        EXPECT_EQ(reduced(Reduction::min), std::ranges::min(values));
        EXPECT_EQ(reduced(Reduction::max), std::ranges::max(values));
    }
}

TYPED_TEST(Scan, ConvertsBetweenOffsetsAndStridedRows) {
    using I = TypeParam::Offset;
    using J = TypeParam::Index;
    const std::vector<i64> lengths = uneven_lengths();
    const i64 rows = lengths.size();
    std::vector<J> pairs;
    for (i64 row = 0; row < rows; ++row)
        for (i64 k = 0; k < lengths[row]; ++k)
            pairs.insert(pairs.end(), {J(row + 1), -1});
    const i64 nnz = pairs.size() / 2;

    J* const indices = this->upload(std::vector<J>(2 * nnz, -1));
    ops::rows_from_offsets(this->ctx,
                           RowOffsets<I>{rows, nnz, this->upload(offsets_of<I>(lengths, 0)), 0},
                           RowIndices<J>{indices, 1, 2});
    EXPECT_EQ(this->download(indices, 2 * nnz), pairs);

    I* const offsets = this->template allocate<I>(rows + 1);
    ops::offsets_from_rows(this->ctx, RowIndices<const J>{indices, 1, 2}, rows, nnz, offsets, 0);
    EXPECT_EQ(this->download(offsets, rows + 1), offsets_of<I>(lengths, 0));

    ops::fill_sequence(this->ctx, offsets, rows + 1, 1, 3);
    EXPECT_EQ(this->download(offsets, rows + 1), offsets_of<I>(std::vector<i64>(rows, 3), 1));
}

TEST_F(OnDevice, ScanInPlaceReportsATotalThatOverflows) {
    constexpr i64 size = 6000, count = 1 << 20;
    i32* const counts = upload(std::vector<i32>(size + 1, count));
    i64* const total = allocate<i64>(1);
    ops::exclusive_scan(ctx, counts, size, counts, 0, total);
    EXPECT_EQ(ctx.read(total), size * count);
    EXPECT_EQ(download(counts, 2001), offsets_of<i32>(std::vector<i64>(2000, count), 0));
}

struct TwoArrays {
    char* bytes;
    double* numbers;

    TwoArrays(ops::Scratch& scratch, i64 size)
        : bytes(scratch.take<char>(size)), numbers(scratch.take<double>(size)) {}
};

TEST_F(OnDevice, CarvedArraysAreAlignedAndFitTheMeasuredSize) {
    constexpr i64 size = 32;
    std::vector<char> memory(ops::scratch_bytes<TwoArrays>(size) + 1);
    const ops::Carved<TwoArrays> arrays(ctx, memory.data() + 1, size);
    EXPECT_GT(arrays->bytes, memory.data());
    EXPECT_LE(static_cast<void*>(arrays->bytes + size), arrays->numbers);
    EXPECT_LE(static_cast<void*>(arrays->numbers + size), memory.data() + memory.size());
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(arrays->numbers) % 16, 0);
}

}  // namespace
}  // namespace anysparse
