// Any bytes are either refused with a message that names the file, or read as a valid CSR matrix.

#include "matrices/matrix_market.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

namespace {

using namespace anysparse::clients;

void require(bool holds) {
    if (!holds) std::abort();
}

void inspect(const HostMatrix& a) {
    require(std::ssize(a.offsets) == a.rows + 1 && a.offsets[0] == 0 &&
            a.offsets.back() == a.nnz());
    require(a.real.empty() || std::ssize(a.real) == a.nnz());
    require(a.imag.empty() || a.imag.size() == a.real.size());
    for (std::int64_t row = 0; row < a.rows; ++row) {
        require(a.offsets[row] <= a.offsets[row + 1]);
        std::int64_t previous = -1;
        for (std::int64_t k = a.offsets[row]; k < a.offsets[row + 1]; previous = a.columns[k++])
            require(previous < a.columns[k] && a.columns[k] < a.cols);
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const int file = memfd_create("matrix", 0);
    static const std::string path = "/proc/self/fd/" + std::to_string(file);
    require(ftruncate(file, 0) == 0 && pwrite(file, data, size, 0) == static_cast<ssize_t>(size));
    try {
        const Triplets triplets = read_triplets(path);
        // A short, valid file can ask for gigabytes of offsets.
        if (triplets.rows <= 10'000) inspect(to_csr(triplets));
    } catch (const std::runtime_error& error) {
        require(std::string(error.what()).starts_with(path + ':'));
    }
    return 0;
}
