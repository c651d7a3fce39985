"""Commands for searching, and for the index and the model behind it."""

import click

from stillroom.cli.invocation import Invocation, command, dim, plain, shared_options, warn
from stillroom.cli.progress import terminal_progress


# A query may start with a dash, as `--force` and `-O2` do.
@click.command("search", context_settings={"ignore_unknown_options": True})
@shared_options
@click.argument("words", metavar="QUERY", nargs=-1, required=True)
@click.option("--scope", type=click.Choice(["recipes", "memory", "all"]), default="all")
@click.option("--limit", type=click.IntRange(min=1), default=10, show_default=True)
@click.option("--why", "explains", is_flag=True, help="Say why each result ranks where it does.")
@click.option(
    "--send", is_flag=True, help="Use your embeddings provider, though this is no terminal."
)
@click.pass_obj
def search(
    invocation: Invocation,
    words: tuple[str, ...],
    scope: str,
    limit: int,
    explains: bool,
    send: bool,
) -> None:
    """Find Recipes, skills and memories."""
    from dataclasses import asdict

    from stillroom.core.actors import Door
    from stillroom.workspace.search.summaries import hit_json, why_summary

    # With no terminal, this may be an agent that has the person's shell.
    may_send = send or invocation.door is Door.TERMINAL
    results = invocation.workspace.enquiries.search(
        " ".join(words), scope, limit, may_send=may_send
    )
    listed, lines = [], []
    for hit in results.hits:
        listed.append(hit_json(hit))
        lines.append(f"{plain(hit.title)}  {dim(hit.id)}")
        if explains:
            listed[-1]["why"] = asdict(hit.why)
            lines.append(dim(f"  {why_summary(hit.why)}"))
    data = {"results": listed, "by_meaning": results.by_meaning, "note": results.note}
    invocation.answer(data, lines or [dim("Nothing matches.")])
    if results.note and not invocation.wants_json:
        warn(results.note)


@command("index")
def index(invocation: Invocation) -> None:
    """Bring the search index up to date, vectors included, and report unreadable files."""
    from dataclasses import asdict

    from stillroom.core.text import counted

    workspace = invocation.workspace
    shelf = workspace.knowledge.shelf()
    invocation.mention_faults()
    with terminal_progress() as progress:
        status = workspace.searching.catch_up(progress, may_send=True)
    memories = sum(memory.is_active for memory in workspace.memory_store.all())
    data = {
        "recipes": len(shelf.recipes),
        "skills": len(shelf.skills),
        "memories": memories,
        "model": status.model or None,
        "problems": [asdict(problem) for problem in shelf.problems],
    }
    counts = (
        f"{counted(len(shelf.recipes), 'Recipe')}, {counted(len(shelf.skills), 'skill')} and "
        f"{counted(memories, 'memory', 'memories')}"
    )
    meaning = status.note or f"Search is by keyword, and by meaning with {status.model}."
    invocation.answer(data, [f"The index holds {counts}.", dim(meaning)])


@command("install")
@click.argument("name", required=False)
def install(invocation: Invocation, name: str | None) -> None:
    """Download the default model, or use NAME: a folder, or an ONNX model on Hugging Face."""
    from stillroom.workspace.search.embedding_model import install_model

    with terminal_progress() as progress:
        chosen = install_model(name, progress)
    invocation.answer(
        {"model": chosen.name, "folder": str(chosen.folder)},
        [
            plain(f"Search now uses {chosen.name}, in every project."),
            dim("It embeds as you go. `stillroom index` does a whole project at once."),
        ],
    )


@command("off")
def off(invocation: Invocation) -> None:
    """Search by keyword only. The model's files stay."""
    from stillroom.workspace.search.embedding_model import stop_using_model

    stop_using_model()
    invocation.answer({"model": None}, ["Search is by keyword only."])


@click.group("model", commands=[install, off])
@shared_options
def model() -> None:
    """Choose the local model that lets search go by meaning."""


COMMANDS = (search, index, model)
