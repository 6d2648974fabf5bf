#include <algorithm>
#include <numeric>

#include "ops/primitives/segmented_sort.hpp"
#include "ops/primitives/transpose_pattern.hpp"
#include "primitives/fixture.hpp"

namespace anysparse {
namespace {

using Order = std::vector<i64>;

/// The positions of the keys when they are sorted stably between each two bounds.
template <class K>
Order sorted_order(const std::vector<K>& keys, const std::vector<i64>& bounds) {
    const Order wide(keys.begin(), keys.end());
    Order order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    for (std::size_t b = 1; b < bounds.size(); ++b)
        std::stable_sort(order.begin() + bounds[b - 1], order.begin() + bounds[b],
                         [&](i64 x, i64 y) { return wide[x] < wide[y]; });
    return order;
}

template <class T>
std::vector<T> permuted(const std::vector<T>& values, const Order& order) {
    std::vector<T> result;
    for (const i64 k : order)
        result.push_back(values[k]);
    return result;
}

template <class P>
class Sort : public OnDevice {};
TYPED_TEST_SUITE(Sort, Pairs);

TYPED_TEST(Sort, RadixSortIsStableInPlaceOrNot) {
    using I = TypeParam::Offset;
    using K = TypeParam::Index;
    constexpr i64 widest = sizeof(K) == 4 ? INT32_MAX : i64{1} << 45;
    for (const auto& [size, range] :
         {std::pair<i64, i64>{0, 5}, {70, 1}, {8500, 3}, {900, 5000}, {500, widest}}) {
        const auto keys = this->template random<K>(size, 1, range);
        const auto values = this->template random<i64>(size, 0, INT64_MAX);
        K* const sorted = this->upload(keys);
        i64* const moved = this->upload(values);
        I* const positions = this->template allocate<I>(size);
        const ops::Carved<ops::RadixSort<I, K>> sort(this->ctx, nullptr, size, range, sizeof(I), 8);
        sort->run(this->ctx, sorted, 1, sorted, Payload::positions(positions),
                  Payload::in_place(moved));

        const Order order = sorted_order(keys, {0, size});
        EXPECT_EQ(this->download(sorted, size), permuted(keys, order));
        EXPECT_EQ(this->download(moved, size), permuted(values, order));
        EXPECT_EQ(this->download(positions, size), std::vector<I>(order.begin(), order.end()));
    }
}

TYPED_TEST(Sort, RadixSortTakesDeepTilesAndScansTheirCounts) {
    using I = TypeParam::Offset;
    using K = TypeParam::Index;
    constexpr i64 range = 3;
    constexpr i64 size = RadixPass<I, K>::most_unscanned * radix_threads * DeepTiles::value + 77;
    const auto keys = this->template random<K>(size, 0, range);
    K* const sorted = this->template allocate<K>(size);
    I* const positions = this->template allocate<I>(size);
    const ops::Carved<ops::RadixSort<I, K>> sort(this->ctx, nullptr, size, range, sizeof(I));
    sort->run(this->ctx, this->upload(keys), 0, sorted, Payload::positions(positions));

    Order order;
    for (K key = 0; key < range; ++key)
        for (i64 k = 0; k < size; ++k)
            if (keys[k] == key) order.push_back(k);
    EXPECT_EQ(this->download(sorted, size), permuted(keys, order));
    EXPECT_EQ(this->download(positions, size), std::vector<I>(order.begin(), order.end()));
}

TYPED_TEST(Sort, SegmentedSortIsStable) {
    using I = TypeParam::Offset;
    using K = TypeParam::Index;
    const std::vector<i64> lengths = uneven_lengths(), bounds = offsets_of<i64>(lengths, 0);
    const i64 nnz = bounds.back();
    const auto keys = this->template random<K>(nnz, sizeof(K) == 4 ? 0 : UINT32_MAX - 40, 90);
    K* const sorted = this->upload(keys);
    i64* const positions = this->template allocate<i64>(nnz);
    const RowOffsets<I> rows{i64(lengths.size()), nnz, this->upload(offsets_of<I>(lengths, 1)), 1};
    const ops::Carved<ops::SegmentedSort<I, K>> sort(this->ctx, nullptr, nnz, sizeof(i64));
    sort->run(this->ctx, rows, sorted, Payload::positions(positions));

    const Order order = sorted_order(keys, bounds);
    EXPECT_EQ(this->download(sorted, nnz), permuted(keys, order));
    EXPECT_EQ(this->download(positions, nnz), order);
}

TYPED_TEST(Sort, TransposesAPatternIntoAnotherBase) {
    using I = TypeParam::Offset;
    using J = TypeParam::Index;
    const std::vector<i64> lengths{0, 300, 1, 0, 0, 40, 7};
    std::vector<J> rows;
    for (std::size_t row = 0; row < lengths.size(); ++row)
        rows.insert(rows.end(), lengths[row], row);
    const i64 nnz = rows.size();
    const RowOffsets<I> matrix{i64(lengths.size()), nnz, this->upload(offsets_of<I>(lengths, 1)),
                               1};

    for (const i64 cols : {50, 3000}) {
        const auto columns = this->template random<J>(nnz, 1, cols);
        I *const offsets = this->template allocate<I>(cols + 1), *const positions =
                                                                     this->template allocate<I>(
                                                                         nnz);
        J* const indices = this->template allocate<J>(nnz);
        const ops::Carved<ops::PatternTranspose<I, J>> transpose(this->ctx, nullptr, cols, nnz,
                                                                 sizeof(I));
        transpose->run(this->ctx, matrix, this->upload(columns), offsets, indices, 0,
                       Payload::positions(positions));

        std::vector<i64> counts(cols);
        for (const J column : columns)
            ++counts[column - 1];
        const Order order = sorted_order(columns, {0, nnz});
        EXPECT_EQ(this->download(offsets, cols + 1), offsets_of<I>(counts, 0));
        EXPECT_EQ(this->download(indices, nnz), permuted(rows, order));
        EXPECT_EQ(this->download(positions, nnz), std::vector<I>(order.begin(), order.end()));
    }
}

}  // namespace
}  // namespace anysparse
