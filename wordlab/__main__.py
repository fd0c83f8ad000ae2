"""Lets `python -m wordlab` stand for the `wordlab` command."""

import sys

from wordlab.cli import main

if __name__ == "__main__":
    sys.exit(main())
