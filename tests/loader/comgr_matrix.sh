#!/bin/sh
# Runs the comgr test against conda-forge's builds of comgr. Needs micromamba.
# Usage: tests/loader/comgr_matrix.sh [BUILD_DIRECTORY]
set -eu

build=${1:-build/release}
for version in 6.0.2 6.1.0 6.3.3; do
    prefix=$(realpath "$build")/comgr-$version
    library=$prefix/lib/libamd_comgr.so.2
    [ -e "$library" ] || micromamba create -q -y -p "$prefix" -c conda-forge "rocm-comgr=$version"
    ANYSPARSE_TEST_COMGR=$library "$build/bin/comgr_test" --gtest_brief=1
done
