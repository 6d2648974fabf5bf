#include "api/call.hpp"
#include "rocsparse/internal/auxiliary/sparse_formats.h"

namespace anysparse::api {
namespace {

constexpr auto create_csr_descr_SWDEV_453599 = rocsparse_create_csr_descr;

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/undeclared.inc"
