#include "api/dispatch.hpp"

namespace anysparse::api {

const char* name_of(rocsparse_indextype tag) {
    switch (tag) {
    case rocsparse_indextype_u16: return "u16";
    case rocsparse_indextype_i32: return "i32";
    case rocsparse_indextype_i64: return "i64";
    }
    return "unknown";
}

const char* name_of(rocsparse_datatype tag) {
    switch (tag) {
    case rocsparse_datatype_f16_r: return "f16_r";
    case rocsparse_datatype_bf16_r: return "bf16_r";
    case rocsparse_datatype_f32_r: return "f32_r";
    case rocsparse_datatype_f64_r: return "f64_r";
    case rocsparse_datatype_f32_c: return "f32_c";
    case rocsparse_datatype_f64_c: return "f64_c";
    case rocsparse_datatype_i8_r: return "i8_r";
    case rocsparse_datatype_u8_r: return "u8_r";
    case rocsparse_datatype_i32_r: return "i32_r";
    case rocsparse_datatype_u32_r: return "u32_r";
    }
    return "unknown";
}

}  // namespace anysparse::api
