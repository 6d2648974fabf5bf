#pragma once

#include <typeinfo>

#include "device/block.hpp"
#include "device/type_list.hpp"
#include "runtime/kernel_name.hpp"

// What kernels are compiled against. Every family includes it, so it holds no scheduling.
namespace anysparse::simulator {

/// One lane's part in a collective. The result replaces `*value`.
struct Collective {
    enum class Kind : u8 { sync, ballot, shuffle, reduce };

    Kind kind;
    LaneMask members;
    void* value = nullptr;
    std::size_t bytes = 0;
    int source = 0;
    void (*combine)(const void* closure, void* into, const void* other) = nullptr;
    const void* closure = nullptr;
};

// The running lane's calls to the scheduler.
int running_lane();
void join(const Collective& collective);
void join_barrier();
void pause_wave();

/// An AMD GPU, with the interface of device/amd.hpp.
template <int WaveSize>
struct Machine {
    static constexpr int wave_size = WaveSize;

    static void sync_block() { join_barrier(); }
    static void sync_lanes(LaneMask members) { join({Collective::Kind::sync, members}); }
    static void pause() { pause_wave(); }

    static LaneMask ballot(LaneMask members, bool vote) {
        LaneMask votes = vote;
        join({Collective::Kind::ballot, members, &votes, sizeof votes});
        return votes;
    }

    template <class T>
    static T shuffle(LaneMask members, T value, int lane) {
        join({Collective::Kind::shuffle, members, &value, sizeof value, lane});
        return value;
    }

    template <class T>
    static T shuffle_xor(LaneMask members, T value, int distance) {
        return shuffle(members, value, running_lane() ^ distance);
    }

    template <class T, class Combine>
    static T reduce_wave(T value, Combine combine) {
        const auto apply = [](const void* closure, void* into, const void* other) {
            T& total = *static_cast<T*>(into);
            total = (*static_cast<const Combine*>(closure))(total, *static_cast<const T*>(other));
        };
        join({Collective::Kind::reduce, lowest_lanes(wave_size), &value, sizeof value, 0, apply,
              &combine});
        return value;
    }
};

/// What one thread of a launch is given.
struct Thread {
    const void* arguments;
    void* shared;
    int thread, block, blocks;
};

/// A kernel's source, compiled for both wave sizes.
struct Source {
    const std::type_info* entry;
    int threads;
    std::size_t argument_bytes, shared_bytes;
    void (*wave32)(const Thread&);
    void (*wave64)(const Thread&);
};

template <class K, int WaveSize>
void run_thread(const Thread& at) {
    const K& kernel = *static_cast<const K*>(at.arguments);
    const Block<Machine<WaveSize>, K::threads> block(at.thread, at.block, at.blocks);
    if constexpr (HasShared<K>)
        kernel(block, *static_cast<typename K::Shared*>(at.shared));
    else
        kernel(block);
}

template <class K>
inline constexpr std::size_t shared_bytes_of = 0;
template <HasShared K>
inline constexpr std::size_t shared_bytes_of<K> = sizeof(typename K::Shared);

template <class K>
inline constexpr Source source_of{&typeid(entry<K>),  K::threads,        sizeof(K),
                                  shared_bytes_of<K>, run_thread<K, 32>, run_thread<K, 64>};

/// Lets hipModuleGetFunction find these kernels by name.
void add_sources(const Source* const* sources, std::size_t count) noexcept;

template <class... K>
bool add_family(List<K...>) noexcept {
    static constexpr const Source* sources[] = {&source_of<K>...};
    add_sources(sources, sizeof...(K));
    return true;
}

}  // namespace anysparse::simulator
