"""What runs on MicroPython inside the page. Only numbers and text cross to JavaScript and back."""

import os  # noqa: F401 (the runtime's library has one that can be given `urandom`)
import sys

# The rest of that library would hide the built-in modules, which a Pico uses, behind slow ones in Python.
# And each place in which a module is looked for in vain slows the start.
if sys.implementation.name == "micropython":
    sys.path[:] = ["/rom/lib"]
