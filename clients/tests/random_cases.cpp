#include "tests/random_cases.hpp"

#include "matrices/generators.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace anysparse::clients {
namespace {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : seed_(seed) {}

    i64 below(i64 limit) { return static_cast<i64>(random_bits(seed_, rolls_++) % limit); }
    bool one_in(i64 chances) { return below(chances) == 0; }

    /// From 0 to `most`. Each order of magnitude is as likely as the next, and sizes next to a
    /// power of two, where tiles end, are likelier than others.
    i64 size(i64 most) {
        const i64 drawn = std::llround(std::pow(most + 1.0, below(1001) / 1000.0)) - 1;
        const i64 power = static_cast<i64>(std::bit_floor<std::uint64_t>(drawn | 1));
        return std::min(most, one_in(3) ? power - 1 + below(3) : drawn);
    }

    /// As `size`, but mostly large.
    i64 large_size(i64 most) { return std::max({size(most), size(most), size(most)}); }

private:
    std::uint64_t seed_, rolls_ = 0;
};

/// How large a tier's cases may be, and how many a routine gets.
struct Budget {
    Tier tier;
    int cases;
    i64 area;     ///< Of a matrix, which some routines hold dense.
    i64 entries;  ///< Times the work for each.
};

constexpr Budget budgets[]{
    {quick, 2, 1 << 14, 2000}, {pre_checkin, 8, 1 << 19, 20000}, {nightly, 100, 1 << 21, 60000}};

/// Runs of equal, nearly equal or unrelated lengths, with about `entries` entries at most.
Indices row_lengths(Dice& dice, i64 rows, i64 cols, i64 entries) {
    Indices lengths;
    const i64 longest_run = dice.one_in(3) ? rows : dice.large_size(rows);
    while (std::ssize(lengths) < rows) {
        const i64 count = std::min(1 + dice.size(longest_run), rows - std::ssize(lengths));
        const i64 most = std::min(cols, (entries / (count == rows ? 1 : 2) + count - 1) / count);
        const i64 length = dice.one_in(6) ? 0 : dice.large_size(most), kind = dice.below(3);
        for (i64 row = 0; row < count; ++row) {
            lengths.push_back(kind == 0   ? length
                              : kind == 1 ? length - dice.below(length / 8 + 1)
                                          : dice.size(length));
            entries = std::max<i64>(entries - lengths.back(), 0);
        }
    }
    std::rotate(lengths.begin(), lengths.begin() + dice.below(rows + 1), lengths.end());
    return lengths;
}

/// Everything that a random matrix depends on.
struct RandomPattern {
    i64 rows, cols, entries;
    bool banded, unsorted, repeated;
    i64 seed;

    std::string name() const {
        return (banded ? "band" : "rand") + word(rows) + "x" + label(cols, entries, seed) +
               (unsorted ? "_unsorted" : "") + (repeated ? "_repeated" : "");
    }

    HostMatrix operator()() const {
        Dice dice(seed);
        HostMatrix matrix = from_row_lengths(cols, row_lengths(dice, rows, cols, entries), seed);
        for (i64 row = 0; row < rows; ++row)
            rearrange(dice, row,
                      {matrix.columns.begin() + matrix.offsets[row],
                       matrix.columns.begin() + matrix.offsets[row + 1]});
        return matrix;
    }

private:
    void rearrange(Dice& dice, i64 row, std::span<i64> columns) const {
        const i64 length = std::ssize(columns);
        if (banded)
            std::iota(columns.begin(), columns.end(),
                      std::clamp<i64>(row - length / 2, 0, cols - length));
        for (i64 k = 1; repeated && k < length; ++k)
            if (dice.one_in(3)) columns[k] = columns[k - 1];
        for (i64 k = 1; unsorted && k < length; ++k)
            std::swap(columns[k], columns[dice.below(k + 1)]);
    }
};

/// What a suite's tables show its routine to accept.
class Domain {
public:
    explicit Domain(const Suite& suite)
        // To a check, NaN is a fault. Factorisations and banded solves have no reference for it.
        : takes_non_finite_(suite.group() != "util" && suite.group() != "precond") {
        for (const Case& one : suite.cases())
            if (one.arguments) learn(*examples_.emplace_back(one.arguments));
    }

    bool empty() const { return examples_.empty(); }

