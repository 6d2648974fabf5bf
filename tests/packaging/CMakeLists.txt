find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(ANYSPARSE_INTERFACE_TABLES "" CACHE PATH
  "A folder with rocSPARSE's functions.tsv and enums.tsv, to compare the headers with")

function(add_packaging_test name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_property(TEST ${name} PROPERTY ENVIRONMENT
    PYTHONPATH=${PROJECT_SOURCE_DIR}/cmake BUILD=${PROJECT_BINARY_DIR} CMAKE=${CMAKE_COMMAND}
    CC=${CMAKE_C_COMPILER} CXX=${CMAKE_CXX_COMPILER} ${ARGN})
endfunction()

add_packaging_test(rmake)
find_program(ANYSPARSE_NVCC nvcc PATHS /usr/local/cuda/bin /opt/cuda/bin)
add_packaging_test(headers CLANG=${ANYSPARSE_CLANG} HIP_INCLUDE=${ANYSPARSE_HIP_INCLUDE}
  NVCC=$<$<BOOL:${ANYSPARSE_NVCC}>:${ANYSPARSE_NVCC}>)
add_packaging_test(configure)
add_packaging_test(fetch_content)
add_packaging_test(interface_tables TABLES=${ANYSPARSE_INTERFACE_TABLES})
if(NOT ANYSPARSE_INTERFACE_TABLES)
  set_property(TEST interface_tables PROPERTY DISABLED ON)
endif()
if(BUILD_SHARED_LIBS)
  add_packaging_test(shared_library
    LIBRARY=$<TARGET_FILE:rocsparse> READELF=${CMAKE_READELF} NM=${CMAKE_NM})
  # A sanitized library loads only into a sanitized program.
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_packaging_test(install OBJCOPY=${CMAKE_OBJCOPY} HELP2MAN=$<BOOL:${ANYSPARSE_HELP2MAN}>
      DOXYGEN=$<BOOL:${DOXYGEN_FOUND}>)
  endif()
endif()
if(ANYSPARSE_PACKAGE)
  add_packaging_test(packages)
endif()
