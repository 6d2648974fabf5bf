#include "common/device_csr.hpp"

#include "common/random.hpp"

namespace anysparse::clients {

ValueAt matrix_values(const HostMatrix& matrix, rocsparse_datatype type, std::uint64_t seed) {
    if (matrix.real.empty()) return random_values(type, seed);
    return [&matrix, type](i64 k) {
        return rounded(type, {matrix.real[k], matrix.imag.empty() ? 0 : matrix.imag[k]});
    };
}

DeviceCsr::DeviceCsr(Placement place, const HostMatrix& matrix, CsrTypes types,
                     const ValueAt& value_at)
    : rows(matrix.rows), cols(matrix.cols), nnz(matrix.nnz()), base(types.base),
      offsets(place, types.offset, matrix.offsets, base),
      columns(place, types.index, matrix.columns, base), values(place, types.value, nnz, value_at) {
}

}  // namespace anysparse::clients
