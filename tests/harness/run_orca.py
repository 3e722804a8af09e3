"""Run the system's Orca, with these arguments, where it cannot reach a braille display.

Every Orca reaches one through the module brlapi, which is replaced here before Orca's first line
runs. The replacement is a display of 40 cells that appends its lines to $HANOI_BRAILLE_FILE.
"""

import itertools
import os
import runpy
import shutil
import sys
import types


class Connection:
    displaySize = (40, 1)

    def __init__(self, *_):
        self.fileDescriptor, self._never_written = os.pipe()  # No key is ever pressed.

    def write(self, cells):
        with open(os.environ["HANOI_BRAILLE_FILE"], "a", encoding="utf-8") as file:
            print(cells.text, file=file)

    def __getattr__(self, _):
        return lambda *_, **__: None


class Brlapi(types.ModuleType):
    Connection = Connection
    WriteStruct = types.SimpleNamespace
    ConnectionError = OperationError = type("Error", (Exception,), {})
    _numbers = itertools.count(1)

    def __getattr__(self, name):
        if not name.startswith(("KEY_", "PARAM_", "rangeType_")):
            raise AttributeError(name)
        setattr(self, name, next(self._numbers))
        return getattr(self, name)


sys.modules["brlapi"] = Brlapi("brlapi")
del sys.path[0]  # The harness's modules are not for Orca.
runpy.run_path(shutil.which("orca"), run_name="__main__")
