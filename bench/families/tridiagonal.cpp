#include <cuda_runtime_api.h>

#include "common/random.hpp"
#include "harness.hpp"

namespace anysparse::bench {
namespace {

/// Diagonally dominant systems, in arrays that are kept whole because the calls overwrite them.
struct Systems {
    enum class Storage { shared_matrix, strided, interleaved };

    Systems(Harness& on, rocsparse_datatype value_type, Storage storage, int reach)
        : harness(on), type(value_type), m(on.matrix().rows), n(on.matrix().cols) {
        const i64 length = storage == Storage::shared_matrix ? m : i64{m} * n;
        for (int k = -reach; k <= reach; ++k) {
            const ValueAt random = random_values(type, 10 + k);
            originals.push_back(on.periodic_array(type, length, period, [&](i64 at) {
                return k == 0 ? 1.0 + random(at) / 16.0 : random(at) / 8.0;
            }));
            clear_outside(originals.back(), k, storage == Storage::interleaved ? n : 1);
        }
        originals.push_back(on.periodic_array(type, i64{m} * n, period, random_values(type, 1)));
        for (const DeviceArray& original : originals)
            arrays.emplace_back(on.handle, type, original.size());
    }

    /// cuSPARSE demands zeros where diagonal `k` leaves the matrix.
    void clear_outside(const DeviceArray& diagonal, int k, i64 row_stride) const {
        const std::size_t row_bytes = row_stride * diagonal.element_size(), pitch = m * row_bytes;
        std::byte* const first_row = diagonal;
        harness.handle.synchronize();
        cudaMemset2D(first_row + (k > 0 ? m - k : 0) * row_bytes, pitch, 0, std::abs(k) * row_bytes,
                     diagonal.bytes() / pitch);
        cudaDeviceSynchronize();
    }

    static constexpr i64 period = 100'003;

    Harness& harness;
    rocsparse_datatype type;
    int m, n;
    std::vector<DeviceArray> originals, arrays;  // the diagonals from the lowest, then x

    AnyPointer operator[](int index) const { return arrays[index]; }

    /// `query` and `solve` take the arguments, then a size to write or a buffer.
    Contender contender(const char* name, auto query, auto solve, auto... arguments) const {
        return {name, [=, this]() -> Work {
                    std::size_t bytes = 0;
                    query(arguments..., &bytes);
                    return [=, buffer = harness.buffer(bytes)] { solve(arguments..., buffer); };
                }};
    }

    auto ours(auto single, auto twice) const {
        return [=, this](auto... arguments) {
            check(type == f32_r ? single(harness.handle, arguments...)
                                : twice(harness.handle, arguments...));
        };
    }

    auto theirs(auto single, auto twice) const {
        return [=, this](auto... arguments) {
            cusparse_check(type == f32_r ? single(harness.cusparse(), arguments...)
                                         : twice(harness.cusparse(), arguments...));
        };
    }

