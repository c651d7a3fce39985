"""What a model hands in. Docstrings and descriptions here are read by the model."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


def _with_examples(check: dict[str, Any]) -> dict[str, Any]:
    if not (check.get("passes") and check.get("fails")):
        raise ValueError("a check needs both examples, `passes` and `fails`")
    return check


Check = Annotated[dict[str, Any], AfterValidator(_with_examples)]


class Finding(BaseModel):
    kind: Literal["rule", "pattern", "fact"]
    claim: Text = Field(description="The convention, in a sentence or two")
    evidence: list[str] = Field(min_length=2, max_length=8, description="As path:line")
    exceptions: list[str] = Field(default=[], max_length=8, description="Places that differ")


class Report(BaseModel):
    """Hand in what you found."""

    findings: list[Finding] = Field(max_length=5)
    not_found: list[str] = Field(max_length=10, description="What you looked for in vain")


class CardDraft(BaseModel):
    """Propose a Recipe, as a card for the person."""

    title: Text
    kind: Literal["rule", "pattern", "fact"] = "rule"
    when: Text
    do: Text
    dont: Text
    reason: Text = Field(description="Why")
    sources: list[str] = Field(min_length=1, description="Code that shows it, as path:line")
    applies_to: list[str] = Field(default=[], description="Path globs")
    checks: list[Check] = Field(default=[], max_length=3)
    confidence: float = Field(default=0.6, ge=0, le=1)


class CheckDraft(BaseModel):
    """Propose the check."""

    check: Check
    reason: Text = Field(description="What it flags, and what it cannot see")
    sources: list[str] = Field(min_length=1, description="Code that it is about, as path:line")


class WidgetFile(BaseModel):
    path: str
    text: str


class WidgetDraft(BaseModel):
    """Propose the widget."""

    name: Text = Field(description="kebab-case")
    title: Text
    description: str = ""
    slot: Literal["dashboard", "sidebar", "page"] = "dashboard"
    permissions: list[str] = []
    files: list[WidgetFile] = Field(description="index.html, and its scripts and styles")


class Declined(BaseModel):
    """Give up, if it cannot or should not be done."""

    why_not: Text
