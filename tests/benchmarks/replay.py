"""Mines and accepts on an old release, moves to the new one, and judges the cards that come.

    python tests/benchmarks/replay.py OLD NEW [--how committed|uncommitted|no-git] [--cards]

OLD and NEW are folders that hold two releases of one project. Mined Recipes are mostly habits of
the whole project, and so outlive a release. To test the rest, the benchmark also writes Recipes
as a person would: one that cites each file that the new release lacks, one for each top-level
definition that left its file, and as many for code that stayed.

The truth comes from nothing of Stillroom's: git's rename detection between the two trees, and a
regular expression for definitions. It knows no renamed symbol, so read the disagreements.
"""

import argparse
import os
import random
import re
import shutil
import subprocess
import time
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from stillroom.core.actors import Door
from stillroom.workspace.workspace import Workspace

SUFFIXES = (".py", ".ts", ".tsx", ".go", ".rs")
MOST_OF_A_KIND = 40
DEFINITION = re.compile(
    r"^([ \t]*)(?:export |default |pub(?:\(\w+\))? |async |abstract |unsafe )*"
    r"(?:def|class|function|func(?: \(.*?\))?|fn|type|interface|struct|enum|trait|const) (\w+)",
    re.MULTILINE,
)
WANTED = {"holds": "none", "moved": "mend", "removed": "retire", "example gone": "re-cite"}


def git(root, *arguments):
    identity = ["-c", "user.name=Replay", "-c", "user.email=replay@example.org"]
    command = ["git", *identity, "-c", "gc.auto=0", *arguments]
    return subprocess.run(command, cwd=root, check=True, capture_output=True, text=True).stdout


def texts(root):
    files = (file for file in root.rglob("*") if file.is_file() and ".git" not in file.parts)
    return {file.relative_to(root).as_posix(): file.read_text(errors="replace") for file in files}


def definitions(files):
    """The files that define each name, and the top-level names of each file."""
    homes, tops = defaultdict(set), defaultdict(set)
    for path, text in files.items():
        for indent, name in DEFINITION.findall(text) if path.endswith(SUFFIXES) else ():
            homes[name].add(path)
            if not indent:
                tops[path].add(name)
    return homes, tops


class Truth:
    def __init__(self, old, new):
        self.old, self.new = texts(old), texts(new)
        self.old_homes, self.old_tops = definitions(self.old)
        self.new_homes, _ = definitions(self.new)
        command = ["git", "diff", "--no-index", "-M", "-l0", "-z", "--name-status"]
        listing = subprocess.run([*command, "--diff-filter=R", old, new], capture_output=True)
        fields = listing.stdout.decode().split("\0")
        self.renames = {
            os.path.relpath(before, old): os.path.relpath(after, new)
            for before, after in zip(fields[1::3], fields[2::3], strict=True)
        }

    def home_of(self, path, symbol=""):
        """Where a citation belongs in the new release, or None."""
        file = path if path in self.new else self.renames.get(path)
        if not symbol:
            return file
        if path not in self.old_homes[symbol]:
            return file if file and symbol in self.new[file] else None
        if file in self.new_homes[symbol]:
            return file
        arrivals = self.new_homes[symbol] - self.old_homes[symbol]
        return arrivals.pop() if len(arrivals) == 1 else None

    def of(self, recipe):
        """What has happened to a Recipe, and the files that it should cite now."""
        homes = [(each.path, self.home_of(each.path, each.symbol)) for each in recipe.sources]
        now = {home for _, home in homes if home}
        if homes and not now:
            return "removed", now
        if any(home not in (path, None) for path, home in homes):
            return "moved", now
        return ("holds" if all(home for _, home in homes) else "example gone"), now

    def citations(self):
        """A sample of each kind, the same on every run."""
        kinds = defaultdict(list)
        for path in sorted(path for path in self.old if path.endswith(SUFFIXES)):
            telling = (name for name in self.old_tops[path] if len(self.old_homes[name]) == 1)
            for symbol in ("", *sorted(telling)):
                home = self.home_of(path, symbol)
                kinds[bool(symbol), home is None, home == path].append((path, symbol))
        chance = random.Random(0)
        return [
            citation
            for kind in kinds.values()
            for citation in chance.sample(kind, min(len(kind), MOST_OF_A_KIND))
        ]


def write_by_hand(root, citations):
    for number, (path, symbol) in enumerate(citations):
        cited = f'{{path: "{path}", symbol: "{symbol}"}}' if symbol else f'"{path}"'
        file = root / f".stillroom/recipes/written-{number}.md"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"---\ntitle: Note {number}\nsources: [{cited}]\n---\n")


def unpack(release, root):
    for entry in root.iterdir():
        if entry.name not in (".git", ".stillroom"):
            shutil.rmtree(entry) if entry.is_dir() and not entry.is_symlink() else entry.unlink()
    ignored = shutil.ignore_patterns(".git")
    shutil.copytree(release, root, symlinks=True, dirs_exist_ok=True, ignore=ignored)


def commit(root):
    git(root, "add", "--all", "--force")
    git(root, "commit", "--quiet", "--message", "Release")


def verdict(workspace, card, should_cite):
    if card is None:
        return "none"
    if card.kind == "recipe.retire":
        return "retire"
    if card.trigger == "drift":
        return "drift"
    cited = {source.path for source in workspace.inbox.preview(card).entry.sources}
    if not should_cite <= cited:
        return "mend to another place"
    return "re-cite" if card.title.startswith("Renew") else "mend"


def replay(old, new, root, how, shows_cards):
    truth = Truth(old, new)
    unpack(old, root)
    if how != "no-git":
        git(root, "init", "--quiet")
        commit(root)
    with Workspace(root) as workspace:
        workspace.scanning.scan()
        workspace.inbox.accept_all(Door.TERMINAL, "mined")
        write_by_hand(root, truth.citations())
        workspace.drifting.review()
        print(f"Cards on the old release: {len(workspace.drifting.cards())}")
        unpack(new, root)
        if how == "committed":
            commit(root)
        started = time.perf_counter()
        workspace.drifting.review()
        print(f"The review took {time.perf_counter() - started:.1f} s")
        cards = {card.about[0]: card for card in workspace.drifting.cards()}
        counts = Counter()
        for recipe in workspace.knowledge.shelf().active_recipes:
            happened, should_cite = truth.of(recipe)
            card = cards.get(recipe.id)
            got = verdict(workspace, card, should_cite)
            counts["mined" if recipe.card else "written", happened, got] += 1
            if got != WANTED[happened] or (card and shows_cards):
                mark = " " if got == WANTED[happened] else "?"
                said = f"{card.title}: {card.reason}" if card else recipe.sources
                print(f"{mark} {happened} -> {got}: {said}")
    for (origin, happened, got), count in sorted(counts.items()):
        print(f"{origin:8}{happened:13}{got:22}{count:4}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument(
        "--how", choices=("committed", "uncommitted", "no-git"), default="committed"
    )
    parser.add_argument("--cards", action="store_true", help="print the expected cards too")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        os.environ["STILLROOM_HOME"] = f"{folder}/home"
        root = Path(folder, "project")
        root.mkdir()
        replay(given.old.resolve(), given.new.resolve(), root, given.how, given.cards)


if __name__ == "__main__":
    main()