    Arguments draw(Dice dice, const Budget& budget, std::uint64_t seed) const {
        Arguments a = *examples_[dice.below(std::ssize(examples_))];
        a.seed = seed;
        a.repeats = std::min(a.repeats, 2);
        a.misaligned = dice.one_in(2);
        a.base = dice.one_in(2) ? rocsparse_index_base_one : rocsparse_index_base_zero;
        if (takes_non_finite_ && dice.one_in(3)) a.data = Data::non_finite;
        const i64 work = draw_sizes(dice, a, budget);
        a.matrix_b = {};
        if (a.matrix.make) draw_matrix(dice, a, budget, work);
        return a;
    }

private:
    void learn(const Arguments& a) {
        const std::string& name = a.matrix.name;
        takes_unsorted_ |= name == "unsorted" || name == "disordered";
        takes_repeats_ |= name == "repeated" || name == "disordered";
        for (const auto field : {&Arguments::size, &Arguments::nnz, &Arguments::systems,
                                 &Arguments::width, &Arguments::padding})
            if (a.*field != *examples_.front().*field && !varies(field)) varied_.push_back(field);
    }

    bool varies(i64 Arguments::* field) const {
        return std::ranges::find(varied_, field) != varied_.end();
    }

    /// Blocks stay square if they are, and single values stay single.
    static void draw_block(Dice& dice, i64& height, i64& width, i64 most) {
        if (height * width == 1) return;
        const bool square = height == width;
        height = 1 + dice.size(most - 1);
        width = square ? height : 1 + dice.size(most - 1);
    }

    /// Returns the work for each entry of a matrix.
    i64 draw_sizes(Dice& dice, Arguments& a, const Budget& budget) const {
        const bool small = budget.tier == quick;
        draw_block(dice, a.row_block_dim, a.col_block_dim, small ? 9 : 35);
        draw_block(dice, a.target_row_block_dim, a.target_col_block_dim, small ? 9 : 35);
        i64 work = std::max(a.row_block_dim * a.col_block_dim,
                            a.target_row_block_dim * a.target_col_block_dim / 8);
        if (varies(&Arguments::padding)) a.padding = dice.size(9);
        if (varies(&Arguments::width)) {
            a.width = dice.large_size(small ? 20 : 140);
            work *= 1 + a.width / 8;
        }
        if (varies(&Arguments::size)) a.size = dice.large_size(budget.entries / work);
        if (varies(&Arguments::nnz)) a.nnz = dice.large_size(a.size);
        if (varies(&Arguments::systems)) a.systems = dice.large_size(budget.entries / (a.size + 1));
        return work;
    }

    void draw_matrix(Dice& dice, Arguments& a, const Budget& budget, i64 work) const {
        const i64 entries = 1 + budget.entries / work, area = budget.area / work;
        i64 rows = dice.large_size(entries), cols = dice.large_size(area / (rows + 1));
        cols = std::min(cols, entries);
        if (dice.one_in(2)) std::swap(rows, cols);
        if (dice.one_in(4) || a.matrix_type != rocsparse_matrix_type_general)
            rows = cols = dice.large_size(std::min<i64>(entries, std::llround(std::sqrt(area))));
        const RandomPattern pattern{rows,
                                    cols,
                                    entries,
                                    dice.one_in(4),
                                    takes_unsorted_ && dice.one_in(3),
                                    takes_repeats_ && dice.one_in(3),
                                    dice.below(1000)};
        a.matrix = {pattern.name(), pattern};
    }

    std::vector<std::shared_ptr<const Arguments>> examples_;
    std::vector<i64 Arguments::*> varied_;
    bool takes_non_finite_, takes_unsorted_ = false, takes_repeats_ = false;
};

}  // namespace

void add_random_cases(Suite& suite) {
    const Domain domain(suite);
    if (domain.empty()) return;
    std::uint64_t routine = 0, seed = 0;
    for (const char letter : suite.name())
        routine = random_bits(routine, letter);
    for (const Budget& budget : budgets) {
        const auto draw = [&](Arguments& a) {
            ++seed;
            a = domain.draw(Dice(routine + seed), budget, seed);
        };
        suite.add(budget.tier, {{static_cast<std::size_t>(budget.cases), draw}});
    }
}

}  // namespace anysparse::clients
