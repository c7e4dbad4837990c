"""Where the `twinboard` command starts."""

import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        # Not at the top, because each of the solver's workers imports this module again.
        from twinboard.server import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


if __name__ == "__main__":
    main()
