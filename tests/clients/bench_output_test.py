"""rocsparse-bench's JSON and progress line. Usage: bench_output_test.py PROGRAM"""

import json
import os
import pty
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any

BENCH = sys.argv.pop()
MATRIX = "%%MatrixMarket matrix coordinate real general\n2 3 2\n1 3 1\n2 1 3\n"


def read_until(terminal: int, wanted: bytes) -> bytes:
    text = b""
    while wanted not in text:
        text += os.read(terminal, 1)
    return text


def measure(*flags: str) -> Any:
    return json.loads(subprocess.check_output([BENCH, *flags, "--json", "-"]))


def count_per_call(result: Any, rate: str) -> int:
    return round(float(result[rate] * result["microseconds"]) * 1e3)


class Output(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_json_file_keeps_names_as_text(self) -> None:
        matrix = self.folder / os.fsdecode(b'a "b"\\\n\xff.mtx')
        matrix.write_text(MATRIX)
        output = self.folder / "out.json"
        flags = ["-f", "csrmv", "-r", "d", "--mtx", str(matrix), "--json", str(output)]
        self.assertIn(b"GB/s", subprocess.check_output([BENCH, *flags]))
        result = json.loads(output.read_text())
        name = str(self.folder / 'a "b"\\\n\ufffd.mtx')
        self.assertEqual(result["matrix"], {"name": name, "rows": 2, "columns": 3, "entries": 2})
        self.assertEqual((result["routine"], result["precision"]), ("csrmv", "f64_r"))
        self.assertIs(result["verified"], True)

    def test_json_alone_on_standard_output(self) -> None:
        command = [BENCH, "-z", "10", "-i", "3", "--json", "-"]
        result = json.loads(subprocess.check_output(command))
        self.assertEqual((result["command"], result["calls"], result["matrix"]), (command, 3, None))
        self.assertEqual(count_per_call(result, "gflop_per_second"), 20)

    def test_mirror_images_count_as_work(self) -> None:
        for routine in ("csrmv", "csrmm"):
            result = measure("-f", routine, "-m", "3", "-n", "3", "-k", "1", "--matrix_type", "1")
            self.assertEqual(count_per_call(result, "gflop_per_second"), 2 * (9 + 6))

    def test_values_that_stay_are_no_traffic(self) -> None:
        result = measure("-f", "gebsr2gebsc", "-m", "3", "-n", "3", "--action", "0")
        self.assertEqual(count_per_call(result, "gb_per_second"), 2 * (4 + 9) * 4)
        self.assertEqual(measure("-f", "rot", "--alpha", "1", "--beta", "0")["gb_per_second"], 0)

    def test_a_solve_needs_no_number_of_columns(self) -> None:
        for routine, columns in (("csrsv", 300), ("csrilu0", 300), ("csrmv", 128)):
            self.assertEqual(measure("-f", routine, "-m", "300")["matrix"]["columns"], columns)

    def start_on_a_pipe(self, stderr: int, *flags: str) -> tuple["subprocess.Popen[bytes]", Path]:
        """The run lasts until the matrix is written."""
        pipe = self.folder / "pipe.mtx"
        os.mkfifo(pipe)
        command = [BENCH, "-f", "csrmv", "--mtx", str(pipe), *flags]
        bench = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr))
        self.addCleanup(bench.kill)
        return bench, pipe

    def test_a_terminal_shows_progress(self) -> None:
        terminal, device = pty.openpty()
        self.addCleanup(os.close, terminal)
        _, pipe = self.start_on_a_pipe(device, "-i", "2000000000")
        os.close(device)
        self.assertRegex(read_until(terminal, b"matrix"), rb"\rcsrmv, \d+ s: loading the matrix")
        pipe.write_text(MATRIX)
        self.assertRegex(read_until(terminal, b" of 2000000000"), rb"timing, call \d+ of")

    def test_a_log_shows_none(self) -> None:
        bench, pipe = self.start_on_a_pipe(subprocess.PIPE)
        with pipe.open("w") as matrix:
            time.sleep(1.2)
            matrix.write(MATRIX)
        table, errors = bench.communicate()
        self.assertIn(b"yes", table)
        self.assertEqual(errors, b"")


if __name__ == "__main__":
    unittest.main()
