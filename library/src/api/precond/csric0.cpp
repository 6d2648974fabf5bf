#include "api/call.hpp"
#include "api/factorisation.hpp"

namespace anysparse::api {
namespace {

template <class T>
using Calls = CsrFactorisation<Solver::csric0, T>;

template <class T>
constexpr auto csric0_buffer_size = Calls<T>::buffer_size;
template <class T>
constexpr auto csric0_analysis = Calls<T>::analysis;
template <class T>
constexpr auto csric0 = Calls<T>::compute;

constexpr auto csric0_clear = clear_factorisation<Solver::csric0>;
constexpr auto csric0_zero_pivot = query_pivot;
constexpr auto csric0_singular_pivot = query_singular_pivot;
constexpr auto csric0_set_tolerance = set_tolerance;
constexpr auto csric0_get_tolerance = get_tolerance;

}  // namespace
}  // namespace anysparse::api

#include "exports/precond/csric0.inc"
