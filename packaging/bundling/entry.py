"""Where the bundle's program starts. It is also its own child, having no Python to run."""

import os
import sys


def _restore_environment() -> None:
    """git, editors and the project's tests must not load the bundle's libraries.

    The loader has read the path already, and a child of our own sets it afresh.
    """
    for name in [name for name in os.environ if name.startswith("_PYI_")]:
        del os.environ[name]
    os.environ.pop("LD_LIBRARY_PATH", None)
    if (original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
        os.environ["LD_LIBRARY_PATH"] = original


def main() -> None:
    _restore_environment()
    match sys.argv[1:]:
        case ["--child", module]:
            from stillroom.core.children import run_child

            run_child(module)
        case _:
            from stillroom.__main__ import main as run_stillroom

            run_stillroom()


if __name__ == "__main__":
    main()
