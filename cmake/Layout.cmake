# Where files are installed: as GNUInstallDirs says, or as the kind of package demands.

set(ANYSPARSE_PACKAGE "" CACHE STRING "What the target `package` makes: DEB, RPM or TGZ")
if(NOT ANYSPARSE_PACKAGE MATCHES "^(DEB|RPM|TGZ|)$")
  message(FATAL_ERROR "ANYSPARSE_PACKAGE: '${ANYSPARSE_PACKAGE}' is not DEB, RPM or TGZ")
endif()

include(GNUInstallDirs)

if(ANYSPARSE_PACKAGE MATCHES "DEB|RPM")
  if(NOT BUILD_SHARED_LIBS)
    message(FATAL_ERROR "A ${ANYSPARSE_PACKAGE} package holds the shared library: set BUILD_SHARED_LIBS")
  endif()
  # None of these is cached, so they do not outlast the choice of package.
  set(CPACK_PACKAGING_INSTALL_PREFIX /usr)
  set(CMAKE_INSTALL_LIBDIR lib64)
  if(ANYSPARSE_PACKAGE STREQUAL "DEB")
    set(CMAKE_INSTALL_LIBDIR lib/${CMAKE_LIBRARY_ARCHITECTURE})
  endif()
  GNUInstallDirs_get_absolute_install_dir(CMAKE_INSTALL_FULL_LIBDIR CMAKE_INSTALL_LIBDIR LIBDIR)
else()
  # Installed programs find the library beside them, under any prefix.
  file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
  set(ANYSPARSE_PROGRAM_RPATH $ORIGIN/${bin_to_lib})
endif()

# The other components are runtime, development and tests.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tools)
