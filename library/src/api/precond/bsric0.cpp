#include "api/call.hpp"
#include "api/factorisation.hpp"

namespace anysparse::api {
namespace {

template <class T>
using Calls = BsrFactorisation<Solver::bsric0, T>;

template <class T>
constexpr auto bsric0_buffer_size = Calls<T>::buffer_size;
template <class T>
constexpr auto bsric0_analysis = Calls<T>::analysis;
template <class T>
constexpr auto bsric0 = Calls<T>::compute;

constexpr auto bsric0_clear = clear_factorisation<Solver::bsric0>;
constexpr auto bsric0_zero_pivot = query_pivot;

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/bsric0.inc"
