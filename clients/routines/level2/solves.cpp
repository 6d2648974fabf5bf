#include "routines/level2/triangular_system.hpp"

namespace anysparse::clients {
namespace {

using Dense = TriangularSystem::Dense;

constexpr auto force = rocsparse_analysis_policy_force;
constexpr auto policy = rocsparse_solve_policy_auto;

/// Of an iterative solve, which is given no tolerance.
constexpr int steps = 3;

/// What a typed solve passes to each of its calls.
struct Typed {
    Typed(Trial& trial, const Arguments& a, rocsparse_format format, Dense dense = Dense::vectors)
        : system(trial, a, format, dense), handle(trial.handle()), type(a.types.a) {}

    TriangularSystem system;
    rocsparse_handle handle;
    rocsparse_datatype type;
    const MatDescr descr = system.typed_descriptor();
    const MatInfo info;
    const i64 m = system.matrix.device.rows, nnz = system.matrix.device.nnz;
    const Operand &val = system.matrix.values, &ptr = system.matrix.outer,
                  &ind = system.matrix.inner, &b = system.b.values, &x = system.x.values;
};

/// For csrsv and csritsv, whose first two calls take the same arguments.
void* analysed_csr(Trial& trial, const Typed& t, rocsparse_operation op, auto size, auto analyse) {
    return analysed_buffer(
        trial,
        [&](std::size_t* bytes) {
            return size(t.handle, op, t.m, t.nnz, t.descr, t.val, t.ptr, t.ind, t.info, bytes);
        },
        [&](void* buffer) {
            return analyse(t.handle, op, t.m, t.nnz, t.descr, t.val, t.ptr, t.ind, t.info, force,
                           policy, buffer);
        });
}

ROUTINE(csrsv) {
    Typed t(trial, a, rocsparse_format_csr);
    void* const buffer = analysed_csr(trial, t, a.operation, TYPED(csrsv_buffer_size, t.type),
                                      TYPED(csrsv_analysis, t.type));
    t.system.run([&] {
        return TYPED(csrsv_solve, t.type)(t.handle, a.operation, t.m, t.nnz, t.system.alpha,
                                          t.descr, t.val, t.ptr, t.ind, t.info, t.b, t.x, policy,
                                          buffer);
    });
}

ROUTINE(csritsv) {
    Typed t(trial, a, rocsparse_format_csr);
    void* const buffer = analysed_csr(trial, t, a.operation, TYPED(csritsv_buffer_size, t.type),
                                      TYPED(csritsv_analysis, t.type));
    const auto call = [&] {
        rocsparse_int most = steps;
        return TYPED(csritsv_solve_ex, t.type)(t.handle, &most, 1, nullptr, nullptr, a.operation,
                                               t.m, t.nnz, t.system.alpha, t.descr, t.val, t.ptr,
                                               t.ind, t.info, t.b, t.x, policy, buffer);
    };
    t.system.run(call, 2 * steps);
}

ROUTINE(bsrsv) {
    Typed t(trial, a, rocsparse_format_bsr);
    const auto prepare = [&](auto function, const auto&... last) {
        return function(t.handle, a.direction, a.operation, t.m, t.nnz, t.descr, t.val, t.ptr,
                        t.ind, a.block_dim(), t.info, last...);
    };
    void* const buffer = analysed_buffer(
        trial, [&](std::size_t* bytes) { return prepare(TYPED(bsrsv_buffer_size, t.type), bytes); },
        [&](void* memory) {
            return prepare(TYPED(bsrsv_analysis, t.type), force, policy, memory);
        });
    t.system.run([&] {
        return TYPED(bsrsv_solve, t.type)(t.handle, a.direction, a.operation, t.m, t.nnz,
                                          t.system.alpha, t.descr, t.val, t.ptr, t.ind,
                                          a.block_dim(), t.info, t.b, t.x, policy, buffer);
    });
}

ROUTINE(csrsm) {
    Arguments in_place = a;
    in_place.in_place = true;
    Typed t(trial, in_place, rocsparse_format_csr, Dense::typed);
    const auto call = [&](auto function, const auto&... last) {
        return function(t.handle, a.operation, a.operation_b, t.m, a.width, t.nnz, t.system.alpha,
                        t.descr, t.val, t.ptr, t.ind, t.b, t.system.b.layout.ld(), t.info, last...);
    };
    void* const buffer = analysed_buffer(
        trial,
        [&](std::size_t* bytes) { return call(TYPED(csrsm_buffer_size, t.type), policy, bytes); },
        [&](void* memory) { return call(TYPED(csrsm_analysis, t.type), force, policy, memory); });
    t.system.run([&] { return call(TYPED(csrsm_solve, t.type), policy, buffer); });
}

ROUTINE(bsrsm) {
    Typed t(trial, a, rocsparse_format_bsr, Dense::typed);
    const auto prepare = [&](auto function, const auto&... last) {
        return function(t.handle, a.direction, a.operation, a.operation_b, t.m, a.width, t.nnz,
                        t.descr, t.val, t.ptr, t.ind, a.block_dim(), t.info, last...);
    };
    void* const buffer = analysed_buffer(
        trial, [&](std::size_t* bytes) { return prepare(TYPED(bsrsm_buffer_size, t.type), bytes); },
        [&](void* memory) {
            return prepare(TYPED(bsrsm_analysis, t.type), force, policy, memory);
        });
    const i64 ld = t.system.b.layout.ld();
    t.system.run([&] {
        return TYPED(bsrsm_solve, t.type)(
            t.handle, a.direction, a.operation, a.operation_b, t.m, a.width, t.nnz, t.system.alpha,
            t.descr, t.val, t.ptr, t.ind, a.block_dim(), t.info, t.b, ld, t.x, ld, policy, buffer);
    });
}

/// Goes through the stages, which each generic solve numbers from 1 to 3.
template <class Stage>
void run_stages(Trial& trial, TriangularSystem& system, int sweeps,
                const std::function<rocsparse_status(Stage, std::size_t*, void*)>& call) {
    void* const buffer = analysed_buffer(
        trial, [&](std::size_t* bytes) { return call(Stage(1), bytes, nullptr); },
        [&](void* memory) { return call(Stage(2), nullptr, memory); });
    system.run([&] { return call(Stage(3), nullptr, buffer); }, sweeps);
}

void spsv(Trial& trial, const Arguments& a, rocsparse_format format) {
    TriangularSystem system(trial, a, format);
    const SpMat matrix = system.descriptor();
    const DnVec x(system.b.values.array), y(system.x.values.array);
    run_stages<rocsparse_spsv_stage>(trial, system, 0, [&](auto stage, auto* bytes, void* buffer) {
        return rocsparse_spsv(trial.handle(), a.operation, system.alpha, matrix, x, y,
                              a.types.compute, rocsparse_spsv_alg_default, stage, bytes, buffer);
    });
}

void spsm(Trial& trial, const Arguments& a, rocsparse_format format) {
    TriangularSystem system(trial, a, format, Dense::generic);
    const SpMat matrix = system.descriptor();
    const DnMat b = system.b.descriptor(), c = system.x.descriptor();
    run_stages<rocsparse_spsm_stage>(trial, system, 0, [&](auto stage, auto* bytes, void* buffer) {
        return rocsparse_spsm(trial.handle(), a.operation, a.operation_b, system.alpha, matrix, b,
                              c, a.types.compute, rocsparse_spsm_alg_default, stage, bytes, buffer);
    });
}

void spitsv(Trial& trial, const Arguments& a, rocsparse_format format) {
    TriangularSystem system(trial, a, format);
    const SpMat matrix = system.descriptor();
    const DnVec x(system.b.values.array), y(system.x.values.array);
    const auto call = [&](auto stage, auto* bytes, void* buffer) {
        rocsparse_int most = steps;
        return rocsparse_spitsv(trial.handle(), &most, nullptr, nullptr, a.operation, system.alpha,
                                matrix, x, y, a.types.compute, rocsparse_spitsv_alg_default, stage,
                                bytes, buffer);
    };
    run_stages<rocsparse_spitsv_stage>(trial, system, steps, call);
}

#define FOR_FORMAT(format)                                                                         \
    ROUTINE(spsv_##format) {                                                                       \
        spsv(trial, a, rocsparse_format_##format);                                                 \
    }                                                                                              \
    ROUTINE(spsm_##format) {                                                                       \
        spsm(trial, a, rocsparse_format_##format);                                                 \
    }                                                                                              \
    ROUTINE(spitsv_##format) {                                                                     \
        spitsv(trial, a, rocsparse_format_##format);                                               \
    }

FOR_FORMAT(csr)
FOR_FORMAT(csc)
FOR_FORMAT(coo)
FOR_FORMAT(bsr)

}  // namespace
}  // namespace anysparse::clients
