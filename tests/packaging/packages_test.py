"""What `./rmake.py --package` has made. ctest runs this only in a build that is set to package."""

import tempfile
import unittest
from pathlib import Path

from support import BUILD, output_of

# The Debian name and the RPM name of each package, and files that it must hold.
CONTENTS = {
    ("anysparse", "anysparse"): ["/librocsparse.so.1"],
    ("anysparse-dev", "anysparse-devel"): [
        "/librocsparse.so",
        "/usr/include/rocsparse/rocsparse.h",
        "/pkgconfig/rocsparse.pc",
        "/cmake/rocsparse/rocsparse-config.cmake",
        "/usr/share/doc/anysparse/reference/index.html",
    ],
    ("anysparse-tools", "anysparse-tools"): ["/usr/bin/anysparse", "/man1/rocsparse-bench.1.gz"],
    ("anysparse-tests", "anysparse-tests"): ["/usr/bin/rocsparse-test", "/rocsparse-test.1.gz"],
}


def only(pattern: str) -> Path:
    (file,) = (BUILD / "packages").glob(pattern)
    return file


def deb(name: str) -> Path:
    return only(f"{name}_*.deb")


def rpm(name: str, query: str) -> str:
    return output_of("rpm", "--query", query, "--package", only(f"{name}-[0-9]*.rpm"))


class Packages(unittest.TestCase):
    def test_each_file_is_in_its_package(self) -> None:
        for (deb_name, rpm_name), files in CONTENTS.items():
            for listing in (output_of("dpkg-deb", "-c", deb(deb_name)), rpm(rpm_name, "--list")):
                for file in files:
                    self.assertRegex(listing, rf"{file}\s")

    def test_they_stand_in_for_rocsparse(self) -> None:
        for name, field, other in (
            ("anysparse", "Provides", "librocsparse1"),
            ("anysparse", "Conflicts", "librocsparse1"),
            ("anysparse-dev", "Conflicts", "librocsparse-dev"),
        ):
            self.assertIn(other, output_of("dpkg-deb", "--field", deb(name), field))
            self.assertIn(other, rpm(name.replace("-dev", "-devel"), f"--{field.lower()}"))

    def test_none_depends_on_a_gpu_runtime(self) -> None:
        for deb_name, rpm_name in CONTENTS:
            depends = output_of("dpkg-deb", "--field", deb(deb_name), "Depends")
            self.assertRegex(depends, "libc6|anysparse")
            self.assertNotRegex(depends + rpm(rpm_name, "--requires"), "hip|comgr|hsa|libcu")

    def test_lintian_finds_no_error(self) -> None:
        output_of("lintian", "--fail-on=error", *(deb(name) for name, _ in CONTENTS))

    def test_the_tarball_runs_where_it_is_unpacked(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            output_of("tar", "-xf", only("*.tar.gz"), "-C", folder)
            (prefix,) = Path(folder).iterdir()
            self.assertIn("Verified", output_of(prefix / "bin/anysparse-sample-spmv"))


if __name__ == "__main__":
    unittest.main()
