"""Installs a build, moves it, and links programs to it as a user would."""

import os
import shlex
import tempfile
from pathlib import Path
from typing import Self

from support import CMAKE, CONSUMER, SOURCE, output_of


class Installation:
    """A temporary installation, staged with DESTDIR and then moved to `prefix`."""

    def __init__(self, build: Path) -> None:
        self.build = build

    def __enter__(self) -> Self:
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        staging = os.environ | {"DESTDIR": str(self.folder)}
        # Naming components keeps the manifest of a real installation from being overwritten.
        for component in ("runtime", "development", "tools", "tests"):
            options = ["--prefix", "/first", "--component", component]
            output_of(CMAKE, "--install", self.build, *options, env=staging)
        self.prefix = (self.folder / "first").rename(self.folder / "moved here")
        return self

    def __exit__(self, *_: object) -> None:
        self.temporary.cleanup()

    def build_and_run(self, source: Path) -> str:
        """What a C program prints, once it is built with pkg-config's flags."""
        folder = next(self.prefix.rglob("pkgconfig"))
        paths = {"PKG_CONFIG_PATH": str(folder), "LD_LIBRARY_PATH": str(folder.parent)}
        environment = os.environ | paths
        flags = output_of("pkg-config", "--cflags", "--libs", "rocsparse", env=environment)
        program = self.folder / source.stem
        output_of(os.environ["CC"], "-std=c99", source, "-o", program, *shlex.split(flags))
        return output_of(program, env=environment)


class UsesInstallation:
    """The cases that hold for every installation, shared or static."""

    installed: Installation

    def test_find_package(self) -> None:
        build = self.installed.folder / "consumer"
        prefix = f"-DCMAKE_PREFIX_PATH={self.installed.prefix}"
        output_of(CMAKE, "-G", "Ninja", "-S", CONSUMER, "-B", build, prefix)
        output_of(CMAKE, "--build", build)
        self.assertIn("Verified", output_of(build / "spmv"))

    def test_pkg_config(self) -> None:
        self.assertIn("Verified", self.installed.build_and_run(SOURCE / "clients/samples/spmv.c"))
