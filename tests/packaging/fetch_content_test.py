"""Another project fetches the library with git, builds it static, and installs it."""

import shutil
import tempfile
import unittest
from pathlib import Path

from installation import Installation, UsesInstallation
from support import CMAKE, CONSUMER, SOURCE, output_of


def make_repository(folder: Path) -> None:
    """The library's sources as they are now, committed or not."""
    for name in ("cmake", "library"):
        shutil.copytree(SOURCE / name, folder / name)
    shutil.copy(SOURCE / "CMakeLists.txt", folder)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    output_of(*git, "init", "--initial-branch=main")
    output_of(*git, "add", ".")
    output_of(*git, "commit", "--no-gpg-sign", "--message=Sources")


class FetchContent(UsesInstallation, unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        make_repository(folder / "repository")
        cls.build = folder / "build"
        # With no build type, nothing is optimised, which makes this build short.
        settings = [f"-DREPOSITORY=file://{folder}/repository", "-DGPU_TARGETS=none"]
        settings += [
            "-DBUILD_SHARED_LIBS=OFF",
            "-DCMAKE_CXX_FLAGS=-Wformat -Werror=format-security",
        ]
        output_of(CMAKE, "-G", "Ninja", "-S", CONSUMER, "-B", cls.build, *settings)
        output_of(CMAKE, "--build", cls.build)
        cls.installed = cls.enterClassContext(Installation(cls.build))

    def test_the_enclosing_project_links_it(self) -> None:
        self.assertIn("Verified", output_of(self.build / "spmv"))

    def test_the_enclosing_project_keeps_its_build_type(self) -> None:
        self.assertIn("CMAKE_BUILD_TYPE:STRING=\n", (self.build / "CMakeCache.txt").read_text())

    def test_the_library_is_static(self) -> None:
        libraries = [file.name for file in self.installed.prefix.rglob("librocsparse*")]
        self.assertEqual(libraries, ["librocsparse.a"])


if __name__ == "__main__":
    unittest.main()
