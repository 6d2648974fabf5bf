"""Each public header compiles alone, strictly, with no HIP header; and all do in GPU code."""

import os
import unittest

from support import HEADERS, INCLUDE, SOURCE, output_of

STRICT = ["-pedantic-errors", "-Wall", "-Wextra", "-Wundef", "-Werror", "-fsyntax-only"]
EVERYTHING = "#include <rocsparse/anysparse.h>\n#include <rocsparse/rocsparse.h>\n"
STANDARDS = ("c99", "c11", "c17", "c23", "c++11", "c++14", "c++17", "c++20", "c++23", "c++26")
GPU_PROGRAM = SOURCE / "tests/packaging/gpu_program.cu"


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

    def test_every_standard_in_both_compilers(self) -> None:
        for compiler in (os.environ["CC"], os.environ["CLANG"]):
            for standard in STANDARDS:
                flags = ["-xc++" if "+" in standard else "-xc", f"-std={standard}", *STRICT]
                with self.subTest(compiler=compiler, standard=standard):
                    output_of(compiler, *flags, f"-I{INCLUDE}", "-", input=EVERYTHING)

    @unittest.skipUnless(os.environ["HIP_INCLUDE"], "needs HIP's headers")
    def test_hip(self) -> None:
        flags = ["-xhip", "--offload-arch=gfx90a", "-nogpulib", "-fsyntax-only", "-Wall", "-Werror"]
        flags += ["-idirafter", os.environ["HIP_INCLUDE"], f"-I{INCLUDE}"]
        # HIP 5 expects these of the compiler.
        flags += ["-D__AMDGCN_WAVEFRONT_SIZE=64", "-D__llvm_amdgcn_rcp_f16(x)=(1/(x))"]
        output_of(os.environ["CLANG"], *flags, GPU_PROGRAM)

    @unittest.skipUnless(os.environ["NVCC"], "needs the CUDA toolkit")
    def test_nvcc(self) -> None:
        flags = ["--Werror=all-warnings", "--compile", f"-I{INCLUDE}", "-o", os.devnull]
        output_of(os.environ["NVCC"], *flags, GPU_PROGRAM)

    def test_what_hipsparse_declares_for_itself_is_left_undeclared(self) -> None:
        code = output_of(os.environ["CC"], "-E", INCLUDE / "rocsparse/rocsparse.h")
        self.assertIn("rocsparse_create_csr_descr", code)
        self.assertNotIn("SWDEV", code)


if __name__ == "__main__":
    unittest.main()
