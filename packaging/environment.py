"""The checkout's virtual environment. One that exists is adopted, and never deleted."""

import hashlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import system_packages
from steps import SetupError, require, say, succeeds

_IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"


class Environment:
    def __init__(self, checkout: Path) -> None:
        self._checkout = checkout
        self._folder = checkout / ".venv"
        self._stamp = self._folder / "stillroom-installed"
        self.programs = self._folder / "bin"
        self.python = self.programs / "python"

    def prepare(self, extras: Sequence[str] = ()) -> None:
        self._create_or_adopt()
        installed = self._stamp.read_text().split() if self._stamp.exists() else []
        wanted = [self._fingerprint(), *extras]
        if not set(wanted) <= set(installed):
            self._stamp.unlink(missing_ok=True)
            self._install(f".[{','.join(extras)}]" if extras else ".")
            # Extras that were installed from the same declaration are still there.
            kept = installed if wanted[0] in installed else []
            self._stamp.write_text("\n".join(dict.fromkeys([*wanted, *kept])) + "\n")
        self._compile(self._checkout / "desktop")

    def _compile(self, folder: Path, *options: str) -> None:
        """Python may be told not to. A syntax error is left for whoever meets it to report."""
        succeeds([self.python, "-I", "-m", "compileall", "-q", *options, folder])

    def _create_or_adopt(self) -> None:
        if not os.path.lexists(self.python):
            say(f"Creating {self._folder}")
            require(
                [sys.executable, "-I", "-m", "venv", "--without-pip", self._folder],
                "Check that you can write to the checkout.",
            )
        if not succeeds([self.python, "-I", "-c", _IS_NEW_ENOUGH]):
            raise SetupError(
                f"{self._folder} has no working Python 3.11 or later. Remove it and try again."
            )

    def _fingerprint(self) -> str:
        """An editable install records the checkout's path, so a move counts as a change."""
        declared = (self._checkout / "pyproject.toml").read_bytes()
        return hashlib.sha256(os.fsencode(self._checkout) + declared).hexdigest()

    def _install(self, requirement: str) -> None:
        say("Installing Stillroom's libraries. The first time takes a minute or two.")
        if not succeeds([self.python, "-I", "-m", "pip", "--version"]):
            self._add_pip()
        # pip, rather than a faster installer, because it knows the person's index and proxy.
        pip = [str(self.python), "-I", "-m", "pip", "install", "--quiet", "--no-user"]
        require(
            [*pip, "--no-compile", "--editable", requirement],
            "Mend what pip reports above, and try again.",
            self._checkout,
        )
        # pip would do this on one core.
        self._compile(self._folder / "lib", "-j0")

    def _add_pip(self) -> None:
        """Debian keeps ensurepip in a package of its own. Ways that need no root come first."""
        ensurepip = [str(self.python), "-I", "-m", "ensurepip"]
        outer_pip = [sys.executable, "-P", "-m", "pip", "--python", str(self.python)]
        if (
            succeeds(ensurepip)
            or succeeds([*outer_pip, "install", "--no-user", "pip"])
            or self._add_pip_from_debian()
        ):
            return
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        system_packages.install(["Python's ensurepip module"], [f"python{version}-venv"])
        require(ensurepip, f"Install pip in {self._folder}, and try again.")

    def _add_pip_from_debian(self) -> bool:
        with TemporaryDirectory() as name:
            folder = Path(name)
            succeeds(["apt-get", "download", "python3-pip-whl"], folder)
            for package in folder.glob("*.deb"):
                succeeds(["dpkg-deb", "--extract", package, folder / "unpacked"])
            wheel = next(folder.rglob("pip-*.whl"), None)
            return wheel is not None and succeeds(
                [self.python, "-I", wheel / "pip", "--isolated", "install", "--no-index", wheel]
            )
