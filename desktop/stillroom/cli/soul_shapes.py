"""The persona's parts as JSON."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stillroom.soul.beliefs import Axiom, Signal
    from stillroom.soul.preferences import Preference
    from stillroom.workspace.persona.views import Persona, Run, Withdrawal

Json = dict[str, Any]


def axiom_json(axiom: "Axiom") -> Json:
    return {
        "id": axiom.id,
        "text": axiom.text,
        "status": axiom.status,
        "reason": axiom.reason,
        "remedy": axiom.remedy,
        "evidence": list(map(_evidence_json, axiom.signals)),
    }


def tree_json(axiom: "Axiom") -> Json:
    return axiom_json(axiom) | {"principles": [each.to_json() for each in axiom.principles]}


def preference_json(preference: "Preference") -> Json:
    return {
        "id": preference.id,
        "text": preference.text,
        "kind": preference.kind,
        "reason": preference.reason,
        "from": preference.share and preference.share.name,
        "evidence": list(map(_evidence_json, preference.signals)),
    }


def persona_json(persona: "Persona") -> Json:
    return {
        "preferences": list(map(preference_json, persona.preferences)),
        "notation": persona.notation,
        "prose": persona.prose,
        "notation_tokens": persona.notation_tokens,
        "prose_tokens": persona.prose_tokens,
        "budget": persona.budget,
        "withdrawn": list(map(_withdrawal_json, persona.withdrawn)),
    }


def run_json(run: "Run") -> Json:
    return {
        "at": run.at,
        "from": run.share.name,
        "method": run.method,
        "model": run.model or None,
        "counts": run.counts | {"tensions": len(run.tensions), "stated": len(run.stated)},
        "source_tokens": run.source_tokens,
        "notation_tokens": run.notation_tokens,
        "prose_tokens": run.prose_tokens,
        "problems": run.problems,
    }


def _evidence_json(signal: "Signal") -> Json:
    fields = signal.to_json()
    return {name: fields[name] for name in ("path", "line", "quote", "provenance", "stance")}


def _withdrawal_json(withdrawal: "Withdrawal") -> Json:
    subject = {"preference": withdrawal.preference.id, "why": withdrawal.why}
    return subject | _evidence_json(withdrawal.signal)
