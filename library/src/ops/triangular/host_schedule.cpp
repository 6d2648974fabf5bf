#include "ops/triangular/host_schedule.hpp"

#include <sched.h>

#include <atomic>
#include <cmath>
#include <numeric>

#include "runtime/host_threads.hpp"

namespace anysparse::ops {
namespace {

// Costs are in the time that one entry takes, about a nanosecond.
constexpr i64 row_cost = 4, jump_cost = 8, start_cost = 5000;

i64 barrier_cost(int threads) {
    return 400 + 40 * i64{threads};
}

struct Run {
    i32 first, last;
    i32 level;  // higher than that of any other run that it needs
    i32 cost;
};

/// In the order of the turns.
std::vector<Run> find_runs(const Triangle& triangle, int threads) {
    // A line of a square grid then has a run for each thread.
    const i64 most_rows = max<i64>(std::sqrt(triangle.rows) / threads, 128);
    const i64 most_cost = min<i64>(64 * most_rows, 1 << 20);
    constexpr i64 near = 8;
    std::vector<Run> runs;
    std::vector<i32> run_of(triangle.rows);
    for (i32 turn = 0; turn < triangle.rows; ++turn) {
        const TriangleRow row = triangle.row(triangle.in_turn(turn));
        const i64 nearest =
            row.length > 0 ? triangle.in_turn(triangle.entry(row, 0).column) : -near - 1;
        const bool joins = turn - nearest <= near && turn - runs.back().first < most_rows &&
                           runs.back().cost < most_cost;
        if (!joins) runs.push_back({turn, turn, 0, jump_cost});
        Run& run = runs.back();
        const i32 own = run_of[turn] = runs.size() - 1;
        // Nothing needs this run yet, so its level may still rise.
        i32 level = run.level;
        for (i64 k = row.first; k < row.last; ++k) {
            const i32 other = run_of[triangle.in_turn(triangle.columns[k])];
            level = max(level, runs[other].level + (other != own));
        }
        run = {run.first, turn + 1, level, run.cost + i32(min(row_cost + row.length, most_cost))};
    }
    return runs;
}

/// Runs by level, and within a level by turn.
struct Levels {
    explicit Levels(const std::vector<Run>& unsorted) : runs(unsorted.size()) {
        for (const Run& run : unsorted) {
            if (std::ssize(ends) < run.level + 2) ends.resize(run.level + 2);
            ++ends[run.level + 1];
        }
        std::partial_sum(ends.begin(), ends.end(), ends.begin());
        for (const Run& run : unsorted)
            runs[ends[run.level]++] = run;
        ends.pop_back();
    }

    void each(auto visit) const {
        i64 first = 0;
        for (const i64 end : ends) {
            visit(std::span(runs).subspan(first, end - first));
            first = end;
        }
    }

    std::vector<Run> runs;
    std::vector<i64> ends;
};

/// What one level costs on one thread, and on all of them.
struct LevelCost {
    LevelCost(std::span<const Run> level, int threads) {
        i64 largest = 0;
        for (const Run& run : level) {
            alone += run.cost;
            largest = max<i64>(largest, run.cost);
        }
        shared = max(largest, alone / threads) + barrier_cost(threads);
    }

    i64 alone = 0, shared;
};

/// Which steps of one share have been taken up, and which finished. Other threads poll the second,
/// so the two have cache lines of their own.
struct Progress {
    alignas(128) std::atomic<i64> claimed = 0;
    alignas(128) std::atomic<i64> finished = 0;
};

void relax() {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#endif
}

}  // namespace

HostSchedule::HostSchedule(const Triangle& triangle, int threads) {
    const i64 most_cost = triangle.nnz + row_cost * triangle.rows;
    if (threads == 1 || most_cost < 4 * start_cost || triangle.rows > INT32_MAX) return;
    const Levels levels(find_runs(triangle, threads));
    i64 in_order = -jump_cost * std::ssize(levels.runs), scheduled = start_cost;
    levels.each([&](std::span<const Run> level) {
        const LevelCost cost(level, threads);
        in_order += cost.alone;
        scheduled += min(cost.alone, cost.shared);
    });
    if (scheduled > in_order / 8 * 7) return;

    shares_ = threads;
    // Narrow levels that follow each other make one step, all of it in the first share.
    bool in_narrow_step = false;
    const auto end_step = [&] {
        cuts_.resize(ceil_div(cuts_.size(), shares_) * shares_, runs_.size());
    };
    levels.each([&](std::span<const Run> level) {
        const LevelCost cost(level, threads);
        const bool narrow = cost.alone <= cost.shared;
        if (!narrow || !in_narrow_step) {
            end_step();
            cuts_.push_back(runs_.size());
        }
        in_narrow_step = narrow;
        i64 before = 0;
        int share = 0;
        for (const Run& run : level) {
            for (; !narrow && (before + run.cost / 2) * shares_ / cost.alone > share; ++share)
                cuts_.push_back(runs_.size());
            before += run.cost;
            if (std::ssize(runs_) > cuts_.back() && runs_.back().last == run.first)
                runs_.back().last = run.last;
            else
                runs_.push_back({run.first, run.last});
        }
    });
    end_step();
    cuts_.push_back(runs_.size());
}

void HostSchedule::run(i64 turns, const std::function<void(std::span<const Turns>)>& solve) const {
    const Turns all{0, turns};
    if (shares_ == 1 || host_threads() == 1) return solve({&all, 1});

    std::vector<Progress> progress(shares_);
    const auto take = [&](i64 step, int share) {
        if (!progress[share].claimed.compare_exchange_strong(step, step + 1)) return false;
        const i64* const cut = &cuts_[step * shares_ + share];
        if (cut[0] < cut[1]) solve(std::span(runs_).subspan(cut[0], cut[1] - cut[0]));
        progress[share].finished.store(step + 1, std::memory_order_release);
        return true;
    };
    on_host_threads(shares_, [&](int thread, int threads) {
        // On a busy machine a share's thread may not be running. Whoever tires of waiting for it
        // takes its share, and goes on doing so at once until it is back.
        constexpr int full_patience = 1000;
        int patience = full_patience;
        for (i64 step = 0; step < std::ssize(cuts_) / shares_; ++step) {
            for (int share = thread; share < shares_; share += threads)
                take(step, share);
            bool took_over = false;
            for (int share = 0; share < shares_; ++share)
                while (progress[share].finished.load(std::memory_order_acquire) <= step) {
                    if (patience > 0)
                        --patience, relax();
                    else if (take(step, share))
                        took_over = true;
                    else
                        sched_yield();
                }
            patience = took_over ? 0 : full_patience;
        }
    });
}

}  // namespace anysparse::ops
