#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>

namespace anysparse::simulator {

/// Fills memory with what is NaN as a floating-point number and far out of range as an index.
void scribble(std::span<std::byte> memory);

/// One device's memory. Its pages are inaccessible except while an Access is held.
class Memory {
public:
    /// Opens pages for as long as it lives.
    class Access {
    public:
        explicit Access(std::span<std::byte> memory);
        Access(const Access&) = delete;
        ~Access();

    private:
        void protect(int protection) const;

        std::span<std::byte> memory_;
    };

    Memory();

    /// Garbage between guard bytes, or null if there is no room.
    std::byte* allocate(std::size_t bytes);
    /// Checks an allocation's guards, and turns its contents to garbage.
    void spoil(std::byte* allocation);
    void free(std::byte* allocation);

    /// Whether the address is this device's, allocated or not.
    bool covers(const void* address) const;
    /// Whether one allocation holds all these bytes.
    bool holds(const void* address, std::size_t bytes) const;
    /// From the start of the memory to the end of its last allocation.
    std::span<std::byte> in_use() const;
    /// Ends the process if anything wrote next to an allocation. `in_use` must be open.
    void check_guards(const std::string& suspect) const;

    /// The start and size of each allocation.
    const std::map<std::byte*, std::size_t, std::less<>>& allocations() const { return sizes_; }

private:
    std::byte* base_;
    std::map<std::byte*, std::size_t, std::less<>> sizes_;
};

}  // namespace anysparse::simulator
