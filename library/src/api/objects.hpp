#pragma once

#include <any>
#include <memory>

#include "api/log.hpp"
#include "api/solve_analyses.hpp"
#include "ops/level2/product_plan.hpp"
#include "ops/triangular/pivot.hpp"
#include "rocsparse/rocsparse-types.h"
#include "runtime/context.hpp"

// The opaque types of the typed interface. The C headers fix their names.
// NOLINTBEGIN(bugprone-reserved-identifier)

struct _rocsparse_handle : anysparse::Context {
    using Context::Context;

    anysparse::api::Log log = anysparse::api::Log::from_environment();
};

struct _rocsparse_error {
    char message[2048];
};

struct _rocsparse_mat_descr {
    rocsparse_matrix_type type = rocsparse_matrix_type_general;
    rocsparse_fill_mode fill_mode = rocsparse_fill_mode_lower;
    rocsparse_diag_type diag_type = rocsparse_diag_type_non_unit;
    rocsparse_index_base base = rocsparse_index_base_zero;
    rocsparse_storage_mode storage_mode = rocsparse_storage_mode_sorted;
    bool fixed_pattern = false;
};

namespace anysparse::api {

/// What Xcsrmv_analysis or Xbsrmv_analysis was given, to which later products are held.
struct CsrmvAnalysis {
    rocsparse_int m, n, nnz;
    const _rocsparse_mat_descr* descr;
    const rocsparse_int* row_ptr;
    const rocsparse_int* col_ind;
    ops::ProductPlan plan;
};

/// Which terms the size query of a sparse product was given.
struct ProductTerms {
    bool has_product, has_addend;
};

/// What an info holds for ILU0 and IC0, besides their analyses.
struct FactorState {
    std::any boost;        ///< A Boost of the values' type, or nothing.
    double tolerance = 0;  ///< Of a singular pivot.
    ops::Pivot singular_pivot;
    std::size_t buffer_bytes = 0;  ///< What the last size query wrote.
};

}  // namespace anysparse::api

/// Analyses never change once made, so a copy of an info shares them.
struct _rocsparse_mat_info {
    std::shared_ptr<const anysparse::api::CsrmvAnalysis> csrmv, bsrmv;
    anysparse::api::SolveAnalyses solves;
    anysparse::ops::Pivot pivot;
    anysparse::api::FactorState factors;
    std::optional<anysparse::api::ProductTerms> gemm;
};

// NOLINTEND(bugprone-reserved-identifier)
