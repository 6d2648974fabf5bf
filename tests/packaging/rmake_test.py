"""The commands that rmake.py runs, recorded by stand-ins for apt, CMake and sudo."""

import sys
import tempfile
import unittest
from pathlib import Path

from support import SOURCE, output_of


class Rmake(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.stand_in("cmake")
        self.stand_in("ctest")

    def stand_in(self, name: str, script: str = 'echo "ran ${0##*/} $*"') -> None:
        program = self.folder / name
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)

    def with_apt(self, missing: str) -> None:
        self.stand_in("apt-get")
        self.stand_in("sudo", '"$@"')
        self.stand_in(
            "dpkg-query", f"case $3 in {missing}) echo not-installed;; *) echo installed; esac"
        )

    def rmake(self, *flags: str) -> str:
        command = [sys.executable, SOURCE / "rmake.py", "--build_dir", self.folder, *flags]
        return output_of(*command, env={"PATH": str(self.folder)})

    def test_installs_only_missing_packages(self) -> None:
        self.with_apt(missing="libmd-dev|libgtest-dev")
        self.assertRegex(self.rmake("-d"), r"ran apt-get install( --\S+)* libmd-dev\n")
        self.assertRegex(
            self.rmake("-dc"), r"ran apt-get install( --\S+)* libmd-dev libgtest-dev\n"
        )
        self.assertNotIn("apt-get", self.rmake())

    def test_leaves_apt_alone_when_nothing_is_missing(self) -> None:
        self.with_apt(missing="clang-22")
        self.assertNotIn("apt-get", self.rmake("-d", "-a", "none"))

    def test_lists_packages_where_there_is_no_apt(self) -> None:
        self.assertRegex(self.rmake("-d"), r"(?s)libzstd-dev.*ran cmake --build")

    def test_flags_reach_cmake(self) -> None:
        output = self.rmake("-gv", "--static", "-a", "gfx90a;nvidia", "--cmake-darg", "NAME=a b")
        configure = next(line for line in output.splitlines() if line.startswith("ran cmake"))
        for setting in ("TYPE=Debug", "SHARED_LIBS=OFF", "TARGETS=gfx90a;nvidia", "-DNAME=a b"):
            self.assertIn(setting, configure)
        self.assertIn(f"ran cmake --build {self.folder}/debug --target all --verbose", output)

    def test_demo_builds_and_runs_the_sample_alone(self) -> None:
        self.stand_in("release/bin/anysparse-sample-spmv")
        self.assertRegex(
            self.rmake("--demo"), r"(?s)--target anysparse-sample-spmv\n.*ran anysparse"
        )

    def test_only_a_demo_on_its_own_has_the_demos_targets(self) -> None:
        self.stand_in("release/bin/anysparse-sample-spmv")
        self.assertIn("-DGPU_TARGETS=demo", self.rmake("--demo"))
        self.assertIn("-DGPU_TARGETS=all", self.rmake("--demo", "-a", "all"))
        self.assertIn("-UGPU_TARGETS", self.rmake("--demo", "-c"))

    def test_makes_the_packages_whose_tools_are_installed(self) -> None:
        self.stand_in("cpack")
        self.stand_in("dpkg-shlibdeps")
        output = self.rmake("--package")
        self.assertRegex(
            output, r"(?s)CLIENTS=ON.*=DEB\n.*target package\n.*=TGZ\n.*target package"
        )
        self.assertIn("no RPM package is made, since rpmbuild is not installed", output)
        self.assertRaisesRegex(AssertionError, "leave out", self.rmake, "--package", "--static")

    def test_a_failing_test_fails_the_run(self) -> None:
        self.assertRegex(self.rmake("--test"), r"(?s)BUILD_TESTING=ON.*ran ctest")
        self.stand_in("ctest", "exit 8")
        self.assertRaisesRegex(AssertionError, "failed with status 8", self.rmake, "--test")


if __name__ == "__main__":
    unittest.main()
