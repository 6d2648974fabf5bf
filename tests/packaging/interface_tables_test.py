"""The headers agree with tables of rocSPARSE's functions and enumerators."""

import csv
import os
import re
import unittest
from pathlib import Path

from support import header_code, prototypes


def table(name: str) -> list[dict[str, str]]:
    with (Path(os.environ["TABLES"]) / name).open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


class InterfaceTables(unittest.TestCase):
    def test_prototypes(self) -> None:
        theirs = {row["name"]: (row["return"], row["parameters"]) for row in table("functions.tsv")}
        ours = {name: rest for name, rest in prototypes().items() if name.startswith("rocsparse_")}
        self.assertIn("rocsparse_create_handle", ours)
        for name, prototype in ours.items():
            with self.subTest(name):
                self.assertEqual(prototype, theirs.get(name))

    def test_every_function_is_declared(self) -> None:
        # The library exports exactly what is declared: see shared_library_test.py.
        required = {row["name"] for row in table("functions.tsv") if row["confirmed"] != "no"}
        self.assertEqual(required - set(prototypes()), set())

    def test_enumerators(self) -> None:
        theirs = {(r["enum"], r["enumerator"], int(r["value"], 0)) for r in table("enums.tsv")}
        enums = re.findall(r"typedef enum \w* ?\{([^}]*)\} (rocsparse_\w+);", header_code())
        ours = {
            (enum, name, int(value, 0))
            for body, enum in enums
            for name, value in re.findall(r"(\w+) = (\w+)", body)
        }
        self.assertEqual(ours, theirs)


if __name__ == "__main__":
    unittest.main()
