"""What `packaging/bundle` does, once the environment holds PyInstaller."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from gpl_check import gpl_files

_HERE = Path(__file__).resolve().parent


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="packaging/bundle", description="Builds a folder that runs Stillroom with no Python."
    )
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=_HERE.parents[1] / "dist",
        help="where to make stillroom/ (default: dist)",
    )
    bundle = parser.parse_args().folder.absolute() / "stillroom"
    if bundle.exists() and not (bundle / "_internal/stillroom_data").is_dir():
        print(f"{bundle} is not an earlier bundle. Name another folder.", file=sys.stderr)
        return 2
    with TemporaryDirectory() as work:
        options = ["--log-level=WARN", f"--workpath={work}/work", f"--distpath={work}"]
        spec = str(_HERE / "stillroom.spec")
        if code := subprocess.call([sys.executable, "-P", "-m", "PyInstaller", *options, spec]):
            return code
        built = Path(work, "stillroom")
        if refused := gpl_files(built):
            print("These are, or may be, GPL only:", *refused, sep="\n  ", file=sys.stderr)
            print("No bundle was made. Leave them out in contents.py.", file=sys.stderr)
            return 1
        shutil.rmtree(bundle, ignore_errors=True)
        bundle.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(built, bundle)
    size = sum(file.lstat().st_size for file in bundle.rglob("*"))
    print(f"Built {bundle}: {size / 1e6:.0f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
