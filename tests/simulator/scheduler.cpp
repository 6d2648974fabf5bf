// A few blocks are resident at a time. In each round their waves take a turn, in shuffled order. A
// turn runs the wave's lanes, in random order and each as far as it can go, until all are at a
// barrier or done, or until one pauses.

#include "simulator/scheduler.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <list>
#include <numeric>
#include <random>
#include <utility>

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>

#include "simulator/report.hpp"

namespace anysparse::simulator {
namespace {

using boost::context::fiber;

constexpr std::size_t stack_bytes = 256 << 10;
constexpr unsigned most_resident_blocks = 3;
constexpr std::size_t most_exchanged_bytes = 64;
/// A wait never ends if memory stays the same for this many rounds of spinning.
constexpr int patience = 1 << 16;

constexpr LaneMask bit(int lane) {
    return LaneMask{1} << lane;
}

void each_lane(LaneMask lanes, auto visit) {
    for (; lanes; lanes &= lanes - 1)
        visit(std::countr_zero(lanes));
}

/// A fiber that runs one thread after another.
struct Lane {
    explicit Lane(std::size_t number);
    void resume() { other = std::move(other).resume(); }

    Thread thread{};
    const Collective* collective = nullptr;
    /// The lane's own fiber while it is stopped, and the scheduler's while it runs.
    fiber other;
};

struct Wave {
    std::array<Lane*, 64> lanes{};
    LaneMask ready = 0, in_collective = 0, at_barrier = 0;
    /// In lockstep, lanes that spin hold up the rest of their wave.
    LaneMask active = ~LaneMask{0};
};

struct ResidentBlock {
    struct alignas(64) Line {
        std::byte bytes[64];
    };

    int index = 0;
    int unfinished = 0;
    std::vector<Wave> waves;
    std::vector<Line> shared;
};

class Scheduler {
public:
    void run(const Launch& next, const Memory& memory);

    // Called on the running lane's fiber.
    [[noreturn]] void serve();
    void join(const Collective& collective);
    void join_barrier();
    void pause();

    const Launch* launch = nullptr;
    int lane = 0;

private:
    void admit(int index);
    void retire(ResidentBlock& block);
    void run_round();
    void run_turn();
    bool widen_active();
    void complete(const Collective& collective);
    void pass_barrier(ResidentBlock& block) const;
    std::size_t fingerprint(const Memory& memory) const;
    [[noreturn]] void fail_wait() const;

    Lane& running() const { return *wave_->lanes[lane]; }
    void stop() {
        wave_->ready &= ~bit(lane);
        running().resume();
    }

