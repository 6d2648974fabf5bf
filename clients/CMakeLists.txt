add_subdirectory(matrices)
add_subdirectory(tool)
