"""`python -m puretok`."""

import sys

from puretok.cli import main

if __name__ == "__main__":
    sys.exit(main())
