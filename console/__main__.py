"""The program's entry point."""

import gc
import sys


def run() -> None:
    # Importing makes many objects and no garbage, and collecting among them is a tenth of start-up.
    gc.set_threshold(50_000)
    from console.cli import main

    status = main()
    gc.freeze()  # and so is collecting on the way out
    sys.exit(status)


if __name__ == "__main__":
    run()
