"""The manual's links lead somewhere, and so do the code's mentions of it."""

import re
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt

CHECKOUT = Path(__file__).resolve().parents[1]
README = CHECKOUT / "README.md"
PAGES = {README, *CHECKOUT.glob("docs/*.md")}
SOURCE_FOLDERS = ("config", "desktop", "packaging", "resources", "widgets_sandbox")


@cache
def blocks_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def anchors_of(page):
    blocks = blocks_of(page)
    headings = (blocks[n + 1] for n, block in enumerate(blocks) if block.type == "heading_open")
    return {re.sub(r"[^\w\- ]", "", each.content.lower()).replace(" ", "-") for each in headings}


def links_of(page):
    """The file and anchor of each relative link and image."""
    for block in blocks_of(page):
        for part in block.children or ():
            address = part.attrs.get("href") or part.attrs.get("src")
            if address and "://" not in address:
                path, _, anchor = address.partition("#")
                yield (page.parent / path).resolve() if path else page, anchor


def resolves(file, anchor):
    return file.exists() and (not anchor or anchor in anchors_of(file))


def test_every_link_anchor_and_image_resolves():
    links = [(page.name, *link) for page in sorted(PAGES) for link in links_of(page)]
    assert [link for link in links if not resolves(*link[1:])] == []


def test_the_readme_links_to_every_page():
    assert PAGES - {file for file, _ in links_of(README)} == {README}


def test_every_page_that_the_source_names_exists():
    named = {
        mention
        for folder in SOURCE_FOLDERS
        for pattern in ("*.py", "*.yaml", "*.md")
        for file in (CHECKOUT / folder).rglob(pattern)
        for mention in re.findall(r"\b(docs/[\w-]+\.md)(?:#([\w-]+))?", file.read_text("utf-8"))
    }
    assert named
    assert [(path, anchor) for path, anchor in named if not resolves(CHECKOUT / path, anchor)] == []
