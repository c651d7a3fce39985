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
        case ["--help" | "-h"]:
            from stillroom.cli.catalogue import overview

            sys.stdout.write(f"{overview()}\n")
        case [first, *_] as words if first.startswith("-") and (hook := _hook_after_options(words)):
            _run_hook(*hook)
        case arguments:
            # Imports make many objects and no garbage, and an exit need not collect any.
            gc.set_threshold(50_000)
            from stillroom.cli.main import run

            exit_code = run(arguments)
            gc.freeze()
            sys.exit(exit_code)


def _hook_after_options(words: list[str]) -> tuple[str | None, list[str]] | None:
    """The folder and arguments, if `hook` is the command. The hook logs an unknown option."""
    if "hook" not in words or words == ["-C", "hook"]:
        return None
    from stillroom.cli.catalogue import MODULES

    place = words.index("hook")
    options, arguments = words[:place], words[place + 1 :]
    folder = None
    if "-C" in options[:-1]:
        start = options.index("-C")
        folder = options[start + 1]
        del options[start : start + 2]
    # `hook` may also be a word to search for, or the name of a folder.
    candidates = [*options, *arguments] if options[-1:] == ["-C"] else options
    if any(word in MODULES and word != "hook" for word in candidates):
        return None
    return folder, [*arguments, *(option for option in options if option != "--json")]


def _serve_mcp(folder: str | None) -> None:
    from stillroom.bridge.relay import serve

    serve(folder)


def _run_hook(folder: str | None, arguments: list[str]) -> None:
    from stillroom.bridge.hooks.entry import run

    run(folder, arguments)


if __name__ == "__main__":
    main()
