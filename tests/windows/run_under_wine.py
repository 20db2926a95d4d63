"""Runs the tests named, as `python3 -m unittest` does.

Wine's server kills a program that has ended but takes over half a second to leave, as one may on a
busy machine. Its exit status is then lost, so that test is run once more.
"""

import sys
import unittest

from harness import KILLED

result = unittest.main(module=None, exit=False).result
faults = result.failures + result.errors
if not faults:
    sys.exit(not result.wasSuccessful())
if not all(KILLED in text for _, text in faults):
    sys.exit(1)
names = {getattr(test, "test_case", test).id() for test, _ in faults}
print("Wine lost an exit status. Once more:", *names, file=sys.stderr)
unittest.main(module=None, argv=[sys.argv[0], *names])
