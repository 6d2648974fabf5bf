#include "api/switches.hpp"

namespace anysparse::api {
namespace {

using enum Switch;

constexpr auto enable_roctx = enable<roctx>;
constexpr auto disable_roctx = disable<roctx>;
constexpr auto state_roctx = state<roctx>;

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/roctx.inc"
