#include "api/call.hpp"
#include "api/factorisation.hpp"

namespace anysparse::api {
namespace {

template <class T>
using Calls = CsrFactorisation<Solver::csrilu0, T>;

template <class T>
constexpr auto csrilu0_buffer_size = Calls<T>::buffer_size;
template <class T>
constexpr auto csrilu0_analysis = Calls<T>::analysis;
template <class T>
constexpr auto csrilu0 = Calls<T>::compute;

template <class T>
constexpr auto csrilu0_numeric_boost = set_boost<T, Real<T>>;
constexpr auto dscsrilu0_numeric_boost = set_boost<f32, f64>;
constexpr auto dccsrilu0_numeric_boost = set_boost<c32, f64>;

constexpr auto csrilu0_clear = clear_factorisation<Solver::csrilu0>;
constexpr auto csrilu0_zero_pivot = query_pivot;
constexpr auto csrilu0_singular_pivot = query_singular_pivot;
constexpr auto csrilu0_set_tolerance = set_tolerance;
constexpr auto csrilu0_get_tolerance = get_tolerance;

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/csrilu0.inc"
