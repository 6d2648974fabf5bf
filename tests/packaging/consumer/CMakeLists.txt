# A user's project, which takes the library from an installation or else from REPOSITORY.
# An installation must serve older tools than those that built it.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES C)
set(CMAKE_C_STANDARD 99)

if(REPOSITORY)
  enable_language(CXX)
  include(CTest)
  include(FetchContent)
  FetchContent_Declare(anysparse GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(anysparse)
else()
  find_package(rocsparse 4.1 REQUIRED)
  # Kokkos Kernels spells the name so, and reads these.
  find_package(ROCSPARSE REQUIRED)
  get_target_property(library roc::rocsparse IMPORTED_LOCATION_RELEASE)
  get_target_property(headers roc::rocsparse INTERFACE_INCLUDE_DIRECTORIES)
  if(NOT EXISTS "${library}" OR NOT EXISTS "${headers}/rocsparse/rocsparse.h")
    message(FATAL_ERROR "The package gives '${library}' and '${headers}'")
  endif()
endif()

add_executable(spmv ../../../clients/samples/spmv.c)
target_link_libraries(spmv PRIVATE roc::rocsparse)
