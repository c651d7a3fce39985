"""The entry point. It imports nothing before it knows what was asked for."""

import sys


def main() -> None:
    match sys.argv[1:]:
        # An IDE waits for this one at every start, so it skips the command line's imports.
        case ["mcp"]:
            _serve_mcp(None)
        case ["-C", folder, "mcp"]:
            _serve_mcp(folder)
        case arguments:
            from stillroom.cli.main import run

            sys.exit(run(arguments))


def _serve_mcp(folder: str | None) -> None:
    from stillroom.bridge.stdio import serve

    serve(folder)


if __name__ == "__main__":
    main()
