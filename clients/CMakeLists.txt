add_subdirectory(matrices)
add_subdirectory(common)
add_subdirectory(tool)
