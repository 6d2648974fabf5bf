"""A distribution's settings reach the commands of the build."""

import os
import tempfile
import unittest

from support import CMAKE, SOURCE, output_of


class DistributionBuild(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        build = cls.enterClassContext(tempfile.TemporaryDirectory())
        flags = {"CFLAGS": "-O2 -DTHEIRS", "CXXFLAGS": "-O2 -DTHEIRS", "LDFLAGS": "-Wl,-z,now"}
        settings = ["-DCMAKE_BUILD_TYPE=None", "-DBUILD_CLIENTS=ON", "-DAMDGPU_TARGETS=sm_80"]
        settings += ["-DCMAKE_INSTALL_PREFIX=/usr", "-DCMAKE_SKIP_INSTALL_RPATH=ON"]
        output_of(CMAKE, "-GNinja", "-S", SOURCE, "-B", build, *settings, env=os.environ | flags)
        cls.commands = output_of("ninja", "-C", build, "-t", "commands").splitlines()

    def commands_with(self, *parts: str) -> list[str]:
        found = [line for line in self.commands if all(part in line for part in parts)]
        self.assertNotEqual(found, [])
        return found

    def test_host_code_has_their_flags_and_no_other_level(self) -> None:
        for command in self.commands_with(".o -c "):
            self.assertIn("-DTHEIRS", command)
            self.assertEqual(
                [word for word in command.split() if word[:2] == "-O"], ["-O2"], command
            )

    def test_links_have_their_flags(self) -> None:
        for command in self.commands_with(" -o bin/") + self.commands_with(" -shared "):
            self.assertIn("-Wl,-z,now", command)

    def test_gpu_code_is_for_their_targets_and_has_no_host_flags(self) -> None:
        for command in self.commands_with("--offload-arch="):
            self.assertIn("--offload-arch=sm_80 ", command)
            self.assertNotIn("-DTHEIRS", command)


if __name__ == "__main__":
    unittest.main()
