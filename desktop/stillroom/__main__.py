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


if __name__ == "__main__":
    main()
