# From kernel source to the library: compile each family for each target, pack the objects into one
# compressed bundle for each vendor, and embed the bundles.

include(GpuTargets)

set(ANYSPARSE_SOURCE_ROOT ${PROJECT_SOURCE_DIR}/library/src)
set(ANYSPARSE_KERNEL_DIR ${PROJECT_BINARY_DIR}/kernels)

# compile_for_gpu(OUTPUT SOURCE FLAGS flag... [DEPENDS file...])
function(compile_for_gpu output source)
  cmake_parse_arguments(arg "" "" "FLAGS;DEPENDS" ${ARGN})
  cmake_path(GET output FILENAME name)
  # The driver ignores -MD when it compiles HIP for the device alone.
  string(REPLACE " " "\\ " rule_target ${output})
  set(depfile -Xclang -dependency-file -Xclang ${output}.d -Xclang -MT -Xclang ${rule_target}
    -Xclang -sys-header-deps)
  # Kernels say where to unroll, and a lambda that is not inlined puts its captures in memory.
  set(optimise -O3 -fno-unroll-loops -mllvm -inline-threshold=100000)
  add_custom_command(OUTPUT ${output}
    COMMAND ${ANYSPARSE_CLANG} -std=c++${CMAKE_CXX_STANDARD} ${optimise} -Wall -Wextra -fuse-cuid=none
      -I${ANYSPARSE_SOURCE_ROOT} ${arg_FLAGS} ${depfile} ${source} -o ${output}
    DEPENDS ${source} ${arg_DEPENDS} DEPFILE ${output}.d COMMENT "Compiling ${name}" VERBATIM)
endfunction()

# pack_bundle(OUTPUT TARGET=FILE...): with no entries the bundle is an empty file.
function(pack_bundle output)
  cmake_path(GET output FILENAME name)
  list(TRANSFORM ARGN REPLACE "^[^=]+=" "" OUTPUT_VARIABLE objects)
  if(ARGN)
    set(command anysparse_pack ${output} ${ARGN})
    list(APPEND objects anysparse_pack)
  else()
    set(command ${CMAKE_COMMAND} -E echo_append > ${output})
  endif()
  add_custom_command(OUTPUT ${output} COMMAND ${command} DEPENDS ${objects}
    COMMENT "Packing ${name}" VERBATIM)
endfunction()

