# Turns GPU_TARGETS (or AMDGPU_TARGETS) into ANYSPARSE_AMD_TARGETS, ANYSPARSE_CUBIN_TARGETS and
# ANYSPARSE_PTX_TARGET, and finds the tools that they need.

set(GPU_TARGETS "${AMDGPU_TARGETS}" CACHE STRING
  "AMD targets such as gfx90a, sm_NN, nvidia, native, demo, default, all or none; empty for default")

find_program(ANYSPARSE_CLANG
  NAMES clang++-22 clang++-21 clang++-20 clang++-19 amdclang++ clang++
  PATHS /opt/rocm/llvm/bin DOC "The compiler for GPU code: clang 19 or later")
find_program(ANYSPARSE_PTXAS ptxas PATHS /usr/local/cuda/bin /opt/cuda/bin
  DOC "NVIDIA's assembler. Without it the driver compiles PTX at first use")

function(gpus_in_this_machine out)
  set(found "")
  foreach(tool amdgpu-arch nvptx-arch)
    execute_process(COMMAND ${ANYSPARSE_CLANG} -print-prog-name=${tool}
      OUTPUT_VARIABLE program OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
    execute_process(COMMAND "${program}" OUTPUT_VARIABLE listing ERROR_QUIET)
    string(REGEX MATCHALL "gfx[0-9a-f]+|sm_([89][0-9]|[1-9][0-9][0-9])" targets "${listing}")
    list(APPEND found ${targets})
  endforeach()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

block(PROPAGATE ANYSPARSE_AMD_TARGETS ANYSPARSE_CUBIN_TARGETS ANYSPARSE_PTX_TARGET)
  # The demo runs on the same GPUs, without the sixth of the build that the sm_90 cubins take.
  set(demo gfx90a gfx1201 gfx10-3-generic sm_80 native)
  set(default ${demo} nvidia)
  set(all ${default} gfx906 gfx908 gfx942 gfx950 gfx1030 gfx1100 gfx1101 gfx1102 gfx1151 gfx1200
    gfx9-generic gfx9-4-generic gfx10-1-generic gfx11-generic gfx12-generic)

  string(REGEX REPLACE "[ ,]+" ";" targets "${GPU_TARGETS}")
  if(NOT targets)
    set(targets default)
  endif()
  foreach(group demo default all)
    if(group IN_LIST targets)
      list(APPEND targets ${${group}})
    endif()
  endforeach()
  if("native" IN_LIST targets)
    gpus_in_this_machine(native)
    list(APPEND targets ${native})
  endif()
  list(TRANSFORM targets REPLACE "^nvidia$" sm_90)
  list(REMOVE_ITEM targets demo default all native none)
  list(REMOVE_DUPLICATES targets)

  foreach(target IN LISTS targets)
    if(target MATCHES "^gfx[0-9a-z-]+(:[a-z]+[+-])*$")
      list(APPEND ANYSPARSE_AMD_TARGETS ${target})
    elseif(target MATCHES "^sm_([89][0-9]|[1-9][0-9][0-9])$")
      # A bundle has one entry for a target, and sm_80's is the PTX that every later GPU can load.
      set(ANYSPARSE_PTX_TARGET sm_80)
      if(ANYSPARSE_PTXAS AND NOT target STREQUAL "sm_80")
        list(APPEND ANYSPARSE_CUBIN_TARGETS ${target})
      endif()
    else()
      message(FATAL_ERROR "GPU_TARGETS: '${target}' is not an AMD target such as gfx90a, an NVIDIA "
        "target from sm_80 on, or one of nvidia, native, demo, default, all and none")
    endif()
  endforeach()
endblock()

string(JOIN " " ANYSPARSE_HELD_TARGETS
  ${ANYSPARSE_AMD_TARGETS} ${ANYSPARSE_PTX_TARGET} ${ANYSPARSE_CUBIN_TARGETS})
message(STATUS "GPU targets: ${ANYSPARSE_HELD_TARGETS}")

if(ANYSPARSE_HELD_TARGETS)
  execute_process(COMMAND ${ANYSPARSE_CLANG} -dumpversion
    OUTPUT_VARIABLE ANYSPARSE_CLANG_VERSION OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT ANYSPARSE_CLANG_VERSION VERSION_GREATER_EQUAL 19)
    unset(ANYSPARSE_CLANG CACHE)
    message(FATAL_ERROR "GPU code needs clang 19 or later. Install it (./rmake.py -d), "
      "set ANYSPARSE_CLANG, or build for the CPU alone with -DGPU_TARGETS=none")
  endif()
endif()
if(ANYSPARSE_AMD_TARGETS)
  find_path(ANYSPARSE_HIP_INCLUDE hip/hip_runtime.h PATHS /opt/rocm/include REQUIRED)
  find_path(ANYSPARSE_ROCPRIM_INCLUDE rocprim/rocprim.hpp PATHS /opt/rocm/include REQUIRED)
endif()
