"""Each layer includes only what docs/architecture.md allows it."""

import re
import unittest

from harness import ROOT

SHARED = "kernel/|core/|prunery/cell"


def allowed(path):
    layer, *inner = path.relative_to(ROOT / "src").parts
    if layer == "kernel":
        return "kernel/"
    if layer in ("cli", "manual"):
        return f"{SHARED}|cli/|{layer}/|render/|judge/|package/|problems/registry"
    if layer != "problems":
        return f"{SHARED}|{layer}/"
    if len(inner) == 1:
        return f"{SHARED}|problems/"
    problem = inner[0]
    if inner[1] == "solver":
        return f"kernel/|prunery/{problem}|problems/{problem}/solver/"
    if path.stem in ("naive", "check", "certificate"):
        return f"{SHARED}|prunery/{problem}|problems/{problem}/(?!solver/)"
    return f"{SHARED}|prunery/{problem}|problems/{problem}/"


class Layers(unittest.TestCase):
    def test_includes(self):
        includes = [
            (path, header)
            for path in (ROOT / "src").rglob("*.?pp")
            for header in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)
        ]
        self.assertGreater(len(includes), 100)
        strays = [(path, name) for path, name in includes if not re.match(allowed(path), name)]
        self.assertEqual(strays, [])


if __name__ == "__main__":
    unittest.main()