# Sets `flags`, a `suffix` for file names, and the path of the `precompiled` HIP headers.
function(amd_settings target)
  # Version 4 loads on every HIP from 5 on; generic targets exist only in version 6.
  set(version 4)
  if(target MATCHES "generic")
    set(version 6)
  endif()
  set(includes ${ANYSPARSE_HIP_INCLUDE} ${ANYSPARSE_ROCPRIM_INCLUDE})
  list(REMOVE_ITEM includes ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  list(TRANSFORM includes PREPEND -isystem)
  set(flags -x hip --offload-device-only --no-gpu-bundle-output -nogpulib --offload-arch=${target}
    -mcode-object-version=${version} ${includes})
  # Hardware float atomics can be lost on managed and pinned memory. From version 21 on,
  # clang has flags to say that there may be some.
  if(ANYSPARSE_CLANG_VERSION VERSION_GREATER_EQUAL 21)
    list(APPEND flags -fatomic-fine-grained-memory -fatomic-remote-memory)
  endif()
  string(REPLACE ":" "_" suffix ${target})
  set(precompiled ${ANYSPARSE_KERNEL_DIR}/rocprim.${suffix}.pch)
  return(PROPAGATE flags suffix precompiled)
endfunction()

# Parsing HIP and rocPRIM takes as long as compiling a whole family, so it is done once a target.
function(precompile_amd_headers)
  foreach(target IN LISTS ANYSPARSE_AMD_TARGETS)
    amd_settings(${target})
    compile_for_gpu(${precompiled} ${ANYSPARSE_SOURCE_ROOT}/device/amd_rocprim.hpp
      FLAGS ${flags} -S -emit-llvm -Xclang -emit-pch -Xclang -fpch-instantiate-templates
        -Wno-pragma-once-outside-header)
  endforeach()
endfunction()

function(add_amd_bundle stem source)
  set(entries "")
  foreach(target IN LISTS ANYSPARSE_AMD_TARGETS)
    amd_settings(${target})
    compile_for_gpu(${stem}.${suffix}.hsaco ${source}
      FLAGS ${flags} -Xclang -include-pch -Xclang ${precompiled} DEPENDS ${precompiled})
    list(APPEND entries ${target}=${stem}.${suffix}.hsaco)
  endforeach()
  pack_bundle(${stem}.amd.bundle ${entries})
endfunction()

function(add_nvidia_bundle stem source)
  set(entries "")
  foreach(target IN LISTS ANYSPARSE_PTX_TARGET ANYSPARSE_CUBIN_TARGETS)
    set(object ${stem}.${target}.ptx)
    set(version "")
    if(target MATCHES "^sm_..$")  # later targets need a later version, which clang picks
      set(version --cuda-feature=+ptx80)
    endif()
    # Finding a toolkit would raise the PTX version, and with it the oldest driver that works.
    compile_for_gpu(${object} ${source} FLAGS -x cuda --cuda-device-only -S -nocudainc -nocudalib
      --cuda-path=${ANYSPARSE_KERNEL_DIR} ${version} --offload-arch=${target})
    if(NOT target STREQUAL ANYSPARSE_PTX_TARGET)
      set(ptx ${object})
      set(object ${stem}.${target}.cubin)
      cmake_path(GET object FILENAME name)
      add_custom_command(OUTPUT ${object} COMMAND ${ANYSPARSE_PTXAS} -arch ${target} ${ptx} -o ${object}
        DEPENDS ${ptx} COMMENT "Assembling ${name}" VERBATIM)
    endif()
    list(APPEND entries ${target}=${object})
  endforeach()
  pack_bundle(${stem}.nvidia.bundle ${entries})
endfunction()

# kernel_family_source(OUT NAME KIND BODY): a source file that compiles BODY for family NAME.
function(kernel_family_source out name kind body)
  set(source ${ANYSPARSE_KERNEL_DIR}/${name}.${kind}.cpp)
  file(CONFIGURE OUTPUT ${source} @ONLY CONTENT "#include \"@name@.hpp\"\n#include \"@body@\"\n")
  set(${out} ${source} PARENT_SCOPE)
endfunction()

# add_kernel_family(NAME HEADER LIST): builds the kernels of the type list LIST, which HEADER
# declares, for every backend.
function(add_kernel_family name header list)
  file(RELATIVE_PATH header ${ANYSPARSE_SOURCE_ROOT} ${CMAKE_CURRENT_SOURCE_DIR}/${header})
  set(stem ${ANYSPARSE_KERNEL_DIR}/${name})
  file(CONFIGURE OUTPUT ${stem}.hpp @ONLY CONTENT [[
#define KERNEL_FAMILY @name@
#define KERNEL_HEADER "@header@"
#define KERNEL_LIST @list@
]])
  kernel_family_source(gpu_source ${name} gpu ${ANYSPARSE_SOURCE_ROOT}/device/entry.inc)
  add_amd_bundle(${stem} ${gpu_source})
  add_nvidia_bundle(${stem} ${gpu_source})
  set_property(GLOBAL APPEND PROPERTY ANYSPARSE_KERNEL_FAMILIES ${name})
endfunction()

# add_kernel_library(TARGET): the CPU build, the bundles and the table of all families so far.
function(add_kernel_library target)
  precompile_amd_headers()
  get_property(families GLOBAL PROPERTY ANYSPARSE_KERNEL_FAMILIES)
  foreach(name IN LISTS families)
    kernel_family_source(source ${name} host ${ANYSPARSE_SOURCE_ROOT}/runtime/family.inc)
    list(APPEND sources ${source})
    list(APPEND bundles ${ANYSPARSE_KERNEL_DIR}/${name}.amd.bundle
      ${ANYSPARSE_KERNEL_DIR}/${name}.nvidia.bundle)
    string(APPEND ANYSPARSE_FAMILY_LIST " X(${name})")
  endforeach()
  set(table ${ANYSPARSE_KERNEL_DIR}/families.cpp)
  configure_file(${ANYSPARSE_SOURCE_ROOT}/runtime/families.cpp.in ${table} @ONLY)
  # Link-time optimisation would lose the symbols that the assembler defines.
  set_source_files_properties(${table} PROPERTIES
    OBJECT_DEPENDS "${bundles}" COMPILE_OPTIONS -fno-lto SKIP_PRECOMPILE_HEADERS ON)
  add_library(${target} OBJECT ${sources} ${table})
  target_include_directories(${target} PRIVATE ${ANYSPARSE_SOURCE_ROOT})
  target_precompile_headers(${target} PRIVATE ${ANYSPARSE_SOURCE_ROOT}/runtime/kernel.hpp)
endfunction()
