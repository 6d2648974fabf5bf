"""An installed copy works by itself, after its prefix has moved."""

import unittest

from installation import Installation, UsesInstallation
from support import BUILD, SOURCE, output_of


class Install(UsesInstallation, unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.installed = cls.enterClassContext(Installation(BUILD))

    def test_installed_programs_find_the_library(self) -> None:
        programs = self.installed.prefix / "bin"
        self.assertIn("Verified", output_of(programs / "anysparse-sample-spmv"))
        report = output_of(programs / "rocsparse-test", "--gtest_filter=quick/axpyi.*")
        self.assertIn("PASSED", report)

    def test_no_file_names_the_folders_of_the_build(self) -> None:
        for folder in ("include", "lib*/**/cmake", "lib*/**/pkgconfig"):
            files = [f for f in self.installed.prefix.glob(f"{folder}/**/*") if f.is_file()]
            self.assertNotEqual(files, [])
            for file in files:
                self.assertNotIn(f"{SOURCE}/", file.read_text(), file)
                self.assertNotIn(f"{BUILD}/", file.read_text(), file)


if __name__ == "__main__":
    unittest.main()
