"""Cutting a document into the pieces that a person can decide on one at a time."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise
from textwrap import dedent

from stillroom.importing.markdown import Block, blocks_of, plain

# A longer section is cut between its paragraphs or items. Code is never cut.
MAX_SECTION_CHARACTERS = 3000

# So many subsections, so short, are the rows of one table.
_MANY_SUBSECTIONS = 6
_SHORT_CHARACTERS = 200

# Headings that mean nothing without the section above them. The second kind may at the top level.
_ILLUSTRATION = re.compile(
    r"(?i)(?:(?:good|bad|correct|incorrect|wrong|right|code|usage|full|basic|quick) )?examples?\b.*"
    r"|(?:good|bad|correct|incorrect|wrong|right|before|after)(?: ?[:(].*)?|step \d+\b.*"
    r"|why\??|rationale|reasons?|(?:错误|正确|使用)?示例.*|原因|(?:良い|悪い)?例|理由"
)
_ASIDE = re.compile(r"(?i)(?:avoid|prefer|do|don['’]?t|note|exception|usage|output|result)s?")
_NO_RULES = re.compile(
    r"(?i)(?:table of )?contents|toc|licen[cs]e|(?:further|additional|related|useful) "
    r"(?:reading|resources|links)|references|resources|see also|acknowledge?ments|目录|目次"
)
_BOILERPLATE = re.compile(
    r"(?i)(?:this (?:file|document) (?:provides|contains|gives) (?:guidance|instructions|context)"
    r"|a file for guiding)\b[^\n]{0,160}|(?:(?:- |see |read )?@\S++ ?)++"
)
# How files without headings set off their parts: `**Naming**`, `// Naming`, `Naming:` or `Naming`.
_LABEL = re.compile(r"(?:\*\*|//+ *)?(?P<name>[^\W\d_a-z][^\n.!?。`*=]{1,50}?):?(?:\*\*)?:?")
_MAX_LABEL_WORDS = 6
_TAG = re.compile(r"(?m)^\s*(?:</?[\w-]+(?: [^<>\n]*)?>|// [^\n]*\.cursorrules)\s*$")


@dataclass(frozen=True)
class Section:
    # From the outermost to its own, without the document's title.
    headings: tuple[str, ...]
    # Of its heading, and of the first line of `text`.
    line: int
    text_line: int
    text: str
    # Whether it is the second or a later piece of a long section.
    is_continued: bool = False


@dataclass(frozen=True)
class Outline:
    title: str
    sections: list[Section]


@dataclass
class _Node:
    heading: Block
    blocks: list[Block] = field(default_factory=list)
    children: list["_Node"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return re.sub(r"^(?:\d+\.)+\d*\s+|^\d+[)、]\s*|\s*[:：]$", "", plain(self.heading.text))

    def contents(self) -> list[Block]:
        """All under the heading."""
        below = (block for child in self.children for block in (child.heading, *child.contents()))
        return [*self.blocks, *below]


def outline_of(text: str) -> Outline:
    lines = text.split("\n")
    blocks = [
        block
        for block in blocks_of(text)
        if block.kind != "hr" and not _BOILERPLATE.fullmatch(plain(_text_of([block], lines)))
    ]
    if sum(block.kind == "heading" for block in blocks) <= 1:
        blocks = _with_labels_as_headings(blocks)
    root = _tree(blocks)
    title = ""
    if len(root.children) == 1 and root.children[0].heading.level == 1:
        [top] = root.children
        title = top.name
        preamble = list(_sections(replace(root, children=[]), (), lines))
        return Outline(title, preamble + list(_sections(top, (), lines)))
    return Outline(title, list(_sections(root, (), lines)))


def _with_labels_as_headings(blocks: list[Block]) -> list[Block]:
    labels = {}
    for block, following in pairwise(blocks):
        label = _LABEL.fullmatch(block.text) if block.kind == "paragraph" else None
        is_set_off = block.text.startswith(("**", "//")) or following.kind == "item"
        if label and is_set_off and len(label["name"].split()) <= _MAX_LABEL_WORDS:
            labels[block] = replace(block, kind="heading", level=6, text=label["name"])
    return [labels.get(block, block) for block in blocks] if len(labels) > 1 else blocks


def _tree(blocks: list[Block]) -> _Node:
    open_nodes = [_Node(Block("heading", -1, 0))]
    for block in blocks:
        if block.kind != "heading":
            open_nodes[-1].blocks.append(block)
            continue
        while open_nodes[-1].heading.level >= block.level:
            open_nodes.pop()
        node = _Node(block)
        open_nodes[-1].children.append(node)
        open_nodes.append(node)
    return open_nodes[0]


def _sections(node: _Node, headings: tuple[str, ...], lines: list[str]) -> Iterator[Section]:
    if headings and _NO_RULES.fullmatch(headings[-1]):
        return
    # Each group is a section that stands alone, and those after it that lean on it.
    own = list(node.blocks)
    groups: list[_Node] = []
    for child in node.children:
        leans = _ILLUSTRATION.fullmatch(child.name) or (headings and _ASIDE.fullmatch(child.name))
        # After several topics, a document's `Examples` are not those of the last.
        if groups and leans and (headings or len(groups) == 1):
            groups[-1] = _followed_by(groups[-1], child)
        elif not groups and (
            (leans and own) or (headings and (leans or _is_detail(child, node, lines)))
        ):
            own += [child.heading, *child.contents()]
        else:
            groups.append(child)

    for index, piece in enumerate(_pieces(own, lines)):
        text = _text_of(piece, lines)
        # A line that only announces the subsections is no rule.
        is_announcement = groups and len(piece) == 1 and text.endswith((":", "："))
        if re.search(r"\w", _TAG.sub("", text)) and not is_announcement:
            start = piece[0].start if index or not headings else node.heading.start
            yield Section(headings, start + 1, piece[0].start + 1, text, is_continued=index > 0)
    for child in groups:
        yield from _sections(child, (*headings, child.name), lines)


def _followed_by(node: _Node, sibling: _Node) -> _Node:
    if node.children:
        return replace(node, children=[*node.children, sibling])
    return replace(node, blocks=[*node.blocks, sibling.heading, *sibling.contents()])


def _is_detail(child: _Node, parent: _Node, lines: list[str]) -> bool:
    size = len(_text_of(parent.contents(), lines))
    if size > MAX_SECTION_CHARACTERS:
        return False
    rows = len(parent.children)
    return (
        (child.heading.level > 3 and parent.heading.level > 2)
        or (rows >= _MANY_SUBSECTIONS and size < rows * _SHORT_CHARACTERS)
        or all(block.kind in ("code", "heading") for block in child.contents())
    )


def _pieces(blocks: list[Block], lines: list[str]) -> Iterator[list[Block]]:
    piece: list[Block] = []
    size = 0
    for block in blocks:
        length = len(_text_of([block], lines))
        last = piece[-1] if piece else None
        is_announced = last and (last.kind == "heading" or last.text.endswith((":", "：", "**")))
        may_cut = block.kind != "code" and not is_announced
        if may_cut and size > MAX_SECTION_CHARACTERS / 3 and size + length > MAX_SECTION_CHARACTERS:
            yield piece
            piece, size = [], 0
        piece.append(block)
        size += length
    if any(block.kind != "heading" for block in piece):
        yield piece


def _text_of(blocks: list[Block], lines: list[str]) -> str:
    if not blocks:
        return ""
    text = "\n".join(line.rstrip() for line in lines[blocks[0].start : blocks[-1].end])
    # Indentation is what makes code of an opening block that has no fence.
    return (text if blocks[0].kind == "code" else dedent(text)).strip("\n")
