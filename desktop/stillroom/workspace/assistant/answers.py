"""What the built-in agent answers. Front ends import this without paying for a model's library."""

from dataclasses import dataclass
from typing import NamedTuple

from stillroom.agent.citing import Citation
from stillroom.core.proposals import Proposal
from stillroom.workspace.scan.scanning import ScanSummary


class Turn(NamedTuple):
    question: str
    answer: str


@dataclass(frozen=True)
class Answer:
    """`text` is all that was streamed. It names each of `citations` as `[id]`."""

    text: str
    citations: tuple[Citation, ...] = ()
    cards: tuple[Proposal, ...] = ()
    tokens: int = 0


@dataclass(frozen=True)
class DeepScan:
    # The scan without a model, which comes first.
    scan: ScanSummary
    model: str
    # The modules that were studied, and how many more the project has.
    areas: tuple[str, ...]
    areas_left_out: int
    findings: int
    cards: tuple[Proposal, ...]
    # For each area or finding that came to nothing: which, and why.
    dropped: tuple[str, ...]
    not_found: tuple[str, ...]
    # The steps that an interrupted scan had finished, and that cost nothing now.
    resumed: int
    tokens: int
    # False if the model calls no tools, and so saw only the excerpts that it was handed.
    explored: bool
