#include "dominant_values.hpp"
#include "harness.hpp"
#include "matrices/longest_row.hpp"
#include "matrices/triangles.hpp"

#include <cuda_runtime_api.h>

namespace anysparse::bench {
namespace {

struct Variant {
    const char* name;
    rocsparse_datatype type;
    i64 block_dim = 1;
};

/// The three calls of a routine, in either library.
template <class Size, class Analyse, class Compute>
struct Calls {
    Size size;
    Analyse analyse;
    Compute compute;
};

/// The input with a full diagonal; for IC0, its lower triangle. A factorisation works in place, so
/// each timed call of either library starts by copying the values.
template <bool Blocked>
struct Problem {
    Harness& harness;
    const Variant& variant;
    HostMatrix pattern;
    DeviceArray offsets{harness.handle, index32, pattern.offsets};
    DeviceArray columns{harness.handle, index32, pattern.columns};
    DeviceArray original =
        dominant_values(harness.handle, pattern, variant.type, variant.block_dim);
    DeviceArray values{harness.handle, variant.type, original.size()};

    void restore() const {
        cudaMemcpyAsync(values, original, values.bytes(), cudaMemcpyDeviceToDevice,
                        harness.stream());
    }

    /// Binds the arguments that all three calls start with.
    auto caller(auto handle, auto direction, const auto& descr, const auto& info) const {
        return [=, this](auto function, auto... last) {
            const int rows = pattern.rows, nnz = pattern.nnz();
            if constexpr (Blocked)
                return function(handle, direction, rows, nnz, descr(), values, offsets, columns,
                                variant.block_dim, info(), last...);
            else
                return function(handle, rows, nnz, descr(), values, offsets, columns, info(),
                                last...);
        };
    }

    Work ours(const auto& calls) const {
        constexpr auto policy = rocsparse_solve_policy_auto;
        const auto call = caller(
            rocsparse_handle{harness.handle}, rocsparse_direction_row,
            [descr = std::make_shared<MatDescr>()]() -> rocsparse_mat_descr { return *descr; },
            [info = std::make_shared<MatInfo>()]() -> rocsparse_mat_info { return *info; });
        std::size_t bytes = 0;
        check(call(calls.size, &bytes));
        void* const buffer = harness.buffer(bytes);
        check(call(calls.analyse, rocsparse_analysis_policy_force, policy, buffer));
        return [=, this] {
            restore();
            check(call(calls.compute, policy, buffer));
        };
    }

    Work theirs(const auto& calls, const auto& info, cusparseSolvePolicy_t policy) const {
        const auto descr = cusparse_make(cusparseCreateMatDescr, cusparseDestroyMatDescr);
        const auto call = caller(
            harness.cusparse(), CUSPARSE_DIRECTION_ROW, [=] { return descr.get(); },
            [=] { return info.get(); });
        int bytes = 0;
        cusparse_check(call(calls.size, &bytes));
        void* const buffer = harness.buffer(bytes);
        cusparse_check(call(calls.analyse, policy, buffer));
        return [=, this] {
            restore();
            cusparse_check(call(calls.compute, policy, buffer));
        };
    }
};

/// Any two of blocks, a large pattern and very long rows would make a run too long.
bool is_compared(const HostMatrix& input, const Variant& variant) {
    const bool blocked = variant.block_dim > 1;
    return input.rows == input.cols &&
           blocked + (input.nnz() > 2'000'000) + (longest_row(input) > 1000) < 2;
}

template <bool Blocked>
void add(const std::string& family, Variant variant, auto ours, auto theirs, auto create_info,
         auto destroy_info) {
    const auto compare = [=](Harness& harness) -> std::optional<Outcome> {
        if (!is_compared(harness.matrix(), variant)) return {};
        const Problem<Blocked> p{harness, variant,
                                 with_diagonal(harness.matrix(), family == "ic0")};
        const auto with = [&](cusparseSolvePolicy_t policy) {
            return [&, policy] {
                return p.theirs(theirs, cusparse_make(create_info, destroy_info), policy);
            };
        };
        return harness.play(
            {.floor_bytes = p.offsets.bytes() + p.columns.bytes() + 4 * p.values.bytes(),
             .result = p.values,
             .ours = {"default", [&] { return p.ours(ours); }},
             .theirs = {{"USE_LEVEL", with(CUSPARSE_SOLVE_POLICY_USE_LEVEL)},
                        {"NO_LEVEL", with(CUSPARSE_SOLVE_POLICY_NO_LEVEL)}}});
    };
    cases().push_back({family, variant.name, Input::Kind::matrix, compare});
}

#define OURS(name)                                                                                 \
    Calls {                                                                                        \
        rocsparse_##name##_buffer_size, rocsparse_##name##_analysis, rocsparse_##name              \
    }
#define THEIRS(name, Info)                                                                         \
    Calls{cusparse##name##_bufferSize, cusparse##name##_analysis, cusparse##name},                 \
        cusparseCreate##Info, cusparseDestroy##Info

void add_cases() {
    add<false>("ilu0", {"f64", f64_r}, OURS(dcsrilu0), THEIRS(Dcsrilu02, Csrilu02Info));
    add<true>("ilu0", {"f64-3x3", f64_r, 3}, OURS(dbsrilu0), THEIRS(Dbsrilu02, Bsrilu02Info));
    add<false>("ic0", {"f64", f64_r}, OURS(dcsric0), THEIRS(Dcsric02, Csric02Info));
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
