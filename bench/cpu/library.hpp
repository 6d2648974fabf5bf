#pragma once

#include <memory>

#include "common/dense_layout.hpp"
#include "common/device_csr.hpp"

namespace anysparse::bench {

using namespace clients;

/// A sparse result with sorted rows, in memory that its library allocated.
struct SparseProduct {
    const int *offsets, *columns;
    const double* values;
    std::shared_ptr<void> owner;
};

/// C = A * B, with both dense matrices in one order.
struct DenseProduct {
    const DeviceCsr& a;
    DenseLayout b_layout, c_layout;
    const DeviceArray &b, &c;
};

/// A library for the CPU. Each function does the set-up and analysis, and returns the call to time.
/// The arrays are in host memory, with 32-bit indices. Only `spmm` takes f32 as well as f64.
class Library {
public:
    using Call = std::function<void()>;

    virtual ~Library() = default;

    virtual std::string name() const = 0;
    virtual std::string version() const = 0;

    virtual Call spmv(const DeviceCsr& a, const DeviceArray& x, const DeviceArray& y) const = 0;
    virtual Call spmm(const DenseProduct& product) const = 0;
    virtual Call spsv(const DeviceCsr& lower, const DeviceArray& b, const DeviceArray& x) const = 0;
    /// The call allocates and computes `c` = A * A.
    virtual Call spgemm(const DeviceCsr& a, SparseProduct& c) const = 0;

    /// Whether more threads can make a family of cases any faster.
    virtual bool uses_threads(const std::string& /*family*/) const { return true; }
};

std::unique_ptr<Library> open_anysparse(const Handle& handle);
std::unique_ptr<Library> open_eigen();
std::unique_ptr<Library> open_mkl();

}  // namespace anysparse::bench
