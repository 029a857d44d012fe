"""Pack the Foundry module: `python build.py [ZIP]`, by default into dist/movekeeper.zip.

This zip names no server, so Foundry never looks for an update to it.
"""

import sys
from pathlib import Path

from movekeeper.api.foundry import pack

if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent / "dist/movekeeper.zip"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(pack(None))
    print(target)
