"""Each layer includes only what docs/architecture.md allows it."""

import re
import unittest

from harness import ROOT

# What each layer stands on directly. It may also include whatever those may.
BELOW = {
    "base": [],
    "text": ["base"],
    "picture": ["text"],
    "format": ["text"],
    "source": ["text"],
    "draft": ["format", "source"],
    "statement": ["draft"],
    "run": ["source"],
    "problem": ["statement", "run", "picture"],
    "builtin": ["problem"],
    "engine": ["problem"],
    "trace": ["run"],
    "diagnose": ["engine", "trace"],
    "classroom": ["diagnose"],
    "report": ["classroom"],
    "export": ["problem"],
    "window": ["report", "builtin"],
    "cli": ["window", "export"],
    "manual": ["cli"],
}


def reach(layer):
    return {layer}.union(*map(reach, BELOW[layer]))


def allowed(path):
    layer, folder, *_ = path.relative_to(ROOT).parts[1:]
    if layer == "solvers":
        return f"solvers/kernel/|prunery/{folder}|solvers/{folder}/"
    shared = "|".join(["solvers/kernel/", "prunery/cell"]
                      + [f"{name}/" for name in reach(layer) - {"builtin"}])
    if "builtin" not in reach(layer) and layer not in ("report", "export"):
        return shared
    if layer != "builtin" or folder == "common":
        return f"{shared}|builtin/common/|builtin/registry"
    if folder.startswith("registry"):
        return f"{shared}|builtin/"
    own = f"{shared}|builtin/common/|prunery/{folder}|builtin/{folder}/"
    # What checks an answer shares no code with what finds it.
    is_check = path.stem in ("naive", "check") or "certificate" in str(path.relative_to(ROOT))
    return own if is_check else f"{own}|solvers/{folder}/"


class Layers(unittest.TestCase):
    def test_includes(self):
        includes = [
            (path, header)
            for top in ("src", "apps")
            for path in (ROOT / top).rglob("*.?pp") if "assets" not in path.parts
            for header in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE)
        ]
        self.assertGreater(len(includes), 100)
        strays = [(path, name) for path, name in includes if not re.match(allowed(path), name)]
        self.assertEqual(strays, [])


if __name__ == "__main__":
    unittest.main()
