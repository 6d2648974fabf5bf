cmake_minimum_required(VERSION 3.25)
project(anysparse VERSION 0.1.0 LANGUAGES C CXX)

option(BUILD_SHARED_LIBS "Build librocsparse as a shared library" ON)
option(BUILD_CLIENTS "Build rocsparse-test, rocsparse-bench and the samples" OFF)
option(BUILD_TESTING "Build the tests that are not installed, and the simulated HIP runtime" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# Without the last, g++ only warns when a kernel is given a pointer for a bool.
add_compile_options(-Wall -Wextra -Werror=narrowing)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(Kernels)

# Installed programs find the library beside them, under any prefix.
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
list(APPEND CMAKE_INSTALL_RPATH $ORIGIN/${bin_to_lib})

add_subdirectory(library)
if(BUILD_CLIENTS OR BUILD_TESTING)
  add_subdirectory(clients)
endif()
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
