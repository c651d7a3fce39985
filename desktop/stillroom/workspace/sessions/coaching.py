"""What an agent is told, unasked, in the course of one session."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from stillroom.core.redaction import redacted_start
from stillroom.core.text import counted, one_line
from stillroom.guard.report import Finding
from stillroom.workspace.sessions.agent_edits import AgentEdit
from stillroom.workspace.sessions.agent_sessions import AgentSession
from stillroom.workspace.sessions.new_violations import NewViolations
from stillroom.workspace.sessions.violation_notes import describe_violations

if TYPE_CHECKING:
    from stillroom.workspace.sessions.briefing import Briefing
    from stillroom.workspace.workspace import Workspace

EXCERPT_CHARACTERS = 80

# Worded as facts: text that poses as a system command can trip a client's injection defences.
_TOOLS = (
    "Stillroom checks each edit against the conventions. Its `read` tool gives one in full, and "
    "`prime` gives those for a task."
)
_AFTER_EDIT = "This edit added {} of this project's conventions, as Stillroom's Guard checks them."
_AT_STOP = (
    "The changes of this turn still hold {} of this project's conventions, as Stillroom's Guard "
    "checks them. Mend each, or say why it should stay. This check is not repeated."
)


class Note(NamedTuple):
    """`occasion` is for the person's log. `text` is for the agent, and is empty for silence."""

    occasion: str
    text: str = ""


class Coaching:
    """Make one for each firing of a hook, and close it."""

    def __init__(self, workspace: "Workspace", client: str, session_id: str) -> None:
        # Priming and memory are slow to load, and the hook after an edit needs neither.
        self._workspace = workspace
        self._client = client
        self._session_id = f"{client} {session_id}"
        self._root = workspace.project.root
        self._checking = workspace.checking
        self._session = AgentSession(workspace.project.cache_folder, self._session_id)
        self._violations = NewViolations(workspace.project, workspace.checking, self._session)

    def claim(self, firing: str, claimant: str) -> bool:
        """Where one event reaches Stillroom through two hooks, true for only one of them."""
        return self._session.claim(firing, claimant)

    def start(self, *, after_compaction: bool) -> Note:
        # A compaction can come in the middle of a turn.
        if not after_compaction:
            self._violations.begin_turn()
            self._session.set_state("turn", "over")
        return Note("After compaction" if after_compaction else "Start", self._prime())

    def before_compaction(self) -> Note:
        """Nothing said now would survive, so the next prompt primes."""
        self._session.set_state("context", "compacted")
        return Note("Before compaction")

    def prompt(self, prompt: str, *, is_kept: bool) -> Note:
        """`is_kept` says whether the answer stays in the agent's context beyond this turn."""
        # After an interruption the turn goes on, since its changes have not been checked.
        if self._session.state("turn") != "under way":
            self._violations.begin_turn()
            self._session.set_state("turn", "under way")
        if self._session.state("context") == "compacted":
            return Note(_excerpt(prompt), self._prime(prompt, is_kept=is_kept))
        briefing = self._workspace.priming.remind(prompt, self._session.given())
        self._note_told("remind", briefing)
        if is_kept:
            self._session.add_given(entry.id for entry in briefing.entries)
        return Note(_excerpt(prompt), briefing.text if briefing.entries else "")

    def after_edits(self, edits: Sequence[AgentEdit]) -> Note:
        paths = [self._violations.path_of(edit.file) or "Outside the project" for edit in edits]
        added = self._violations.of_edits(edits)
        return Note(", ".join(dict.fromkeys(paths)), self._tell(_AFTER_EDIT, added))

    def stop(self) -> Note:
        text = self._tell(_AT_STOP, self._violations.of_turn())
        # So that no later stop names them again, even if the client never says that it is one.
        self._violations.begin_turn()
        self._session.set_state("turn", "over")
        return Note("The turn's changes", text)

    def let_go(self) -> Note:
        """A stop at which the agent must not be sent back."""
        self._session.set_state("turn", "over")
        return Note("The end of the turn, with no check")

    def close(self) -> None:
        self._session.close()

    def _prime(self, task: str = "", *, is_kept: bool = True) -> str:
        briefing = self._workspace.priming.prime(task)
        self._note_told("prime", briefing)
        self._session.set_state("context", "primed")
        self._session.forget_given()
        if is_kept:
            self._session.add_given(entry.id for entry in briefing.entries)
        if briefing.entries:
            return f"{briefing.text}\n{_TOOLS}"
        return briefing.text if briefing.has_persona else ""

    def _note_told(self, occasion: str, briefing: "Briefing") -> None:
        from stillroom.workspace.sessions.conversing import Caller

        if told := [entry.id for entry in briefing.entries]:
            caller = Caller.of_hook(self._session_id, self._client)
            self._workspace.conversing.note(caller, occasion, "", told)

    def _tell(self, opening: str, findings: Sequence[Finding]) -> str:
        if not findings:
            return ""
        for finding in findings:
            self._workspace.signal_log.send(
                "violation", client=self._client, rule=finding.rule, path=finding.path
            )
        rules = self._checking.rules(paths=[finding.path for finding in findings])
        details = describe_violations(findings, rules, self._root)
        return f"{opening.format(counted(len(findings), 'violation'))}\n{details}"


def _excerpt(prompt: str) -> str:
    text = one_line(redacted_start(prompt, 50 * EXCERPT_CHARACTERS))
    return text if len(text) <= EXCERPT_CHARACTERS else text[:EXCERPT_CHARACTERS] + "…"
