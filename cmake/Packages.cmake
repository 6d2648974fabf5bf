# The target `package`: one tarball, or a .deb or .rpm file for each component.

set(CPACK_PACKAGE_CONTACT "The anySPARSE contributors <maintainer@anysparse.invalid>" CACHE STRING
  "The packages' maintainer")
set(CPACK_GENERATOR ${ANYSPARSE_PACKAGE})
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME anysparse-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_VENDOR anySPARSE)
set(CPACK_STRIP_FILES ON)
# Folders get the same mode whatever the packager's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# A compiler that is not the system's brings a C++ runtime that no package could depend on.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so
  OUTPUT_VARIABLE cxx_runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
file(REAL_PATH ${cxx_runtime} cxx_runtime)
if(NOT cxx_runtime MATCHES "^(/usr)?/lib")
  foreach(installed rocsparse anysparse_tool rocsparse-bench rocsparse-test anysparse-sample-cg
      anysparse-sample-bicgstab)
    if(TARGET ${installed})
      target_link_options(${installed} PRIVATE -static-libstdc++ -static-libgcc)
    endif()
  endforeach()
endif()

# Distributions number rocSPARSE's packages by the ROCm release, and others depend on that number.
set(rocm_version 7.1.0)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_DEBIAN_RUNTIME_PACKAGE_PROVIDES "librocsparse1 (= ${rocm_version})")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_CONFLICTS librocsparse1)
set(CPACK_DEBIAN_RUNTIME_PACKAGE_REPLACES librocsparse1)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_CONFLICTS librocsparse-dev)
set(CPACK_DEBIAN_DEVELOPMENT_PACKAGE_REPLACES librocsparse-dev)
set(debian ${PROJECT_BINARY_DIR}/debian)
file(WRITE ${debian}/triggers "activate-noawait ldconfig\n")
file(WRITE ${debian}/shlibs "librocsparse 1 anysparse (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_RUNTIME_PACKAGE_CONTROL_EXTRA ${debian}/triggers ${debian}/shlibs)
# CPack's own strict permissions would make `triggers` executable, which lintian refuses.
file(CHMOD ${CPACK_DEBIAN_RUNTIME_PACKAGE_CONTROL_EXTRA}
  PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

set(CPACK_RPM_COMPONENT_INSTALL ON)
set(CPACK_RPM_FILE_NAME RPM-DEFAULT)
set(CPACK_RPM_PACKAGE_LICENSE MIT)
set(CPACK_RPM_RUNTIME_PACKAGE_PROVIDES "librocsparse1 = ${rocm_version}")
set(CPACK_RPM_RUNTIME_PACKAGE_CONFLICTS librocsparse1)
set(CPACK_RPM_DEVELOPMENT_PACKAGE_CONFLICTS librocsparse-dev)
set(CPACK_RPM_EXCLUDE_FROM_AUTO_FILELIST_ADDITION
  /usr/lib64/cmake /usr/lib64/pkgconfig /usr/share/licenses /usr/share/man /usr/share/man/man1)
set(CPACK_RPM_SPEC_MORE_DEFINE [[
%define _build_id_links none
%define _buildhost anysparse
%define use_source_date_epoch_as_buildtime 1
%define clamp_mtime_to_source_date_epoch 1]])

if(ANYSPARSE_PACKAGE STREQUAL "DEB")
  string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
  file(WRITE ${debian}/changelog "anysparse (${PROJECT_VERSION}) unstable; urgency=medium

  * Release ${PROJECT_VERSION}. CHANGELOG.md in anysparse-dev lists its changes.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
  execute_process(COMMAND gzip --best --no-name --force ${debian}/changelog COMMAND_ERROR_IS_FATAL ANY)
endif()

macro(describe_package component debian_name rpm_name section description)
  string(TOUPPER ${component} key)
  set(CPACK_COMPONENT_${key}_DESCRIPTION "${description}")
  set(CPACK_DEBIAN_${key}_PACKAGE_NAME ${debian_name})
  set(CPACK_DEBIAN_${key}_PACKAGE_SECTION ${section})
  set(CPACK_RPM_${key}_PACKAGE_NAME ${rpm_name})
  if(NOT key STREQUAL "RUNTIME")
    set(CPACK_DEBIAN_${key}_PACKAGE_DEPENDS "anysparse (= ${PROJECT_VERSION})")
    set(CPACK_RPM_${key}_PACKAGE_REQUIRES "anysparse = ${PROJECT_VERSION}")
  endif()
  if(ANYSPARSE_PACKAGE STREQUAL "DEB")
    install(FILES LICENSE RENAME copyright DESTINATION share/doc/${debian_name} COMPONENT ${component})
    install(FILES ${debian}/changelog.gz DESTINATION share/doc/${debian_name} COMPONENT ${component})
  elseif(ANYSPARSE_PACKAGE STREQUAL "RPM")
    install(FILES LICENSE DESTINATION share/licenses/${rpm_name} COMPONENT ${component})
  endif()
endmacro()

describe_package(runtime anysparse anysparse libs
  "This package has librocsparse.so.1, which runs on AMD GPUs, NVIDIA GPUs\nand the CPU.")
describe_package(development anysparse-dev anysparse-devel libdevel
  "This package has the headers, the CMake and pkg-config files, and the manual.")
describe_package(tools anysparse-tools anysparse-tools devel
  "This package has rocsparse-bench, the anysparse tool, and the samples.")
describe_package(tests anysparse-tests anysparse-tests devel
  "This package has rocsparse-test, which needs no source tree and no GPU.")

include(CPack)
