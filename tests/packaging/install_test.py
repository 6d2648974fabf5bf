"""An installed copy works by itself, under any prefix."""

import os
import tempfile
import unittest
from pathlib import Path

from support import BUILD, SOURCE, output_of


class Install(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.prefix = Path(folder.name)
        # Naming the component keeps the manifest of a real installation from being overwritten.
        options = ["--prefix", self.prefix, "--component", "Unspecified"]
        output_of(os.environ["CMAKE"], "--install", BUILD, *options)

    def test_installed_programs_find_the_library(self) -> None:
        self.assertIn("Verified", output_of(self.prefix / "bin/anysparse-sample-spmv"))

    def test_a_c_program_builds_against_it(self) -> None:
        program, lib = self.prefix / "spmv", self.prefix / os.environ["LIBDIR"]
        flags = [f"-I{self.prefix}/include", f"-L{lib}", f"-Wl,-rpath,{lib}", "-lrocsparse"]
        source = SOURCE / "clients/samples/spmv.c"
        output_of(os.environ["CC"], "-std=c99", "-pedantic-errors", source, "-o", program, *flags)
        self.assertIn("Verified", output_of(program))


if __name__ == "__main__":
    unittest.main()
