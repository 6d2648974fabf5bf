#include "api/call.hpp"
#include "api/check.hpp"
#include "ops/conversion/array_kernels.hpp"

namespace anysparse::api {
namespace {

void inverse_permutation(rocsparse_handle handle, rocsparse_int n, const rocsparse_int* p,
                         rocsparse_int* q, rocsparse_index_base base) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(n));
    check::arrays(n, NAMED(p, q));
    check::enumerators(NAMED(base));
    ctx.launch(Items{n}, InvertPermutation{.size = n, .p = p, .q = q, .base = base});
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/permutation.inc"
