#include "tests/level1/vectors.hpp"

namespace anysparse::clients {

void add_vector_cases(Suite& suite, const Axis& variants) {
    const std::vector cycled{variants, ordinary_scalars(), bases(), alignments(), graphs()};
    suite.add(quick, variants * vector_sizes({{3000, 2100}}), cycled);
    suite.add(quick, vector_sizes({{0, 0}, {7, 0}, {1, 1}, {300, 257}}), cycled);
    suite.add(pre_checkin, variants * vector_sizes({{1024, 1024}}), cycled);
    suite.add(pre_checkin, vector_sizes({{9000, 1025}, {20000, 8193}, {120000, 100000}}), cycled);
    suite.add(nightly, variants * vector_sizes({{500000, 200003}}), cycled);
    suite.add(nightly, vector_sizes({{3000000, 2500001}}), cycled);
}

void add_scaled_vector_cases(Suite& suite, const Axis& variants) {
    add_vector_cases(suite, variants);
    suite.add(quick, special_scalars(), {variants, vector_sizes({{90, 40}}), bases()});
    suite.add(pre_checkin, variants * special_scalars(), {vector_sizes({{900, 400}}), bases()});
}

std::string describe_typed_vector(const Arguments& a) {
    return label(a.types.x, a.size, a.nnz, a.base);
}

std::string describe_generic_vector(const Arguments& a) {
    return label(a.index_type, a.types.x, a.size, a.nnz, a.base);
}

Axis movable_types() {
    return uniform() + uniform({f16_r, bf16_r, i8_r, u8_r, i32_r, u32_r});
}

SpVec unreadable_sparse_vector(rocsparse_datatype type) {
    return SpVec(rocsparse_create_spvec_descr, Spoiler::valid_size, Spoiler::valid_size,
                 Spoiler::unreadable(), Spoiler::unreadable(), index32, rocsparse_index_base_zero,
                 type);
}

DnVec unreadable_dense_vector(rocsparse_datatype type, i64 size) {
    return {size, Spoiler::unreadable(), type};
}

void expect_mismatches_refused(
    const std::function<rocsparse_status(rocsparse_spvec_descr, rocsparse_dnvec_descr)>& call) {
    const SpVec x = unreadable_sparse_vector(f32_r);
    EXPECT_TRUE(refused(call(x, unreadable_dense_vector(f64_r)), rocsparse_status_not_implemented,
                        "f64_r"));
    EXPECT_TRUE(refused(call(x, unreadable_dense_vector(f32_r, Spoiler::valid_size - 1)),
                        rocsparse_status_invalid_size, "size"));
}

}  // namespace anysparse::clients
