"""What the inbox and the Gateway know of the persona, without paying for its imports."""

from stillroom.core.proposals import Proposal

KIND = "persona.update"


def is_persona_card(proposal: Proposal) -> bool:
    return proposal.kind == KIND


def merge_persona(before: bytes | None, present: bytes | None, after: bytes | None) -> bytes | None:
    from stillroom.soul.zone_changes import merge_zones

    return merge_zones(before, present, after)
