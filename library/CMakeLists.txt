add_subdirectory(src/loader)