    std::minstd_rand random_ = std::minstd_rand(std::hash<std::string>()(setting("SEED")));
    std::list<Lane> lanes_;
    std::vector<Lane*> idle_;
    std::list<ResidentBlock> resident_;
    std::vector<std::pair<ResidentBlock*, Wave*>> turns_;
    ResidentBlock* block_ = nullptr;
    Wave* wave_ = nullptr;
    bool turn_paused_ = false, round_paused_ = false;
};

// Never destroyed: static destructors may launch kernels.
Scheduler& scheduler() {
    static Scheduler& instance = *new Scheduler;
    return instance;
}

Lane::Lane(std::size_t number)
    : other(std::allocator_arg, boost::context::protected_fixedsize_stack(stack_bytes),
            [this, number](fiber&& caller) -> fiber {
                other = std::move(caller);
                // Stacks that all began at one offset in a page would share a few cache sets.
                *static_cast<volatile char*>(__builtin_alloca(number * 448 % 4096 + 1)) = 0;
                scheduler().serve();
            }) {}

void Scheduler::run(const Launch& next, const Memory& memory) {
    launch = &next;
    std::vector<int> waiting(next.blocks);
    std::iota(waiting.begin(), waiting.end(), 0);
    std::ranges::shuffle(waiting, random_);
    const std::size_t room = 1 + random_() % most_resident_blocks;
    std::size_t seen = 0;
    for (i64 spins = 0; !waiting.empty() || !resident_.empty();) {
        for (; resident_.size() < room && !waiting.empty(); waiting.pop_back())
            admit(waiting.back());
        run_round();
        if (!round_paused_ || ++spins % patience != 0) continue;
        const std::size_t now = fingerprint(memory) + waiting.size();
        if (std::exchange(seen, now) == now) fail_wait();
    }
    launch = nullptr;
}

void Scheduler::admit(int index) {
    const Source& source = launch->source;
    ResidentBlock& block = resident_.emplace_back();
    block.index = index;
    block.unfinished = source.threads;
    block.waves.resize(source.threads / launch->wave_size,
                       {.ready = lowest_lanes(launch->wave_size)});
    block.shared.resize(source.shared_bytes / sizeof(ResidentBlock::Line) + 2);
    const auto shared = std::as_writable_bytes(std::span(block.shared));
    scribble(shared);
    std::ranges::fill(shared.subspan(source.shared_bytes), std::byte{0xa5});
    for (int thread = 0; thread < source.threads; ++thread) {
        if (idle_.empty()) idle_.push_back(&lanes_.emplace_back(lanes_.size()));
        Lane* const taken = idle_.back();
        idle_.pop_back();
        taken->thread = {launch->arguments, shared.data(), thread, index, launch->blocks};
        block.waves[thread / launch->wave_size].lanes[thread % launch->wave_size] = taken;
    }
}

void Scheduler::retire(ResidentBlock& block) {
    for (const std::byte guard :
         std::as_bytes(std::span(block.shared)).subspan(launch->source.shared_bytes))
        if (guard != std::byte{0xa5}) fatal(launch->name, " wrote past the end of shared memory");
    for (const Wave& wave : block.waves)
        idle_.insert(idle_.end(), wave.lanes.begin(), wave.lanes.begin() + launch->wave_size);
}

void Scheduler::run_round() {
    turns_.clear();
    for (ResidentBlock& block : resident_)
        for (Wave& wave : block.waves)
            if (wave.ready) turns_.emplace_back(&block, &wave);
    std::ranges::shuffle(turns_, random_);
    round_paused_ = false;
    for (const auto& turn : turns_) {
        std::tie(block_, wave_) = turn;
        run_turn();
    }
    for (ResidentBlock& block : resident_) {
        if (block.unfinished == 0)
            retire(block);
        else if (std::ranges::none_of(block.waves, &Wave::ready))
            pass_barrier(block);
    }
    resident_.remove_if([](const ResidentBlock& block) { return block.unfinished == 0; });
}

void Scheduler::run_turn() {
    // Steps of an odd stride visit the lanes in an order that costs nothing to draw.
    const unsigned stride = random_() | 1;
    unsigned next = random_();
    for (turn_paused_ = false; !turn_paused_ && wave_->ready;) {
        const LaneMask choice = wave_->ready & wave_->active;
        if (!choice) {
            if (!widen_active()) wave_->active = ~LaneMask{0};
            continue;
        }
        next = (next + stride) % launch->wave_size;
        lane = (next + std::countr_zero(std::rotr(choice, next))) % 64;
        running().resume();
    }
    if (!wave_->ready && wave_->in_collective) {
        const int first = std::countr_zero(wave_->in_collective);
        fatal(launch->name, ": thread ", wave_->lanes[first]->thread.thread, " of block ",
              block_->index, " is in a collective that not all its members reach");
    }
}

/// Lets in the lanes that the active ones need for their collectives.
bool Scheduler::widen_active() {
    const LaneMask before = wave_->active;
    each_lane(before & wave_->in_collective,
              [&](int each) { wave_->active |= wave_->lanes[each]->collective->members; });
    return wave_->active != before;
}

void Scheduler::pass_barrier(ResidentBlock& block) const {
    if (block.unfinished < launch->source.threads)
        fatal(launch->name, ": block ", block.index, " is at a barrier that only ",
              block.unfinished, " of its ", launch->source.threads, " threads reach");
    for (Wave& wave : block.waves) {
        wave.ready = std::exchange(wave.at_barrier, 0);
        wave.active = ~LaneMask{0};
    }
}

std::size_t Scheduler::fingerprint(const Memory& memory) const {
    const auto hash = [](std::span<const std::byte> bytes) {
        return std::hash<std::string_view>()(
            {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    std::size_t sum = hash(memory.in_use());
    for (const ResidentBlock& block : resident_)
        sum += hash(std::as_bytes(std::span(block.shared))) + block.unfinished;
    return sum;
}

void Scheduler::fail_wait() const {
    fatal(launch->name, ": a wait in block ", block_->index,
          " never ends. A thread may wait only for another wave, of a block that has started: not "
          "for a lane of its own wave, nor for a block that has not started");
}

void Scheduler::serve() {
    for (;;) {
        (launch->wave_size == 32 ? launch->source.wave32 : launch->source.wave64)(running().thread);
        --block_->unfinished;
        stop();
    }
}

void Scheduler::join(const Collective& collective) {
    const LaneMask members = collective.members;
    if (!(members & bit(lane)))
        fatal(launch->name, ": lane ", lane, " joins a collective that it is no member of");
    running().collective = &collective;
    wave_->in_collective |= bit(lane);
    // Some members may still be in a collective of a narrower group.
    bool all_here = (wave_->in_collective & members) == members;
    if (all_here)
        each_lane(members, [&](int each) {
            all_here &= wave_->lanes[each]->collective->members == members;
        });
    if (all_here) {
        complete(collective);
        wave_->in_collective &= ~members;
        wave_->ready |= members;
        running().resume();  // or the last to arrive would always be the first to leave
    } else {
        stop();
    }
}

void Scheduler::complete(const Collective& collective) {
    using enum Collective::Kind;
    const LaneMask members = collective.members;
    const std::size_t bytes = collective.bytes;
    const auto part = [&](int each) -> const Collective& {
        return *wave_->lanes[each]->collective;
    };
    if (bytes > most_exchanged_bytes) fatal(launch->name, " exchanges ", bytes, " bytes at once");

    alignas(16) std::byte values[64][most_exchanged_bytes];
    LaneMask votes = 0;
    each_lane(members, [&](int each) {
        if (part(each).kind != collective.kind || part(each).bytes != bytes)
            fatal(launch->name, ": lanes ", lane, " and ", each, " are in different collectives");
        if (collective.kind == ballot)
            votes |= *static_cast<LaneMask*>(part(each).value) << each;
        else if (collective.kind != sync)
            std::memcpy(values[each], part(each).value, bytes);
    });
    if (collective.kind == sync) return;
    if (collective.kind == ballot) std::memcpy(values[0], &votes, bytes);
    if (collective.kind == reduce)
        for (int step = 1; step < launch->wave_size; step *= 2)
            for (int each = 0; each < launch->wave_size; each += 2 * step)
                collective.combine(collective.closure, values[each], values[each + step]);

    each_lane(members, [&](int each) {
        const int source = part(each).source;
        if (collective.kind == shuffle && (source < 0 || source >= 64 || !(members & bit(source))))
            fatal(launch->name, ": lane ", each, " reads lane ", source, ", outside its group");
        std::memcpy(part(each).value, values[source], bytes);
    });
}

void Scheduler::join_barrier() {
    wave_->at_barrier |= bit(lane);
    stop();
}

void Scheduler::pause() {
    wave_->active = bit(lane);
    turn_paused_ = round_paused_ = true;
    running().resume();
}

}  // namespace

void run(const Launch& launch, const Memory& memory) {
    const Memory::Access access(memory.in_use());
    scheduler().run(launch, memory);
    memory.check_guards(launch.name);
}

const Launch* running_launch() {
    return scheduler().launch;
}

int running_lane() {
    return scheduler().lane;
}

void join(const Collective& collective) {
    scheduler().join(collective);
}

void join_barrier() {
    scheduler().join_barrier();
}

void pause_wave() {
    scheduler().pause();
}

}  // namespace anysparse::simulator
