find_package(PkgConfig REQUIRED)
pkg_check_modules(LoaderDeps REQUIRED IMPORTED_TARGET GLOBAL libzstd zlib libmd)

add_library(anysparse_loader OBJECT
  amd_object.cpp amd_processors.cpp bundle.cpp code_object.cpp compression.cpp container.cpp
  demangle.cpp elf.cpp entry_id.cpp nvidia_object.cpp select.cpp target.cpp writer.cpp)
target_include_directories(anysparse_loader PUBLIC ${PROJECT_SOURCE_DIR}/library/src)
target_link_libraries(anysparse_loader PUBLIC PkgConfig::LoaderDeps)

# File access is for programs only: the library itself reads no bundle from disk.
add_library(anysparse_files STATIC pack/files.cpp)
target_include_directories(anysparse_files PUBLIC ${PROJECT_SOURCE_DIR}/library/src)

add_executable(anysparse_pack pack/main.cpp)
target_link_libraries(anysparse_pack PRIVATE anysparse_loader anysparse_files)
set_target_properties(anysparse_pack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
