"""The `oddsmith` command."""

import signal
import sys

from . import _core


def main() -> None:
    # The command has its own handler, and Python's would add a traceback to it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_core.main(["oddsmith", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
