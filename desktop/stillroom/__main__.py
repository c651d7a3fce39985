"""The entry point. It imports nothing before it knows what was asked for."""

import gc
import sys


def main() -> None:
    match sys.argv[1:]:
        # An IDE waits for this one at every start, so it skips the command line's imports.
        case ["mcp"]:
            _serve_mcp(None)
        case ["-C", folder, "mcp"]:
            _serve_mcp(folder)
        # So does an agent after every edit. A usage error would exit 2, which erases its prompt.
        case ["hook", *arguments]:
            _run_hook(None, arguments)
        case ["-C", folder, "hook", *arguments]:
            _run_hook(folder, arguments)
        case arguments:
            # Imports make many objects and no garbage, and an exit need not collect any.
            gc.set_threshold(50_000)
            from stillroom.cli.main import run

            exit_code = run(arguments)
            gc.freeze()
            sys.exit(exit_code)


def _serve_mcp(folder: str | None) -> None:
    from stillroom.bridge.relay import serve

    serve(folder)


def _run_hook(folder: str | None, arguments: list[str]) -> None:
    from stillroom.bridge.hooks.entry import run

    run(folder, arguments)


if __name__ == "__main__":
    main()
