"""Each public header compiles alone, strictly, with no HIP header."""

import os
import unittest

from support import HEADERS, INCLUDE, output_of

STRICT = ["-pedantic-errors", "-Wall", "-Wextra", "-Wundef", "-Werror", "-fsyntax-only"]


class Headers(unittest.TestCase):
    def compile_each(self, compiler: str, *flags: str) -> None:
        self.assertIn(INCLUDE / "rocsparse/rocsparse.h", HEADERS)
        for header in HEADERS:
            include = f"#include <{header.relative_to(INCLUDE)}>\n"
            program = f"{include}{include}int main(void) {{ return 0; }}\n"
            with self.subTest(header=header.name):
                output_of(compiler, *flags, *STRICT, f"-I{INCLUDE}", "-", input=program)

    def test_c99(self) -> None:
        self.compile_each(os.environ["CC"], "-xc", "-std=c99", "-Wstrict-prototypes")

    def test_cpp11(self) -> None:
        self.compile_each(os.environ["CXX"], "-xc++", "-std=c++11")

    def test_what_hipsparse_declares_for_itself_is_left_undeclared(self) -> None:
        code = output_of(os.environ["CC"], "-E", INCLUDE / "rocsparse/rocsparse.h")
        self.assertIn("rocsparse_create_csr_descr", code)
        self.assertNotIn("SWDEV", code)


if __name__ == "__main__":
    unittest.main()
