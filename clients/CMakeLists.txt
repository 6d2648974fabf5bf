add_subdirectory(matrices)
add_subdirectory(common)
add_subdirectory(tool)
add_subdirectory(samples)
