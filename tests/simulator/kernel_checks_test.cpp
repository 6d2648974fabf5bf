// The scheduler, on small kernels that are right and on kernels with one deliberate fault each.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "device/batch.hpp"
#include "simulator/scheduler.hpp"

namespace anysparse::simulator {
namespace {

constexpr int block_size = 128, cell_count = 4096;

struct Scratch {
    SumStorage<int> sum;
    int ticket;
    float values[block_size];
};

template <class Body>
struct Kernel {
    static constexpr int threads = block_size;
    using Shared = Scratch;

    int* cells;

    void operator()(auto block, Shared& shared) const { Body()(block, shared, cells); }
};

class Kernels : public testing::TestWithParam<int> {
protected:
    /// Runs body(block, shared, cells) on cells that start as zero, and returns the cells.
    template <class Body>
    std::vector<int> launch(int blocks, Body) {
        const std::span<std::byte> bytes(memory_.allocate(cell_count * sizeof(int)),
                                         cell_count * sizeof(int));
        const Kernel<Body> kernel{reinterpret_cast<int*>(bytes.data())};
        {
            const Memory::Access access(bytes);
            std::ranges::fill(bytes, std::byte{0});
        }
        run({source_of<Kernel<Body>>, "the kernel", &kernel, blocks, GetParam()}, memory_);
        const Memory::Access access(bytes);
        return {kernel.cells, kernel.cells + cell_count};
    }

private:
    Memory memory_;
};

void wait_for(auto block, const volatile int& cell) {
    while (cell == 0)
        block.pause();
}

int block_index(auto block) {
    return *block.tiles(1).begin();
}

TEST_P(Kernels, CollectivesGiveTheirResults) {
    const auto cells = launch(1, [](auto block, Scratch& shared, int* out) {
        const int thread = block.thread();
        const auto group = block.group(8);
        int* const mine = out + 5 * thread;
        // Only some groups of each wave take part.
        if (group.index() % 2 == 0) mine[0] = group.sum(thread);
        mine[1] = block.wave().sum(1);
        mine[2] = group.shuffle(thread, 3);
        mine[3] = group.ballot(thread % 3 == 0);
        mine[4] = block.sum(thread, shared.sum);
    });
    for (int thread = 0; thread < block_size; ++thread) {
        const int first = thread / 8 * 8;
        int votes = 0;
        for (int lane = 0; lane < 8; ++lane)
            votes |= ((first + lane) % 3 == 0) << lane;
        const std::vector expected{first % 16 == 0 ? 8 * first + 28 : 0, GetParam(), first + 3,
                                   votes, block_size * (block_size - 1) / 2};
        ASSERT_EQ(std::vector(&cells[5 * thread], &cells[5 * thread + 5]), expected) << thread;
    }
}

TEST_P(Kernels, LanesWavesAndBlocksRunOutOfOrder) {
    const auto order = launch(31, [](auto block, Scratch&, int* out) {
        out[block.items(1).first] = fetch_add(out + cell_count - 1, 1);
    });
    const auto in_order = [&](int stride, int count, int within) {
        for (int first = 0; first < 31 * block_size; first += within)
            for (int i = 1; i < count; ++i)
                if (order[first + i * stride] < order[first + (i - 1) * stride]) return false;
        return true;
    };
    EXPECT_FALSE(in_order(1, GetParam(), GetParam()));
    EXPECT_FALSE(in_order(GetParam(), block_size / GetParam(), block_size));
    EXPECT_FALSE(in_order(block_size, 31, 31 * block_size));
}

TEST_P(Kernels, SharedMemoryStartsAsGarbageInEveryBlock) {
    const auto cells = launch(8, [](auto block, Scratch& shared, int* out) {
        fetch_add(out, std::isnan(shared.values[block.thread()]));
        shared.values[block.thread()] = 0;
    });
    EXPECT_EQ(cells[0], 8 * block_size);
}

TEST_P(Kernels, BatchesAreAsDeepAsOnAGpu) {
    const auto cells = launch(1, [](auto block, Scratch&, int* out) {
        for ([[maybe_unused]] auto batch : batches<4>(block.threads(8 * block_size)))
            fetch_add(out, 1);
    });
    EXPECT_EQ(cells[0], 2 * block_size);
}

TEST_P(Kernels, WavesMayWaitForEarlierTickets) {
    const auto chain = [](auto block, Scratch& shared, int* out) {
        if (block.leads()) shared.ticket = fetch_add(out + cell_count - 1, 1);
        block.sync();
        const auto wave = block.wave();
        const int link = shared.ticket * wave.count() + wave.index();
        if (link % 2 == 1) wait_for(block, out[link - 1]);
        while (link > 0 && wave.ballot(out[link - 1] == 0))
            block.pause();
        if (wave.leads()) out[link] = link == 0 ? 1 : out[link - 1] + 1;
    };
    std::vector<int> expected(20 * block_size / GetParam());
    std::iota(expected.begin(), expected.end(), 1);
    for (int repeat = 0; repeat < 6; ++repeat)
        EXPECT_TRUE(
            std::ranges::equal(std::span(launch(20, chain).data(), expected.size()), expected));
}

TEST_P(Kernels, AWaitForALaneOfTheSameWaveIsAnError) {
    const auto lanes = [](auto block, Scratch&, int* out) {
        if (!block.wave().leads()) wait_for(block, out[block.thread() - 1]);
        out[block.thread()] = 1;
    };
    EXPECT_DEATH(launch(1, lanes), "the kernel: a wait in block 0 never ends");
    const auto groups = [](auto block, Scratch&, int* out) {
        const auto group = block.group(4);
        while (group.index() > 0 && group.ballot(out[group.index() - 1] == 0))
            block.pause();
        out[group.index()] = 1;
    };
    EXPECT_DEATH(launch(1, groups), "never ends");
}

TEST_P(Kernels, AWaitForABlockThatHasNotStartedIsAnError) {
    const auto by_index = [](auto block, Scratch&, int* out) {
        if (block_index(block) > 0) wait_for(block, out[block_index(block) - 1]);
        out[block_index(block)] = 1;
    };
    EXPECT_DEATH(launch(64, by_index), "never ends");
}

TEST_P(Kernels, ABarrierThatSomeThreadsSkipIsAnError) {
    const auto body = [](auto block, Scratch&, int*) {
        if (block.thread() != 70) block.sync();
    };
    EXPECT_DEATH(launch(1, body), "barrier that only 127 of its 128 threads reach");
}

TEST_P(Kernels, ACollectiveThatSomeLanesSkipIsAnError) {
    const auto skips = [](auto block, Scratch&, int*) {
        if (!block.leads()) block.group(4).sum(1);
    };
    EXPECT_DEATH(launch(1, skips), "collective that not all its members reach");
    const auto differs = [](auto block, Scratch&, int*) {
        block.leads() ? block.wave().ballot(true) : block.wave().shuffle(0, 0);
    };
    EXPECT_DEATH(launch(1, differs), "are in different collectives");
}

TEST_P(Kernels, AShuffleFromOutsideTheGroupIsAnError) {
    const auto body = [](auto block, Scratch&, int*) { block.group(4).shuffle(0, 4); };
    EXPECT_DEATH(launch(1, body), "outside its group");
}

TEST_P(Kernels, WritesOutOfBoundsAreErrors) {
    const auto adds = [](auto, Scratch&, int* out) {
        atomic_add(reinterpret_cast<float*>(out + cell_count), 1.0F);
    };
    EXPECT_DEATH(launch(1, adds), "the kernel wrote past the end of an allocation of 16384 bytes");
    const auto before = [](auto, Scratch&, int* out) { out[-1] = 0; };
    EXPECT_DEATH(launch(1, before), "wrote before the start");
    const auto in_shared = [](auto block, Scratch& shared, int*) {
        shared.values[block.thread() + 1] = 0;
    };
    EXPECT_DEATH(launch(1, in_shared), "wrote past the end of shared memory");
}

INSTANTIATE_TEST_SUITE_P(wave, Kernels, testing::Values(32, 64), testing::PrintToStringParamName());

}  // namespace
}  // namespace anysparse::simulator
