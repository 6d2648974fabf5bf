#!/usr/bin/env python3
"""Builds, tests, installs and packages anySPARSE. A thin driver: plain CMake does the same."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
DEMO = "anysparse-sample-spmv"

# Debian's package names, by what needs them. The CUDA toolkit is optional, so it is not here.
PACKAGES = {
    "library": "cmake ninja-build g++ pkg-config python3 libzstd-dev zlib1g-dev libmd-dev",
    "GPU code": "clang-22 lld-22 clang-tools-22 libamdhip64-dev librocprim-dev",
    "clients": "libgtest-dev libcli11-dev nlohmann-json3-dev",
    "tests": "binutils llvm-22 libboost-context-dev libamd-comgr-dev libeigen3-dev git",
    "manuals": "help2man doxygen",
    "packages": "dpkg-dev file rpm",
    "tests of packages": "lintian",
}

# The program that each kind of package needs. The tarball is last, so that the build is left with
# the folders that were asked for.
PACKAGE_KINDS = {"DEB": "dpkg-shlibdeps", "RPM": "rpmbuild", "TGZ": "cpack"}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)

    def flag(*names: str, help: str) -> None:
        parser.add_argument(*names, action="store_true", help=help)

    flag("-d", "--dependencies", help="install missing packages with apt; without apt, list them")
    flag("-c", "--clients", help="also build the test and benchmark clients, tool and samples")
    parser.add_argument(
        "-a",
        "--architecture",
        metavar="TARGETS",
        help="GPU targets, separated by commas or semicolons: AMD ones such as gfx90a, sm_NN, "
        "nvidia, native, demo, default, all or none",
    )
    flag("-i", "--install", help="install, under /usr/local unless CMAKE_INSTALL_PREFIX is set")
    flag("-g", "--debug", help="make a debug build, in DIR/debug")
    flag("-v", "--verbose", help="show the compilers' command lines")
    flag("--static", help="build a static library")
    parser.add_argument(
        "--build_dir",
        metavar="DIR",
        type=Path,
        default=SOURCE / "build",
        help="build in DIR/release (default: build, beside this script)",
    )
    parser.add_argument(
        "--cmake-darg",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="set a CMake variable; may be repeated",
    )
    flag("--demo", help="build the library, show the backend and targets, and verify an SpMV")
    flag("--test", help="build everything and run the tests")
    flag("--package", help="make .deb and .rpm files and a tarball, in DIR/release/packages")
    options = parser.parse_args()
    if options.package and options.static:
        parser.error("--package needs the shared library: leave out --static")
    options.clients |= options.package
    options.demo_alone = options.demo and not (options.clients or options.test or options.install)
    if options.demo_alone and not options.architecture:
        options.architecture = "demo"
    return options


def run(*command: str | Path) -> None:
    print("+", shlex.join(map(str, command)), flush=True)
    if not shutil.which(command[0]):
        sys.exit(f"rmake.py: {command[0]} is not installed (-d installs what the build needs)")
    if status := subprocess.run(command, check=False).returncode:
        sys.exit(f"rmake.py: the last command failed with status {status}")


def run_as_root(*command: str | Path) -> None:
    run(*([] if os.geteuid() == 0 else ["sudo"]), *command)


def needed_packages(options: argparse.Namespace) -> list[str]:
    needed = {
        "library": True,
        "GPU code": options.architecture != "none" or options.test,
        "clients": options.clients or options.demo or options.test,
        "tests": options.test,
        "manuals": options.package or options.test,
        "packages": options.package,
        "tests of packages": options.package and options.test,
    }
    return [name for use, names in PACKAGES.items() if needed[use] for name in names.split()]


def is_installed(package: str) -> bool:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", package]
    return (
        "installed"
        in subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()
    )


def install_packages(packages: list[str]) -> None:
    if not shutil.which("apt-get"):
        print(
            "There is no apt here. The build needs your system's equals of these Debian packages:"
        )
        print(" ", *packages)
    elif missing := [package for package in packages if not is_installed(package)]:
        run_as_root("apt-get", "update")
        run_as_root("apt-get", "install", "--yes", "--no-install-recommends", *missing)


def configure(options: argparse.Namespace, build: Path) -> None:
    # Each is set on every run, so that an earlier run's flags do not linger in the cache.
    switches = {
        "BUILD_SHARED_LIBS": not options.static,
        "BUILD_CLIENTS": options.clients or options.demo,
        "BUILD_TESTING": options.test,
    }
    run(
        *("cmake", "-G", "Ninja", "-S", SOURCE, "-B", build),
        f"-DCMAKE_BUILD_TYPE={'Debug' if options.debug else 'Release'}",
        *(f"-D{name}={'ON' if on else 'OFF'}" for name, on in switches.items()),
        f"-DGPU_TARGETS={options.architecture}" if options.architecture else "-UGPU_TARGETS",
        "-UANYSPARSE_PACKAGE",
        *(f"-D{setting}" for setting in options.cmake_darg),
    )


def compile_targets(options: argparse.Namespace, build: Path) -> None:
    verbose = ["--verbose"] if options.verbose else []
    run("cmake", "--build", build, "--target", DEMO if options.demo_alone else "all", *verbose)


def install(build: Path) -> None:
    cache = (build / "CMakeCache.txt").read_text().splitlines()
    setting = next(line for line in cache if line.startswith("CMAKE_INSTALL_PREFIX:"))
    prefix = Path(setting.split("=", 1)[1])
    destination = Path(os.environ.get("DESTDIR", "") + str(prefix)).resolve()
    nearest = next(folder for folder in (destination, *destination.parents) if folder.exists())
    command: list[str | Path] = ["cmake", "--install", build]
    if os.access(nearest, os.W_OK):
        run(*command)
    else:
        run_as_root("env", f"DESTDIR={os.environ.get('DESTDIR', '')}", *command)
    if destination.is_relative_to("/usr"):  # where the dynamic linker looks through its cache
        run_as_root("/sbin/ldconfig")


def package(build: Path) -> None:
    for kind, program in PACKAGE_KINDS.items():
        if not shutil.which(program):
            print(f"rmake.py: no {kind} package is made, since {program} is not installed")
            continue
        run("cmake", "-S", SOURCE, "-B", build, f"-DANYSPARSE_PACKAGE={kind}")
        run("cmake", "--build", build, "--target", "package")


def main() -> None:
    options = parse_arguments()
    build = options.build_dir.resolve() / ("debug" if options.debug else "release")
    if options.dependencies:
        install_packages(needed_packages(options))
    configure(options, build)
    compile_targets(options, build)
    if options.package:
        package(build)
    if options.test:
        run("ctest", "--test-dir", build, "--parallel", "--output-on-failure", "--no-tests=error")
    if options.demo:
        run(build / "bin" / DEMO)
    if options.install:
        install(build)


if __name__ == "__main__":
    main()
