"""An installed copy works by itself, after its prefix has moved."""

import gzip
import os
import re
import unittest
from pathlib import Path

from installation import Installation, UsesInstallation
from support import BUILD, CMAKE, SOURCE, output_of, prototypes

# Each tool, and a word that its help must name.
TOOLS = {"anysparse": "doctor", "rocsparse-bench": "mtx", "rocsparse-test": "matrices"}


def names_the_build(file: Path) -> bool:
    return any(bytes(folder) + b"/" in file.read_bytes() for folder in (SOURCE, BUILD))


class Install(UsesInstallation, unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.installed = cls.enterClassContext(Installation(BUILD))

    def test_installed_programs_find_the_library(self) -> None:
        programs = self.installed.prefix / "bin"
        self.assertIn("Verified", output_of(programs / "anysparse-sample-spmv"))
        report = output_of(programs / "rocsparse-test", "--gtest_filter=quick/axpyi.*")
        self.assertIn("PASSED", report)

    def test_installed_samples_build(self) -> None:
        prefix, build = self.installed.prefix, self.installed.folder / "samples"
        folders = ["-S", prefix / "share/anysparse/samples", "-B", build]
        output_of(CMAKE, "-G", "Ninja", *folders, f"-DCMAKE_PREFIX_PATH={prefix}")
        output_of(CMAKE, "--build", build)
        self.assertIn("Solved", output_of(build / "anysparse-sample-cg"))

    def test_tools_have_help_and_a_version(self) -> None:
        for tool, word in TOOLS.items():
            program = self.installed.prefix / "bin" / tool
            self.assertIn(word, output_of(program, "--help"))
            self.assertRegex(output_of(program, "--version"), rf"^{tool} .*\d+\.\d+\.\d+\n$")

    @unittest.skipUnless(os.environ["HELP2MAN"] == "1", "needs help2man")
    def test_tools_have_man_pages(self) -> None:
        for tool, word in TOOLS.items():
            page = self.installed.prefix / f"share/man/man1/{tool}.1.gz"
            self.assertIn(word, gzip.decompress(page.read_bytes()).decode())

    @unittest.skipUnless(os.environ["DOXYGEN"] == "1", "needs Doxygen")
    def test_the_reference_describes_every_function(self) -> None:
        pages = (self.installed.prefix / "share/doc/anysparse/reference").glob("*_8h.html")
        text = "".join(page.read_text() for page in pages)
        described = re.findall(r'<h2 class="memtitle">.*</span>(\w+)\(\)</h2>', text)
        self.assertEqual(set(prototypes()) - set(described), set())

    def test_the_first_program_of_the_manual(self) -> None:
        page = (SOURCE / "docs/getting-started.md").read_text()
        source = self.installed.folder / "first.c"
        source.write_text(re.findall(r"(?s)```c\n(.*?)```", page)[0])
        self.assertEqual(self.installed.build_and_run(source), "7 6 19\n")

    def test_splitting_off_the_symbols_leaves_the_bundles(self) -> None:
        library, tool = BUILD / "lib/librocsparse.so.1", BUILD / "bin/anysparse"
        symbols = self.installed.folder / "symbols"
        stripped = self.installed.folder / library.name
        objcopy = os.environ["OBJCOPY"]
        output_of(objcopy, "--only-keep-debug", library, symbols)
        output_of(objcopy, "--strip-all", f"--add-gnu-debuglink={symbols}", library, stripped)
        self.assertLess(stripped.stat().st_size, library.stat().st_size)
        bundles = []
        for file in (library, stripped):
            output_of(objcopy, "-Obinary", "-j.anysparse_fatbin", file, symbols)
            bundles.append(symbols.read_bytes())
        self.assertTrue(bundles[0] == bundles[1])
        if bundles[0]:
            self.assertIn("ok: ", output_of(tool, "bundle", "check", stripped))

    def test_no_gpu_code_names_the_folders_of_the_build(self) -> None:
        for file in (BUILD / "kernels").iterdir():
            if file.suffix in (".hsaco", ".ptx", ".cubin"):
                self.assertFalse(names_the_build(file), file)

    def test_no_file_names_the_folders_of_the_build(self) -> None:
        for folder in ("include", "share/doc/*/reference", "lib*/**/cmake", "lib*/**/pkgconfig"):
            files = [f for f in self.installed.prefix.glob(f"{folder}/**/*") if f.is_file()]
            self.assertNotEqual(files, [])
            for file in files:
                self.assertFalse(names_the_build(file), file)


if __name__ == "__main__":
    unittest.main()
