#include "common/descriptors.hpp"
#include "cpu/library.hpp"

namespace anysparse::bench {
namespace {

constexpr auto plain = rocsparse_operation_none;
constexpr double one = 1, zero = 0;

class AnySparse final : public Library {
public:
    explicit AnySparse(const Handle& handle) : handle_(handle) {}

    std::string name() const override { return "anySPARSE"; }
    std::string version() const override {
        std::array<char, 64> revision{};
        check(rocsparse_get_git_rev(handle_, revision.data()));
        return revision.data();
    }

    Call spmv(const DeviceCsr& a, const DeviceArray& x, const DeviceArray& y) const override {
        return staged<rocsparse_spmv_stage, DnVec>(
            a, DnVec(x), DnVec(y), [this](auto& matrix, auto& in, auto& out, auto... rest) {
                return rocsparse_spmv(handle_, plain, &one, matrix, in, &zero, out, f64_r,
                                      rocsparse_spmv_alg_default, rest...);
            });
    }

    Call spmm(const DenseProduct& p) const override {
        const rocsparse_datatype type = p.c.type();
        const auto scalars = std::make_shared<std::array<DeviceArray, 2>>(
            std::array{make_scalar(handle_, type, 1), make_scalar(handle_, type, 0)});
        return staged<rocsparse_spmm_stage, DnMat>(
            p.a, DnMat(p.b_layout, p.b), DnMat(p.c_layout, p.c),
            [=, this](auto& matrix, auto& in, auto& out, auto... rest) {
                const auto& [alpha, beta] = *scalars;
                return rocsparse_spmm(handle_, plain, plain, alpha, matrix, in, beta, out, type,
                                      rocsparse_spmm_alg_default, rest...);
            });
    }

    Call spsv(const DeviceCsr& lower, const DeviceArray& b, const DeviceArray& x) const override {
        return staged<rocsparse_spsv_stage, DnVec>(
            lower, DnVec(b), DnVec(x), [this](auto& matrix, auto& in, auto& out, auto... rest) {
                return rocsparse_spsv(handle_, plain, &one, matrix, in, out, f64_r,
                                      rocsparse_spsv_alg_default, rest...);
            });
    }

    Call spgemm(const DeviceCsr& a, SparseProduct& c) const override {
        return [this, &a, &c] { c = square(a); };
    }

private:
    /// Goes through stages 1 and 2, and returns the third.
    template <class Stage, class Dense>
    Call staged(const DeviceCsr& a, Dense in, Dense out, const auto& routine) const {
        const auto operands = std::make_shared<std::tuple<SpMat, Dense, Dense>>(
            SpMat(a), std::move(in), std::move(out));
        const auto run = [=](int stage, void* buffer) {
            const auto& [matrix, from, to] = *operands;
            std::size_t bytes = 0;
            check(routine(matrix, from, to, Stage(stage), &bytes, buffer));
            return bytes;
        };
        const auto buffer = std::make_shared<DeviceArray>(handle_, run(1, nullptr));
        run(2, *buffer);
        return [=] { run(3, *buffer); };
    }

    SparseProduct square(const DeviceCsr& a) const {
        DeviceArray offsets(handle_, i32_r, a.rows + 1);
        const SpMat factor(a);
        const SpMat c(rocsparse_create_csr_descr, a.rows, a.cols, 0, offsets, nullptr, nullptr,
                      index32, index32, rocsparse_index_base_zero, f64_r);
        std::size_t bytes = 0;
        const auto run = [&](rocsparse_spgemm_stage stage, void* buffer) {
            check(rocsparse_spgemm(handle_, plain, plain, &one, factor, factor, nullptr, nullptr, c,
                                   f64_r, rocsparse_spgemm_alg_default, stage, &bytes, buffer));
        };
        run(rocsparse_spgemm_stage_buffer_size, nullptr);
        const DeviceArray buffer(handle_, bytes);
        run(rocsparse_spgemm_stage_nnz, buffer);
        i64 rows = 0, cols = 0, nnz = 0;
        check(rocsparse_spmat_get_size(c, &rows, &cols, &nnz));
        const auto arrays = std::make_shared<std::array<DeviceArray, 3>>(
            std::array{std::move(offsets), DeviceArray(handle_, i32_r, nnz),
                       DeviceArray(handle_, f64_r, nnz)});
        const auto& [starts, columns, values] = *arrays;
        check(rocsparse_csr_set_pointers(c, starts, columns, values));
        run(rocsparse_spgemm_stage_compute, buffer);
        return {starts, columns, values, arrays};
    }

    const Handle& handle_;
};

}  // namespace

std::unique_ptr<Library> open_anysparse(const Handle& handle) {
    return std::make_unique<AnySparse>(handle);
}

}  // namespace anysparse::bench
