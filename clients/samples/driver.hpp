#pragma once

// The main function of the two solver samples: it gets a matrix, and checks the solution.

#include "algebra.hpp"
#include "matrices/generators.hpp"
#include "matrices/matrix_market.hpp"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <print>
#include <string>

namespace sample {

inline constexpr double tolerance = 1e-8;
inline constexpr int most_iterations = 10000;

/// Whether to go on, given the squared norms of the residual and of b. A solver's own residual
/// drifts from the true one, so it aims lower. NaN ends the iteration.
inline bool goes_on(int iterations, double rr, double bb) {
    return iterations < most_iterations && std::sqrt(rr) > tolerance / 10 * std::sqrt(bb);
}

/// Diffusion on a square grid. Convection makes it unsymmetric.
inline HostMatrix generate(double convection) {
    HostMatrix a = anysparse::clients::stencil_2d(100, 100);
    for (int row = 0; row < a.rows; ++row)
        for (auto k = a.offsets[row]; k < a.offsets[row + 1]; ++k)
            a.real.push_back(
                a.columns[k] == row ? 4 : -1 + (a.columns[k] < row ? -convection : convection));
    return a;
}

inline HostMatrix read(const std::string& file) {
    HostMatrix a = anysparse::clients::read_matrix_market(file);
    const auto require = [&](bool holds, const char* rule) {
        if (!holds) throw std::runtime_error(file + ": the matrix must " + rule);
    };
    require(a.rows == a.cols, "be square");
    require(a.nnz() > 0 && a.nnz() <= INT32_MAX, "have 1 to 2^31 - 1 entries");
    require(!a.real.empty(), "have values, not only a pattern");
    require(a.imag.empty(), "be real, not complex");
    return a;
}

/// |b - A x| / |b|, by a plain loop.
inline double relative_residual(const HostMatrix& a, const std::vector<double>& x,
                                const std::vector<double>& b) {
    long double rr = 0, bb = 0;
    for (int row = 0; row < a.rows; ++row) {
        long double r = b[row];
        bb += r * r;
        for (auto k = a.offsets[row]; k < a.offsets[row + 1]; ++k)
            r -= static_cast<long double>(a.real[k]) * x[a.columns[k]];
        rr += r * r;
    }
    return std::sqrt(rr / bb);
}

/// Starts with r = b and x = 0, and returns the number of iterations.
using Solver = int(const Matrix& a, Vector& r, Vector& x);

inline int run(int argc, char** argv, Solver solve, double convection) try {
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::println("Usage: {} [MATRIX.mtx]\nSolves A x = b, with b all ones. With no file, it "
                     "generates A.",
                     argv[0]);
        return argv[1] == std::string("--help") ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const HostMatrix host = argc == 2 ? read(argv[1]) : generate(convection);
    anysparse_device_info device;
    check(anysparse_get_device_info(handle(), &device));
    const Matrix a(host);
    std::println("{} rows and {} entries, on {}", a.rows, a.nnz, device.name);

    const std::vector<double> b(a.rows, 1);
    Vector r(b), x = a.zeros();
    const int iterations = solve(a, r, x);
    const double residual = relative_residual(host, x.download(), b);
    const bool solved = residual <= tolerance;
    std::println("{} after {} iterations: the true relative residual is {:.2e}",
                 solved ? "Solved" : "Not solved", iterations, residual);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}

}  // namespace sample
