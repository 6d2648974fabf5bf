find_package(GTest REQUIRED)
add_subdirectory(matrices)
add_subdirectory(loader)
add_subdirectory(fuzz)
