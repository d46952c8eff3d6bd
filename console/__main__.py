"""The program's entry point."""

import gc
import os
import sys


def run() -> None:
    if sys.getfilesystemencoding() == "ascii" and "utf8" not in sys._xoptions:
        # A bare C locale would garble every word and path beyond ASCII, and only a fresh start changes it.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # Importing makes many objects and no garbage, and collecting among them is a tenth of start-up.
    gc.set_threshold(50_000)
    from console.cli import main

    status = main()
    gc.freeze()  # and so is collecting on the way out
    sys.exit(status)


if __name__ == "__main__":
    run()
