"""Whether mined rules hold later, and are particular: python tests/benchmarks/scan_quality.py DATA

DATA holds a folder for each project, with two releases unpacked as `old/` and `new/`. The script
prints each project's best cards, for a reader to judge. Exits 1 if a target is missed.
"""

import argparse
import re
import shutil
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from measuring import git, meets, private_scratch

from stillroom.core.actors import Door
from stillroom.guard.guard import Guard
from stillroom.source.languages import language_of
from stillroom.source.tree import SourceTree
from stillroom.workspace.workspace import Workspace

TOP = 15
MIN_NEW_SITES = 5
HOLDING_SHARE = 0.9
LARGE_PROJECT_LINES = 10_000

HUNK = re.compile(r"@@ -\S+ \+(\d+)(?:,(\d+))? @@")


@dataclass
class Result:
    name: str
    language: str
    lines: int
    cards: list
    # For each rule that meets enough new sites: its title, those that follow it, and all.
    tested: list = field(default_factory=list)

    @property
    def broken(self):
        return [rule for rule in self.tested if rule[1] < HOLDING_SHARE * rule[2]]


def check_out(release, root):
    """Commits a release in place of whatever the work tree holds."""
    for entry in root.iterdir():
        if entry.name != ".git":
            shutil.rmtree(entry) if entry.is_dir() and not entry.is_symlink() else entry.unlink()
    shutil.copytree(release, root, symlinks=True, dirs_exist_ok=True)
    git(root, "add", "--all")
    git(root, "commit", "--message", release.name)


def lines_by_language(root):
    lines = Counter()
    for path in git(root, "ls-files", "-z").decode().split("\0"):
        if (language := language_of(path)) and (root / path).is_file():
            lines[language.name] += (root / path).read_bytes().count(b"\n")
    return lines


def newly_written(root):
    """The lines that the last commit added, by path, and the files that it added."""
    options = ("--find-renames", "-l0", "--ignore-all-space", "HEAD~", "HEAD")
    lines, path = defaultdict(set), ""
    for line in git(root, "diff", "--unified=0", *options).decode(errors="replace").split("\n"):
        if line.startswith("+++ b/"):
            path = line.removeprefix("+++ b/").rstrip("\t")
        elif hunk := HUNK.match(line):
            lines[path].update(range(int(hunk[1]), int(hunk[1]) + int(hunk[2] or 1)))
    added = git(root, "diff", "--name-only", "-z", "--diff-filter=A", *options)
    return lines, set(added.decode().split("\0"))


def count_new_findings(root, recipes, cache):
    """Violations and uncertain findings in newly written code, by rule and state."""
    lines, added_files = newly_written(root)
    tree = SourceTree(root, cache)
    findings = Guard(tree).check_files(recipes).findings
    tree.close()
    return Counter(
        (finding.rule, finding.state)
        for finding in findings
        if (
            finding.path in added_files
            if finding.whole_file
            else finding.line in lines[finding.path]
        )
    )


def as_all_sites(recipe):
    """Without `require`, Guard reports every place where a check applies."""
    checks = ({k: v for k, v in c.items() if k not in ("require", "fix")} for c in recipe.checks)
    return replace(recipe, id=f"sites:{recipe.id}", checks=tuple(checks))


def measure(project, root):
    root.mkdir()
    git(root, "init")
    check_out(project / "old", root)
    lines = lines_by_language(root)
    with Workspace(root) as workspace:
        workspace.scanning.scan()
        cards = [c.proposal for c in workspace.inbox.cards() if c.proposal.origin == "mined"]
        workspace.inbox.accept_all(Door.SCRIPT, "mined", baseline=False)
        recipes = [recipe for recipe in workspace.knowledge.shelf().recipes if recipe.checks]
    result = Result(project.name, lines.most_common(1)[0][0], lines.total(), cards)

    check_out(project / "new", root)
    counts = count_new_findings(
        root, [*recipes, *map(as_all_sites, recipes)], root.with_suffix(".c")
    )
    for recipe in recipes:
        violations = counts[recipe.id, "violation"]
        all_sites = (
            counts[f"sites:{recipe.id}", "violation"] + counts[f"sites:{recipe.id}", "uncertain"]
        )
        sites = max(violations, all_sites - counts[recipe.id, "uncertain"])
        if sites >= MIN_NEW_SITES:
            result.tested.append((recipe.title, sites - violations, sites))
    return result


def what_it_asks(card):
    """Opposite choices share a key. Commands and versions count as alike, whatever they name."""
    return card.key, card.title.partition(" (")[0].partition(", not")[0] if card.support else ""


def particular_share(result, results):
    """The share of the best cards that no other project of the language has, at any rank."""
    others = [
        other for other in results if other is not result and other.language == result.language
    ]
    elsewhere = {what_it_asks(card) for other in others for card in other.cards}
    top = result.cards[:TOP]
    return sum(what_it_asks(card) not in elsewhere for card in top) / max(1, len(top))


def with_checks(result):
    return sum(card.support is not None for card in result.cards)


def describe(result):
    print(f"\n{result.name} ({result.language}, {result.lines:,} lines)")
    for card in result.cards[:TOP]:
        counts = f"{card.support.follows}/{card.support.sites}" if card.support else ""
        print(f"  {counts:>10}  {card.title}")
    for title, follows, sites in result.broken:
        print(f"  Did not hold: {title} ({follows} of {sites} new sites)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    results = []
    with private_scratch() as scratch:
        for project in sorted(parser.parse_args().data.iterdir()):
            results.append(measure(project, scratch / project.name))
            describe(results[-1])

    print(f"\n{'':12}{'with checks':>12}{'particular':>12}{'held later':>12}")
    for result in results:
        held = f"{len(result.tested) - len(result.broken)}/{len(result.tested)}"
        share = particular_share(result, results)
        print(f"{result.name:12}{with_checks(result):12}{share:12.0%}{held:>12}")
    tested = sum(len(result.tested) for result in results)
    broken = sum(len(result.broken) for result in results)
    large = [result for result in results if result.lines >= LARGE_PROJECT_LINES]
    least_particular = min(particular_share(result, results) for result in results)
    targets = [
        ("share of rules that held later", 1 - broken / tested, "at least", 0.9),
        ("fewest cards with checks", min(map(with_checks, large)), "at least", 12),
        ("least share of particular cards", least_particular, "at least", 0.5),
    ]
    return 0 if meets(targets) else 1


if __name__ == "__main__":
    sys.exit(main())
