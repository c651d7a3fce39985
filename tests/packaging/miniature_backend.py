"""Builds the tests' miniature project, so that the real pip installs it with no network."""

from pathlib import Path
from zipfile import ZipFile


def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    with Path("installs.log").open("a") as log:
        log.write("installed\n")
    name, info = "miniature-1-py3-none-any.whl", "miniature-1.dist-info"
    with ZipFile(Path(wheel_directory, name), "w") as wheel:
        wheel.writestr("miniature.pth", str(Path("desktop").resolve()))
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\nName: miniature\nVersion: 1\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
