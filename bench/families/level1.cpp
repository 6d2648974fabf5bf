#include "harness.hpp"

namespace anysparse::bench {
namespace {

/// A sparse x and a dense y, described to both libraries.
struct Vectors {
    Harness& harness;
    rocsparse_datatype type;
    const DeviceCsr& pattern = harness.device_matrix({type});
    const DeviceArray x_before = harness.random_array(type, pattern.nnz, 1);
    const DeviceArray y_before = harness.random_array(type, pattern.cols, 2);
    DeviceArray x{harness.handle, type, pattern.nnz}, y{harness.handle, type, pattern.cols};
    SpVec our_x{pattern.cols, pattern.columns, x, rocsparse_index_base_zero};
    DnVec our_y{y};
    std::shared_ptr<cusparseSpVecDescr> their_x = cusparse_make(
        cusparseCreateSpVec, cusparseDestroySpVec, pattern.cols, pattern.nnz, pattern.columns, x,
        CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, cuda_type(type));
    std::shared_ptr<cusparseDnVecDescr> their_y = cuda_vector(y);

    /// `passes` counts the reads and writes of values for each entry of x.
    std::optional<Outcome> play(int passes, const DeviceArray& result, auto ours,
                                auto theirs) const {
        const auto reset = [&] {
            check(anysparse_memcpy(harness.handle, x, x_before, x.bytes()));
            check(anysparse_memcpy(harness.handle, y, y_before, y.bytes()));
        };
        return harness.play(
            {.floor_bytes = pattern.columns.bytes() + passes * x.bytes(),
             .result = result,
             .ours = {"default", [&] { return [&] { check(ours()); }; }},
             .theirs = {{"default", [&] { return [&] { cusparse_check(theirs()); }; }}},
             .reset = reset});
    }
};

std::optional<Outcome> axpby(const Vectors& v) {
    const HostScalar alpha(v.type, 0.5), beta(v.type, 1);
    return v.play(
        3, v.y, [&] { return rocsparse_axpby(v.harness.handle, alpha, v.our_x, beta, v.our_y); },
        [&] {
            return cusparseAxpby(v.harness.cusparse(), alpha, v.their_x.get(), beta,
                                 v.their_y.get());
        });
}

std::optional<Outcome> gather(const Vectors& v) {
    return v.play(
        2, v.x, [&] { return rocsparse_gather(v.harness.handle, v.our_y, v.our_x); },
        [&] { return cusparseGather(v.harness.cusparse(), v.their_y.get(), v.their_x.get()); });
}

std::optional<Outcome> scatter(const Vectors& v) {
    return v.play(
        2, v.y, [&] { return rocsparse_scatter(v.harness.handle, v.our_x, v.our_y); },
        [&] { return cusparseScatter(v.harness.cusparse(), v.their_x.get(), v.their_y.get()); });
}

std::optional<Outcome> rot(const Vectors& v) {
    const HostScalar c(v.type, 0.6), s(v.type, 0.8);
    return v.play(
        4, v.y, [&] { return rocsparse_rot(v.harness.handle, c, s, v.our_x, v.our_y); },
        [&] { return cusparseRot(v.harness.cusparse(), c, s, v.their_x.get(), v.their_y.get()); });
}

/// With the result on the device, so that neither library waits for it.
std::optional<Outcome> spvv(const Vectors& v) {
    Harness& harness = v.harness;
    const DeviceArray result(harness.handle, v.type, 1);
    const auto theirs = [&](auto function, auto last) {
        return function(harness.cusparse(), CUSPARSE_OPERATION_NON_TRANSPOSE, v.their_x.get(),
                        v.their_y.get(), result, cuda_type(v.type), last);
    };
    std::size_t bytes = 0;
    cusparse_check(theirs(cusparseSpVV_bufferSize, &bytes));
    const DeviceArray buffer(harness.handle, bytes + 4);

    check(rocsparse_set_pointer_mode(harness.handle, rocsparse_pointer_mode_device));
    cusparse_check(cusparseSetPointerMode(harness.cusparse(), CUSPARSE_POINTER_MODE_DEVICE));
    return v.play(
        2, result,
        [&] {
            return rocsparse_spvv(harness.handle, rocsparse_operation_none, v.our_x, v.our_y,
                                  result, v.type, &bytes, buffer);
        },
        [&] { return theirs(cusparseSpVV, buffer.address); });
}

void add_cases() {
    for (const auto& routine :
         std::initializer_list<std::pair<const char*, decltype(&axpby)>>{{"axpby", axpby},
                                                                         {"gather", gather},
                                                                         {"scatter", scatter},
                                                                         {"rot", rot},
                                                                         {"spvv", spvv}})
        for (const auto& precision : {std::pair{"-f32", f32_r}, std::pair{"-f64", f64_r}})
            cases().push_back({"level1", std::string(routine.first) + precision.first,
                               Input::Kind::vector, [=](Harness& harness) {
                                   return routine.second(Vectors{harness, precision.second});
                               }});
}

const Register added(add_cases);

}  // namespace
}  // namespace anysparse::bench
