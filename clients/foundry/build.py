"""Pack the Foundry module: `python build.py [ZIP]`, by default into dist/movekeeper.zip."""

import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
SHIPPED = ("module.json", "README.md", "scripts/*.js", "styles/*.css", "lang/*.json")


def build(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with ZipFile(target, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for pattern in SHIPPED:
            for path in sorted(HERE.glob(pattern)):
                archive.write(path, path.relative_to(HERE))
        archive.write(HERE.parents[1] / "LICENSE", "LICENSE")


if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else HERE / "dist" / "movekeeper.zip"
    build(target)
    print(target)
