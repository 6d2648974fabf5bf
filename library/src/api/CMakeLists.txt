find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_library(anysparse_api OBJECT call.cpp check.cpp dispatch.cpp factorisation.cpp triangular.cpp)
target_sources(anysparse_api PRIVATE call_text.cpp log.cpp switches.cpp watch.cpp)
target_include_directories(anysparse_api PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(anysparse_api PRIVATE anysparse_headers anysparse_loader)
target_precompile_headers(anysparse_api PRIVATE call.hpp check.hpp)
# This code only checks and launches; higher levels cost build time and gain nothing.
target_compile_options(anysparse_api PRIVATE $<$<CONFIG:Release>:-O1>)

# NAME.cpp implements what one public header declares, and ends by including exports/NAME.inc.
function(add_entry_points name header)
  set(generator ${PROJECT_SOURCE_DIR}/cmake/generate_exports.py)
  set(folder ${PROJECT_SOURCE_DIR}/library/include)
  set(exports ${CMAKE_CURRENT_BINARY_DIR}/exports/${name}.inc)
  add_custom_command(OUTPUT ${exports}
    COMMAND Python3::Interpreter ${generator} ${folder} rocsparse/${header} ${exports}
    DEPENDS ${generator} ${folder}/rocsparse/${header} VERBATIM)
  target_sources(anysparse_api PRIVATE ${name}.cpp ${exports})
endfunction()

add_entry_points(anysparse anysparse.h)
add_entry_points(auxiliary/debugging rocsparse-debugging.h)
add_entry_points(auxiliary/roctx rocsparse-roctx.h)
foreach(name
    auxiliary/dense_matrix
    auxiliary/handle
    auxiliary/matrix_properties
    auxiliary/sparse_formats
    auxiliary/sparse_matrix
    auxiliary/status
    auxiliary/undeclared
    auxiliary/vectors
    conversion/compress
    conversion/csr2csc
    conversion/csr2hyb
    conversion/dense
    conversion/ell
    conversion/from_blocks
    conversion/hyb2csr
    conversion/permutation
    conversion/prune
    conversion/row_indices
    conversion/sort
    conversion/to_blocks
    extra/geam
    extra/gemm
    generic/dense_conversions
    generic/extract
    generic/sddmm
    generic/solves
    generic/sparse_to_sparse
    generic/spgeam
    generic/spgemm
    generic/spmm
    generic/spmv
    generic/vector_operations
    level1/level1
    level2/bsrmv
    level2/bsrsv
    level2/coomv
    level2/csritsv
    level2/csrmv
    level2/csrsv
    level2/ellmv
    level2/gemvi
    level2/hybmv
    level3/bsrsm
    level3/csrsm
    level3/products
    precond/banded
    precond/bsric0
    precond/bsrilu0
    precond/csric0
    precond/csrilu0
    precond/csritilu0
    reordering/csrcolor
    utility/check_matrix
)
  add_entry_points(${name} internal/${name}.h)
endforeach()
