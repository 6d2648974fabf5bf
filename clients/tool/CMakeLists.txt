find_package(CLI11 REQUIRED)

# Its users also link anysparse_loader, whose objects a static library cannot pass on.
add_library(anysparse_comgr STATIC comgr.cpp comgr_probe.cpp)
target_include_directories(anysparse_comgr PUBLIC
  ${PROJECT_SOURCE_DIR}/clients ${PROJECT_SOURCE_DIR}/library/src)
target_link_libraries(anysparse_comgr PRIVATE ${CMAKE_DL_LIBS})

add_executable(anysparse_tool main.cpp bundle.cpp)
set_target_properties(anysparse_tool PROPERTIES OUTPUT_NAME anysparse)
target_include_directories(anysparse_tool PRIVATE ${PROJECT_SOURCE_DIR}/clients)
target_compile_definitions(anysparse_tool PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(anysparse_tool PRIVATE anysparse_loader anysparse_files CLI11::CLI11)
install(TARGETS anysparse_tool)
