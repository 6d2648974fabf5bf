"""What the packaging tests share. ctest describes the build in environment variables."""

import os
import re
import subprocess
from pathlib import Path

from generate_exports import DECLARATION

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["BUILD"])
CMAKE = os.environ["CMAKE"]
CONSUMER = SOURCE / "tests/packaging/consumer"
INCLUDE = BUILD / "include"
HEADERS = sorted(INCLUDE.rglob("*.h"))


def output_of(*command: str | Path, **options) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    if result.returncode:
        raise AssertionError(f"{command} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def header_code() -> str:
    """Every header, without comments and directives, and with single spaces."""
    text = "".join(header.read_text() for header in HEADERS)
    return " ".join(re.sub(r"(//|#).*", "", text).split())


def prototypes() -> dict[str, tuple[str, str]]:
    """The return type and the parameter list of each declared function."""
    return {
        name: (result, parameters.strip())
        for result, name, parameters in DECLARATION.findall(header_code())
    }
