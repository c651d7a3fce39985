"""Skills from the clients' folders, with their side files."""

import posixpath
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from stillroom.core.errors import FormatError
from stillroom.core.formats.rewriting import rewrite, write_document
from stillroom.core.path_guard import real_path
from stillroom.core.proposals import Evidence
from stillroom.core.redaction import redact
from stillroom.core.text import counted, decode, encode, one_line
from stillroom.importing.drafts import SkillDraft, personal_note
from stillroom.importing.finding import Files, RuleFile
from stillroom.importing.header import read_header
from stillroom.importing.markdown import paragraphs_of, plain
from stillroom.importing.passages import text_of
from stillroom.importing.titles import shortened
from stillroom.skills.format import MAX_LENGTHS, read_skill
from stillroom.skills.side_files import MAX_SIDE_FILE_BYTES, MAX_SIDE_FILES
from stillroom.skills.skill import MAX_NAME_LENGTH, SKILL_FILE

MAX_SKILL_BYTES = 8 * 1024 * 1024

_SCORE = 0.55
_MOST_NAMED = 3


def skill_draft(file: RuleFile, files: Files) -> SkillDraft:
    """Raises `FormatError` if the skill cannot be read."""
    text = text_of(files.read_document(file.path))
    folder = posixpath.dirname(file.path)
    header = read_header(text)
    name = _valid_name(header.text("name")) or _valid_name(posixpath.basename(folder)) or "skill"
    notes = []
    try:
        description = read_skill(f"{name}/{SKILL_FILE}", text).description
    except FormatError as error:
        text = _mended(text, name)
        description = read_skill(f"{name}/{SKILL_FILE}", text).description
        notes.append(f"Its front matter was mended. {error.cause}")

    side_files, left_out = _side_files(file, files)
    with_files = f", with {counted(len(side_files), 'side file')}" if side_files else ""
    notes.insert(0, f"A skill in {folder}{with_files}.")
    if left_out:
        more = f", and {len(left_out) - _MOST_NAMED} more" if len(left_out) > _MOST_NAMED else ""
        notes.append(f"Left out: {', '.join(left_out[:_MOST_NAMED])}{more}.")
    if file.is_personal:
        notes.insert(0, personal_note(folder))
    return SkillDraft(
        keys=(f"imported:skill:{folder}",),
        name=name,
        files={SKILL_FILE: encode(text), **side_files},
        reason=" ".join(notes),
        evidence=(Evidence(file.path, 1, shortened(one_line(description), 200)),),
        score=_SCORE,
        is_personal=file.is_personal,
    )


def fold_skills(drafts: Iterable[SkillDraft]) -> list[SkillDraft]:
    """Copies become one draft. Different skills of one name are told apart by a number."""
    by_text: dict[tuple[str, ...], SkillDraft] = {}
    for draft in drafts:
        words = (draft.name, *read_header(decode(draft.files[SKILL_FILE])).body.split())
        if first := by_text.get(words):
            shared = () if draft.is_personal else draft.evidence
            draft = replace(first, keys=first.keys + draft.keys, evidence=first.evidence + shared)
        by_text[words] = draft

    by_name: dict[str, SkillDraft] = {}
    for draft in by_text.values():
        if draft.name in by_name:
            stem = draft.name[: MAX_NAME_LENGTH - 5].rstrip("-")
            name = next(f"{stem}-{n}" for n in count(2) if f"{stem}-{n}" not in by_name)
            text = encode(rewrite(decode(draft.files[SKILL_FILE]), {"name": name}))
            reason = f"{draft.reason} Another skill is called {draft.name}."
            draft = replace(
                draft, name=name, files={**draft.files, SKILL_FILE: text}, reason=reason
            )
        by_name[draft.name] = draft
    return list(by_name.values())


def _valid_name(written: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", written.lower()))[:MAX_NAME_LENGTH].rstrip("-")


def _mended(text: str, name: str) -> str:
    """Some clients take a skill that breaks the specification, and others drop it in silence."""
    header = read_header(text)
    body = header.body.strip("\n")
    opening = (plain(paragraph.text) for paragraph in paragraphs_of(body))
    description = header.text("description") or next(filter(None, opening), "")
    if not description:
        raise FormatError("The skill is empty.")
    others = {key.replace("_", "-"): value for key, value in header.values.items()}
    values = {"name": name, "description": description}
    values |= {key: value for key, value in others.items() if key not in values}
    for key, limit in MAX_LENGTHS.items():
        if key in values:
            values[key] = shortened(str(values[key]), limit - 2)
    return write_document(values, body)


def _side_files(skill: RuleFile, files: Files) -> tuple[dict[str, bytes], list[str]]:
    """The files by path within the skill, and those left out, each with the cause."""
    folder = posixpath.dirname(skill.path)
    real_folder = real_path(files.root, folder)
    kept: dict[str, bytes] = {}
    left_out = []
    for path in files.walk(folder):
        name = path.removeprefix(f"{folder}/")
        if path == skill.path or posixpath.basename(name) in (".DS_Store", ".gitkeep"):
            continue
        try:
            if not (real_path(files.root, path) or "").startswith(f"{real_folder}/"):
                raise FormatError("A link out of the skill.")
            if "/." in f"/{name}" or "\\" in name:
                raise FormatError("Hidden, or oddly named.")
            if len(kept) == MAX_SIDE_FILES:
                raise FormatError(f"Past the first {MAX_SIDE_FILES} files.")
            if not skill.is_personal and files.is_personal(path):
                raise FormatError("Ignored by git.")
            content = files.read(path, MAX_SIDE_FILE_BYTES)
            if not content.strip():
                raise FormatError("Empty.")
            if len(content) + sum(map(len, kept.values())) > MAX_SKILL_BYTES:
                raise FormatError(f"Past {MAX_SKILL_BYTES // 1024**2} MB in all.")
            kept[name] = _without_secrets(content)
        except FormatError as error:
            cause = error.cause[0].lower() + error.cause[1:-1]
            left_out.append(f"{name if name.isprintable() else ascii(name)} ({cause})")
    return kept, left_out


def _without_secrets(content: bytes) -> bytes:
    try:
        return redact(content.decode()).encode()
    except UnicodeDecodeError:
        return content
