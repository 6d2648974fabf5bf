#!/bin/bash
# Tries the .deb files as their users would, in a new Debian 12 root. It needs root and debootstrap.
# Usage: clean_root.sh PACKAGES_FOLDER [MIRROR]
set -euo pipefail
packages=${1:?usage: clean_root.sh PACKAGES_FOLDER [MIRROR]}
source=$(dirname "$0")/../..
root=$(mktemp --directory)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"
mkdir "$root/trial"
cp "$packages"/*.deb "$root/trial"
(cd "$source" && cp -r --parents tests/packaging/consumer clients/samples/spmv.c "$root/trial")

debootstrap --variant=minbase bookworm "$root" "${@:2}" > /dev/null

inside() {
    echo "+ $*"
    env -u CC -u CXX -u LD_LIBRARY_PATH LC_ALL=C DEBIAN_FRONTEND=noninteractive \
        OMP_WAIT_POLICY=passive chroot "$root" sh -ec "cd /trial; $*"
}
install="apt-get install -qq --no-install-recommends"

# The programs run before any compiler is there to bring in a library that a package forgot.
inside "apt-get update -qq; $install ./*.deb > /dev/null"
inside "anysparse doctor; rocsparse-bench -f csrmv --dimx 100 --dimy 100"
inside "rocsparse-test --gtest_filter='quick/*' --gtest_brief=1"

inside "$install gcc libc6-dev make cmake pkg-config > /dev/null"
# With /bin first in PATH, CMake finds the package through the link /lib.
inside "PATH=/bin cmake -S tests/packaging/consumer -B build; cmake --build build; build/spmv"
inside 'cc clients/samples/spmv.c $(pkg-config --cflags --libs rocsparse) -o spmv; ./spmv'
