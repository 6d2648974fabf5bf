#include "api/call.hpp"
#include "api/factorisation.hpp"

namespace anysparse::api {
namespace {

template <class T>
using Calls = BsrFactorisation<Solver::bsrilu0, T>;

template <class T>
constexpr auto bsrilu0_buffer_size = Calls<T>::buffer_size;
template <class T>
constexpr auto bsrilu0_analysis = Calls<T>::analysis;
template <class T>
constexpr auto bsrilu0 = Calls<T>::compute;

template <class T>
constexpr auto bsrilu0_numeric_boost = set_boost<T, Real<T>>;
constexpr auto dsbsrilu0_numeric_boost = set_boost<f32, f64>;
constexpr auto dcbsrilu0_numeric_boost = set_boost<c32, f64>;

constexpr auto bsrilu0_clear = clear_factorisation<Solver::bsrilu0>;
constexpr auto bsrilu0_zero_pivot = query_pivot;

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/bsrilu0.inc"
