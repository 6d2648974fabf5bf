find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Its users also link anysparse_loader, whose objects a static library cannot pass on.
add_library(anysparse_comgr STATIC comgr.cpp comgr_probe.cpp)
target_include_directories(anysparse_comgr PUBLIC
  ${PROJECT_SOURCE_DIR}/clients ${PROJECT_SOURCE_DIR}/library/src)
target_link_libraries(anysparse_comgr PRIVATE ${CMAKE_DL_LIBS})

add_executable(anysparse_tool main.cpp bundle.cpp doctor.cpp doctor_json.cpp doctor_text.cpp
  amd_resources.cpp cubin_resources.cpp)
# These are slow to optimise, and do little.
set_source_files_properties(main.cpp doctor.cpp doctor_json.cpp doctor_text.cpp amd_resources.cpp
  PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O0>)
set_target_properties(anysparse_tool PROPERTIES OUTPUT_NAME anysparse)
target_include_directories(anysparse_tool PRIVATE ${PROJECT_SOURCE_DIR}/clients)
target_compile_definitions(anysparse_tool PRIVATE ANYSPARSE_VERSION="${PROJECT_VERSION}")
target_link_libraries(anysparse_tool PRIVATE anysparse_loader anysparse_files anysparse_comgr
  anysparse_clients CLI11::CLI11 nlohmann_json::nlohmann_json)
install(TARGETS anysparse_tool)
