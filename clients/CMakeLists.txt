add_subdirectory(matrices)
