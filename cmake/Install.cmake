# Installs the library, its headers, and the files through which CMake and pkg-config find them.
# Each of those files locates the rest from its own place, so the prefix can be moved.

include(CMakePackageConfigHelpers)

# Told of /usr, CMake writes files that also work when they are found through the link /lib.
if(ANYSPARSE_PACKAGE MATCHES "DEB|RPM")
  set(CMAKE_INSTALL_PREFIX ${CPACK_PACKAGING_INSTALL_PREFIX})
endif()

# What a program links besides the static library, if its linker knows only C.
set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
set(dependencies ${OpenMP_CXX_LIB_NAMES} ${CMAKE_DL_LIBS} ${cxx_runtime})
list(TRANSFORM dependencies PREPEND -l)
list(PREPEND dependencies ${LoaderDeps_LDFLAGS})
set(ANYSPARSE_LINK_FLAGS -lrocsparse)
if(NOT BUILD_SHARED_LIBS)
  target_link_libraries(rocsparse INTERFACE "$<INSTALL_INTERFACE:${dependencies}>")
  string(JOIN " " ANYSPARSE_LINK_FLAGS -lrocsparse ${dependencies})
endif()

install(TARGETS rocsparse EXPORT rocsparse-targets
  LIBRARY COMPONENT runtime NAMELINK_COMPONENT development
  ARCHIVE COMPONENT development
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/ TYPE INCLUDE COMPONENT development)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/rocsparse)
set(generated ${CMAKE_CURRENT_BINARY_DIR}/install)
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/rocsparse-config.cmake.in
  ${generated}/rocsparse-config.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(${generated}/rocsparse-config-version.cmake
  VERSION ${ANYSPARSE_INTERFACE_VERSION} COMPATIBILITY SameMajorVersion)
install(EXPORT rocsparse-targets NAMESPACE roc:: DESTINATION ${package_dir} COMPONENT development)
install(FILES ${generated}/rocsparse-config.cmake ${generated}/rocsparse-config-version.cmake
  DESTINATION ${package_dir} COMPONENT development)

file(RELATIVE_PATH ANYSPARSE_PC_TO_INCLUDE
  ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/rocsparse.pc.in ${generated}/rocsparse.pc @ONLY)
install(FILES ${generated}/rocsparse.pc
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT development)