    std::optional<Outcome> play(Contender our_way, std::vector<Contender> their_ways) const {
        std::size_t bytes = arrays.back().bytes();
        for (const DeviceArray& array : arrays)
            bytes += array.bytes();
        const auto reset = [&] {
            for (std::size_t i = 0; i < arrays.size(); ++i)
                check(anysparse_memcpy(harness.handle, arrays[i], originals[i], arrays[i].bytes()));
        };
        return harness.play(
            {bytes, arrays.back(), std::move(our_way), std::move(their_ways), reset});
    }
};

#define OURS(name)                                                                                 \
    s.ours(rocsparse_s##name##_buffer_size, rocsparse_d##name##_buffer_size),                      \
        s.ours(rocsparse_s##name, rocsparse_d##name)
#define THEIRS(name)                                                                               \
    s.theirs(cusparseS##name##_bufferSizeExt, cusparseD##name##_bufferSizeExt),                    \
        s.theirs(cusparseS##name, cusparseD##name)

using enum Systems::Storage;

/// cuSPARSE solves for one right-hand side after another, so its users put several in a batch.
bool is_single(Harness& harness) {
    return harness.matrix().cols == 1;
}

std::optional<Outcome> pivoting(Harness& harness, rocsparse_datatype type) {
    if (!is_single(harness)) return {};
    const Systems s(harness, type, shared_matrix, 1);
    return s.play(s.contender("default", OURS(gtsv), s.m, s.n, s[0], s[1], s[2], s[3], s.m),
                  {s.contender("gtsv2", THEIRS(gtsv2), s.m, s.n, s[0], s[1], s[2], s[3], s.m)});
}

std::optional<Outcome> no_pivot(Harness& harness, rocsparse_datatype type) {
    if (!is_single(harness)) return {};
    const Systems s(harness, type, shared_matrix, 1);
    return s.play(
        s.contender("default", OURS(gtsv_no_pivot), s.m, s.n, s[0], s[1], s[2], s[3], s.m),
        {s.contender("nopivot", THEIRS(gtsv2_nopivot), s.m, s.n, s[0], s[1], s[2], s[3], s.m)});
}

std::optional<Outcome> strided_batch(Harness& harness, rocsparse_datatype type) {
    const Systems s(harness, type, strided, 1);
    return s.play(
        s.contender("default", OURS(gtsv_no_pivot_strided_batch), s.m, s[0], s[1], s[2], s[3], s.n,
                    s.m),
        {s.contender("strided", THEIRS(gtsv2StridedBatch), s.m, s[0], s[1], s[2], s[3], s.n, s.m)});
}

/// cuSPARSE gives each interleaved system one thread, so it is meant for many short ones.
bool suits_interleaving(Harness& harness) {
    return harness.matrix().rows <= harness.matrix().cols;
}

template <rocsparse_gtsv_interleaved_alg Algorithm>
std::optional<Outcome> interleaved_batch(Harness& harness, rocsparse_datatype type) {
    if (!suits_interleaving(harness)) return {};
    const Systems s(harness, type, interleaved, 1);
    const auto theirs = [&](const char* name, int number) {
        return s.contender(name, THEIRS(gtsvInterleavedBatch), number, s.m, s[0], s[1], s[2], s[3],
                           s.n);
    };
    std::vector<Contender> rivals{theirs("LU", 1), theirs("QR", 2)};
    if (Algorithm == rocsparse_gtsv_interleaved_alg_thomas) rivals.push_back(theirs("Thomas", 0));
    return s.play(s.contender("default", OURS(gtsv_interleaved_batch), Algorithm, s.m, s[0], s[1],
                              s[2], s[3], s.n, s.n),
                  rivals);
}

std::optional<Outcome> pentadiagonal(Harness& harness, rocsparse_datatype type) {
    if (!suits_interleaving(harness)) return {};
    const Systems s(harness, type, interleaved, 2);
    return s.play(s.contender("default", OURS(gpsv_interleaved_batch),
                              rocsparse_gpsv_interleaved_alg_default, s.m, s[0], s[1], s[2], s[3],
                              s[4], s[5], s.n, s.n),
                  {s.contender("QR", THEIRS(gpsvInterleavedBatch), 0, s.m, s[0], s[1], s[2], s[3],
                               s[4], s[5], s.n)});
}

void add_cases() {
    const auto add = [](const char* name, rocsparse_datatype type, decltype(&pivoting) compare) {
        cases().push_back({"tridiagonal", name, Input::Kind::systems,
                           [=](Harness& harness) { return compare(harness, type); }});
    };
    add("gtsv-f32", f32_r, pivoting);
    add("gtsv-f64", f64_r, pivoting);
    add("no-pivot-f64", f64_r, no_pivot);
    add("strided-f32", f32_r, strided_batch);
    add("strided-f64", f64_r, strided_batch);
    add("thomas-f64", f64_r, interleaved_batch<rocsparse_gtsv_interleaved_alg_thomas>);
    add("interleaved-f64", f64_r, interleaved_batch<rocsparse_gtsv_interleaved_alg_default>);
    add("gpsv-f64", f64_r, pentadiagonal);
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
