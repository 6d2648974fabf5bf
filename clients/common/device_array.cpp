#include "common/device_array.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <stdexcept>

namespace anysparse::clients {
namespace {

constexpr i64 elements_worth_threads = 1 << 16;
constexpr i64 elements_per_upload = 1 << 22;

/// A multiple of the alignment that allocations have.
constexpr std::size_t guard_size = 512;

/// NaNs in every precision, and indices far out of range.
const Bytes& guard() {
    static const Bytes bytes = [] {
        const std::vector<std::uint64_t> words(guard_size / 8, 0xfff7ffb4'ffb4ffb4);
        const auto all = std::as_bytes(std::span(words));
        return Bytes(all.begin(), all.end());
    }();
    return bytes;
}

}  // namespace

DeviceArray::DeviceArray(Placement place, const TypeTraits& element, i64 count)
    : handle_(place.handle), count_(count), element_size_(element.size),
      allocation_(nullptr, Free{place.handle}) {
    const std::size_t skipped = place.misaligned ? element.alignment() : 0;
    if (place.guarded && skipped + bytes() > 0) guard_bytes_ = guard_size;
    void* memory = nullptr;
    check(anysparse_malloc(handle_, &memory, skipped + bytes() + 2 * guard_bytes_));
    allocation_.reset(memory);
    std::byte* const first = static_cast<std::byte*>(memory) + skipped + guard_bytes_;
    address = first;
    if (guard_bytes_ == 0) return;
    for (std::byte* const at : {first - guard_bytes_, first + bytes()})
        check(anysparse_memcpy(handle_, at, guard().data(), guard_bytes_));
}

void DeviceArray::check_guards(const std::string& name) const {
    if (guard_bytes_ == 0) return;
    const auto require_intact = [&](const std::byte* at, const char* side) {
        Bytes found(guard_bytes_);
        check(anysparse_memcpy(handle_, found.data(), at, found.size()));
        if (found != guard()) throw std::runtime_error(std::string("a call wrote ") + side + name);
    };
    const auto* const first = static_cast<const std::byte*>(address);
    require_intact(first - guard_bytes_, "before the start of ");
    require_intact(first + bytes(), "past the end of ");
}

DeviceArray::DeviceArray(Placement place, std::size_t bytes)
    : DeviceArray(place, traits(u8_r), static_cast<i64>(bytes)) {}

DeviceArray::DeviceArray(Placement place, rocsparse_datatype type, i64 count)
    : DeviceArray(place, traits(type), count) {
    type_ = type;
}

DeviceArray::DeviceArray(Placement place, rocsparse_datatype type, i64 count,
                         const ValueAt& value_at)
    : DeviceArray(place, type, count) {
    write(value_at);
}

DeviceArray::DeviceArray(Placement place, rocsparse_datatype type, std::span<const Number> values)
    : DeviceArray(place, type, std::ssize(values), [values](i64 k) { return values[k]; }) {}

DeviceArray::DeviceArray(Placement place, rocsparse_datatype type, std::span<const double> values)
    : DeviceArray(place, type, std::ssize(values), [values](i64 k) { return values[k]; }) {}

DeviceArray::DeviceArray(Placement place, rocsparse_indextype type, std::span<const i64> indices,
                         rocsparse_index_base base)
    : DeviceArray(place, traits(type), std::ssize(indices)) {
    write_indices(indices, base);
}

void DeviceArray::upload(const std::function<void(i64, void*)>& store_element) {
    Bytes staged(std::min(count_, elements_per_upload) * element_size_);
    for (i64 first = 0; first < count_; first += elements_per_upload) {
        const i64 count = std::min(count_ - first, elements_per_upload);
#pragma omp parallel for if (count >= elements_worth_threads)
        for (i64 k = 0; k < count; ++k)
            store_element(first + k, &staged[k * element_size_]);
        check(anysparse_memcpy(handle_, static_cast<std::byte*>(address) + first * element_size_,
                               staged.data(), count * element_size_));
    }
}

void DeviceArray::write(const ValueAt& value_at) {
    upload([&](i64 k, void* to) { store(type_, value_at(k), to); });
}

void DeviceArray::write_indices(std::span<const i64> indices, rocsparse_index_base base) {
    if (index_type() == index64)
        return upload([&](i64 k, void* to) { *static_cast<i64*>(to) = indices[k] + base; });
    if (!indices.empty() &&
        std::ranges::max(indices) + base > std::numeric_limits<std::int32_t>::max())
        throw std::range_error("an index is too large for 32 bits");
    upload([&](i64 k, void* to) { *static_cast<std::int32_t*>(to) = indices[k] + base; });
}

void DeviceArray::write_bytes(const Bytes& bytes) {
    check(anysparse_memcpy(handle_, address, bytes.data(), bytes.size()));
}

Bytes DeviceArray::read_bytes() const {
    Bytes stored(bytes());
    check(anysparse_memcpy(handle_, stored.data(), address, stored.size()));
    return stored;
}

Values DeviceArray::read() const {
    const Bytes stored = read_bytes();
    Values values(count_);
#pragma omp parallel for if (count_ >= elements_worth_threads)
    for (i64 k = 0; k < count_; ++k)
        values[k] = load(type_, &stored[k * element_size_]);
    return values;
}

Indices DeviceArray::read_indices() const {
    const auto read_as = [&]<class I>(I) {
        std::vector<I> stored(count_);
        check(anysparse_memcpy(handle_, stored.data(), address, bytes()));
        return Indices(stored.begin(), stored.end());
    };
    return index_type() == index32 ? read_as(std::int32_t{}) : read_as(i64{});
}

Placement scalar_placement(const Handle& handle) {
    static const Handle host("host");
    rocsparse_pointer_mode mode{};
    check(rocsparse_get_pointer_mode(handle, &mode));
    return mode == rocsparse_pointer_mode_host ? host : handle;
}

DeviceArray make_scalar(const Handle& handle, rocsparse_datatype type, Number value) {
    return {scalar_placement(handle), type, std::span(&value, 1)};
}

}  // namespace anysparse::clients
