#include "simulator/memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstring>

#include "simulator/report.hpp"

namespace anysparse::simulator {
namespace {

constexpr std::size_t capacity = std::size_t{4} << 30;
constexpr std::size_t guard_bytes = 256;  // also the alignment that GPU runtimes give

// Signalling NaNs, both as a double and as the first float, so that adding to them changes them.
constexpr auto garbage = [] {
    std::array<std::uint64_t, 512> words{};
    words.fill(0xfff7ffa5'ffa5ffa5);
    return words;
}();

std::span<std::byte> with_guards(std::byte* start, std::size_t bytes) {
    return {start - guard_bytes, (bytes + 3 * guard_bytes - 1) / guard_bytes * guard_bytes};
}

void check_guards_of(const std::byte* start, std::size_t bytes, const std::string& suspect) {
    const bool before = std::memcmp(start - guard_bytes, garbage.data(), guard_bytes) != 0;
    if (before || std::memcmp(start + bytes, garbage.data(), guard_bytes) != 0)
        fatal(suspect, " wrote ", before ? "before the start" : "past the end",
              " of an allocation of ", bytes, " bytes");
}

}  // namespace

void scribble(std::span<std::byte> memory) {
    for (std::size_t at = 0; at < memory.size(); at += sizeof garbage)
        std::memcpy(&memory[at], garbage.data(), std::min(sizeof garbage, memory.size() - at));
}

Memory::Access::Access(std::span<std::byte> memory) : memory_(memory) {
    protect(PROT_READ | PROT_WRITE);
}

Memory::Access::~Access() {
    protect(PROT_NONE);
}

void Memory::Access::protect(int protection) const {
    if (memory_.empty()) return;
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(memory_.data()) % getpagesize();
    if (mprotect(memory_.data() - offset, offset + memory_.size(), protection) != 0)
        fatal("mprotect failed: ", std::strerror(errno));
}

Memory::Memory()
    : base_(static_cast<std::byte*>(
          mmap(nullptr, capacity, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0))) {
    if (base_ == MAP_FAILED) fatal("mmap failed: ", std::strerror(errno));
}

std::byte* Memory::allocate(std::size_t bytes) {
    if (bytes > capacity) return nullptr;
    std::span<std::byte> room = with_guards(base_ + guard_bytes, bytes);
    for (const auto& [start, size] : sizes_) {
        const std::span<std::byte> taken = with_guards(start, size);
        if (room.data() + room.size() <= taken.data()) break;
        room = {taken.data() + taken.size(), room.size()};
    }
    if (room.data() + room.size() > base_ + capacity) return nullptr;

    const Access access(room);
    scribble(room.first(guard_bytes + bytes));
    scribble(room.subspan(guard_bytes + bytes));
    return sizes_.emplace(&room[guard_bytes], bytes).first->first;
}

void Memory::spoil(std::byte* allocation) {
    const std::size_t bytes = sizes_.at(allocation);
    const Access access(with_guards(allocation, bytes));
    check_guards_of(allocation, bytes, "something");
    scribble({allocation, bytes});
}

void Memory::free(std::byte* allocation) {
    spoil(allocation);
    sizes_.erase(allocation);
}

bool Memory::covers(const void* address) const {
    return address >= base_ && address < base_ + capacity;
}

bool Memory::holds(const void* address, std::size_t bytes) const {
    const auto* const first = static_cast<const std::byte*>(address);
    const auto next = sizes_.upper_bound(first);
    if (next == sizes_.begin()) return false;
    const auto& [start, size] = *std::prev(next);
    return bytes <= size && static_cast<std::size_t>(first - start) <= size - bytes;
}

std::span<std::byte> Memory::in_use() const {
    if (sizes_.empty()) return {};
    const std::span<std::byte> last = with_guards(sizes_.rbegin()->first, sizes_.rbegin()->second);
    return {base_, last.data() + last.size()};
}

void Memory::check_guards(const std::string& suspect) const {
    for (const auto& [start, size] : sizes_)
        check_guards_of(start, size, suspect);
}

}  // namespace anysparse::simulator
