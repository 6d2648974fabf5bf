"""What librocsparse.so needs and exports."""

import os
import re
import unittest

from support import output_of, prototypes

LIBRARY = os.environ["LIBRARY"]


def dynamic_entries(tag: str) -> list[str]:
    return re.findall(rf"\({tag}\).*\[(.+)\]", output_of(os.environ["READELF"], "-d", LIBRARY))


def exported() -> set[str]:
    listing = output_of(os.environ["NM"], "--dynamic", "--defined-only", LIBRARY)
    return {line.split()[-1] for line in listing.splitlines()}


class SharedLibrary(unittest.TestCase):
    def test_soname_is_rocsparses(self) -> None:
        self.assertEqual(dynamic_entries("SONAME"), ["librocsparse.so.1"])

    def test_needs_no_gpu_library(self) -> None:
        needed = dynamic_entries("NEEDED")
        self.assertIn("libc.so.6", needed)
        for library in needed:
            self.assertNotRegex(library, "hip|comgr|hsa|^libamd|^libroc|^libcu|^libnv")

    def test_exports_only_its_own_prefixes(self) -> None:
        foreign = [s for s in exported() if not s.startswith(("rocsparse_", "anysparse_"))]
        self.assertEqual(foreign, [])

    def test_exports_exactly_what_the_headers_declare(self) -> None:
        self.assertIn("rocsparse_create_handle", exported())
        self.assertEqual(exported(), set(prototypes()))


if __name__ == "__main__":
    unittest.main()
