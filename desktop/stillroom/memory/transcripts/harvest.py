"""Reads all of a project's transcripts and memory files, and gathers what they teach."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from hashlib import sha256
from pathlib import Path

from stillroom.core.errors import FormatError
from stillroom.core.progress import Progress
from stillroom.core.project import Project
from stillroom.memory.memory import Author
from stillroom.memory.transcripts import claude
from stillroom.memory.transcripts.corrections import SkillWatch
from stillroom.memory.transcripts.finder import CLIENTS, Transcript, find
from stillroom.memory.transcripts.lessons import Lesson, lessons_in
from stillroom.memory.transcripts.lines import (
    READ_ERRORS,
    Message,
    Skipped,
    last_written,
    read_lines,
)
from stillroom.memory.transcripts.notes import notes_in
from stillroom.memory.transcripts.skill_uses import skills_used
from stillroom.memory.transcripts.territory import Territory
from stillroom.skills.skill import Skill

_LINES_BETWEEN_REPORTS = 500


@dataclass(frozen=True)
class SkillUse:
    skill: str
    file: Path
    line: int


@dataclass(frozen=True)
class Sighting:
    lesson: Lesson
    author: Author
    client: str
    # A session's id, or a memory file's name.
    place: str
    line: int
    at: str
    # Empty for a memory file, which only repeats what some conversation said.
    conversation: str
    # Two sightings of a lesson that share a mark are one: the same session, or a copied line.
    marks: frozenset[str]
    # Set if the lesson is a correction to a skill, and so is for that skill and not for memory.
    corrects: SkillUse | None = None

    @property
    def key(self) -> str:
        return key_of(
            f"{self.corrects.skill}/{self.lesson.text}" if self.corrects else self.lesson.text
        )

    @property
    def source(self) -> str:
        what = "session" if self.conversation else "memory file"
        return f"{self.client} {what} {self.place}, line {self.line}"


@dataclass
class Counts:
    sessions: int = 0
    messages: int = 0
    unknown_lines: int = 0
    memory_files: int = 0


@dataclass
class Harvest:
    sightings: list[Sighting] = field(default_factory=list)
    counts: Counts = field(default_factory=Counts)
    problems: list[str] = field(default_factory=list)


def key_of(text: str) -> str:
    """The same for texts that differ only in case, spacing and the punctuation of prose."""
    return _digest(re.sub(r"[\s,.!;:'`，。！；：、]", "", text.casefold()))


def homes() -> list[Path]:
    return [client.home() for client in CLIENTS]


def harvest(project: Project, progress: Progress, skills: Sequence[Skill] = ()) -> Harvest:
    """Writes nothing. The sightings come in order of time."""
    territory = Territory(project)
    found = find(territory, progress)
    result = Harvest(problems=found.problems)
    messages: Counter[str] = Counter()
    for done, transcript in enumerate(found.transcripts):
        report = partial(progress, "Reading sessions", done, len(found.transcripts))
        report()
        messages[transcript.client.NAME] += _read(
            transcript, territory, SkillWatch(skills), result, report
        )
    for done, file in enumerate(found.memory_files):
        progress("Reading memory files", done, len(found.memory_files))
        _read_notes(file, result)

    result.counts.sessions = len({each.opening.session for each in found.transcripts})
    result.counts.messages = messages.total()
    result.problems.extend(
        f"0 messages parsed from this project's {name} sessions. Their format may have changed."
        for name, count in messages.items()
        if count == 0
    )
    result.sightings.sort(key=lambda sighting: sighting.at)
    return result


def _read(
    transcript: Transcript,
    territory: Territory,
    watch: SkillWatch,
    result: Harvest,
    report: Callable[[], None],
) -> int:
    """Returns the number of the person's messages."""
    count = 0
    try:
        written = last_written(transcript.file)
        for number, line in read_lines(transcript.file):
            if number % _LINES_BETWEEN_REPORTS == 0:
                report()
            message = transcript.client.message(line)
            if isinstance(message, Skipped):
                result.counts.unknown_lines += message is Skipped.UNKNOWN
            elif not message.folder or territory.holds(message.folder):
                count += 1
                result.sightings += _sightings(transcript, message, number, written, watch)
            watch.used(skills_used(line), number)
    except READ_ERRORS as error:
        result.problems.append(f"Could not read all of {transcript.file}: {error}")
    return count


def _sightings(
    transcript: Transcript, message: Message, line: int, written: str, watch: SkillWatch
) -> list[Sighting]:
    session, client = transcript.opening.session, transcript.client.NAME
    # A copied line keeps its id or its time, or else lies in a fork that names its parent.
    names = (session, *transcript.opening.parents, message.id, message.at)
    marks = frozenset(_digest(name) for name in names if name)
    found: list[tuple[Lesson, SkillUse | None]] = [
        (each, None) for each in lessons_in(message.text)
    ]
    for skill, text, used_at in watch.heard(message.text):
        found.append((Lesson(text, "preference"), SkillUse(skill, transcript.file, used_at)))
    at = message.at or written
    return [
        Sighting(lesson, "person", client, session, line, at, session, marks, corrects)
        for lesson, corrects in found
    ]


def _read_notes(file: Path, result: Harvest) -> None:
    try:
        notes, at = notes_in(file), last_written(file)
    except (OSError, FormatError) as error:
        result.problems.append(f"Could not read {file}: {error}")
        return
    result.counts.memory_files += 1
    marks = frozenset({_digest("memory file")})
    result.sightings += [
        Sighting(lesson, "agent", claude.NAME, file.name, line, at, "", marks)
        for line, lesson in notes
    ]


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:12]
