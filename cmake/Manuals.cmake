# The man pages, from the programs' --help, and the API reference, from the headers. Each is left
# out if its generator is not installed, except from a package.

if(ANYSPARSE_PACKAGE)
  set(needed REQUIRED)
endif()
find_program(ANYSPARSE_HELP2MAN help2man ${needed})
find_package(Doxygen QUIET ${needed})

# add_man_page(TARGET COMPONENT COMMAND SUMMARY SEE_ALSO): the page of what `COMMAND --help` prints.
function(add_man_page target component command summary see_also)
  string(REPLACE " " "-" page ${command})
  string(REGEX REPLACE "^[^ ]+" "" arguments "${command} --help")
  set(text ${PROJECT_BINARY_DIR}/man/${page}.1)
  file(CONFIGURE OUTPUT ${text}.h2m CONTENT "[NAME]\n${page} \\- ${summary}\n[SEE ALSO]\n${see_also}\n")
  add_custom_command(OUTPUT ${text}.gz
    COMMAND ${ANYSPARSE_HELP2MAN} --no-info --include=${text}.h2m --help-option=${arguments}
      --version-string=${PROJECT_VERSION} "--source=anySPARSE ${PROJECT_VERSION}" --output=${text}
      ./$<TARGET_FILE_NAME:${target}>
    COMMAND gzip --best --no-name --force ${text}
    WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} DEPENDS ${target} ${text}.h2m VERBATIM)
  target_sources(man PRIVATE ${text}.gz)
  install(FILES ${text}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT ${component})
endfunction()

if(ANYSPARSE_HELP2MAN AND TARGET anysparse_tool)
  add_custom_target(man ALL)
  add_man_page(rocsparse-test tests rocsparse-test "test the anySPARSE library" "rocsparse-bench(1)")
  add_man_page(rocsparse-bench tools rocsparse-bench "time a sparse routine" "rocsparse-test(1)")
  add_man_page(anysparse_tool tools anysparse "diagnose GPU runtimes, and inspect bundles"
    "anysparse-doctor(1), anysparse-bundle(1)")
  add_man_page(anysparse_tool tools "anysparse doctor" "check the GPU runtimes" "anysparse(1)")
  add_man_page(anysparse_tool tools "anysparse bundle" "inspect and convert offload bundles"
    "anysparse(1), anysparse-bundle-extract(1), anysparse-bundle-repack(1)")
  add_man_page(anysparse_tool tools "anysparse bundle extract" "copy out the code for one GPU"
    "anysparse-bundle(1)")
  add_man_page(anysparse_tool tools "anysparse bundle repack" "write a bundle in another format"
    "anysparse-bundle(1)")
endif()

if(DOXYGEN_FOUND)
  set(DOXYGEN_PROJECT_NAME anySPARSE)
  set(DOXYGEN_HTML_OUTPUT reference)
  set(DOXYGEN_OPTIMIZE_OUTPUT_FOR_C YES)
  set(DOXYGEN_TYPEDEF_HIDES_STRUCT YES)
  set(DOXYGEN_JAVADOC_AUTOBRIEF YES)
  set(DOXYGEN_DISTRIBUTE_GROUP_DOC YES)  # the s, d, c and z forms share one comment
  set(DOXYGEN_ALWAYS_DETAILED_SEC YES)
  set(DOXYGEN_SORT_MEMBER_DOCS NO)
  set(DOXYGEN_SHOW_INCLUDE_FILES NO)
  set(DOXYGEN_MACRO_EXPANSION YES)
  set(DOXYGEN_EXPAND_ONLY_PREDEF YES)
  set(DOXYGEN_PREDEFINED ROCSPARSE_EXPORT= __extension__=)
  set(DOXYGEN_STRIP_FROM_PATH ${PROJECT_BINARY_DIR}/include ${PROJECT_SOURCE_DIR})
  set(DOXYGEN_VERBATIM_HEADERS NO)
  set(DOXYGEN_HAVE_DOT NO)
  set(DOXYGEN_QUIET YES)
  set(DOXYGEN_WARN_IF_UNDOCUMENTED NO)
  set(DOXYGEN_WARN_IF_INCOMPLETE_DOC NO)  # a comment lists only the parameters that need words
  file(GLOB_RECURSE public_headers ${PROJECT_BINARY_DIR}/include/*.h)
  set(DOXYGEN_USE_MDFILE_AS_MAINPAGE ${PROJECT_SOURCE_DIR}/docs/api.md)
  doxygen_add_docs(reference ${DOXYGEN_USE_MDFILE_AS_MAINPAGE} ${public_headers} ALL USE_STAMP_FILE
    COMMENT "Writing the API reference")
  install(DIRECTORY ${PROJECT_BINARY_DIR}/reference TYPE DOC COMPONENT development)
endif()

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT development)
install(DIRECTORY docs TYPE DOC COMPONENT development)
