"""Prints the interpreter's real program, and then each path that it reads, one to a line."""

import importlib.util
import os
import site
import sys
import sysconfig

if sys.version_info[:2] < (3, 8):
    sys.exit("the judge needs Python 3.8 or later, and this is " + sys.version.split()[0])
if importlib.util.find_spec("_ctypes") is None:
    sys.exit("the judge needs the ctypes module, and this Python was built without it")

# Never a whole prefix, nor sys.path: either may hold the user's project.
paths = [
    sys.executable,
    os.path.join(sys.prefix, "pyvenv.cfg"),
    os.path.join(sys.base_prefix, "lib"),
    sysconfig.get_path("stdlib"),
    sysconfig.get_config_var("DESTSHARED") or "",
    *site.getsitepackages(),
]
sys.stdout.buffer.write(b"\n".join(os.fsencode(path) for path in paths if path))
