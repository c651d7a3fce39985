"""The deep scan: a model studies the project's modules, after the miner has had its turn."""

from stillroom.agent.cancelling import Cancel
from stillroom.agent.ports import Confirm
from stillroom.agent.prompts import scan_for_ide
from stillroom.agent.readable import ReadableCode
from stillroom.agent.work import Checkpoints
from stillroom.core.errors import StillroomError
from stillroom.core.known_files import digest_of
from stillroom.core.progress import Progress
from stillroom.core.project import Project
from stillroom.core.text import counted
from stillroom.workspace.assistant.answers import DeepScan
from stillroom.workspace.assistant.briefs import area_brief, areas_of, known_text
from stillroom.workspace.assistant.runs import AssistantRuns
from stillroom.workspace.assistant.studied_areas import StudiedAreas
from stillroom.workspace.scan.mapping import Mapping
from stillroom.workspace.scan.scanning import Scanning

# With the findings that one report may hold, this stays within an agent's cards for an hour.
MOST_AREAS = 6


class DeepScanning:
    def __init__(
        self, project: Project, scanning: Scanning, mapping: Mapping, runs: AssistantRuns
    ) -> None:
        self._project = project
        self._scanning = scanning
        self._mapping = mapping
        self._runs = runs

    def scan(self, progress: Progress, cancel: Cancel, confirm: Confirm) -> DeepScan:
        with self._runs.open("scan", cancel, confirm) as run:
            summary = self._scanning.scan(progress)
            studied = StudiedAreas(self._project.cache_folder / "deep-scan-areas.json")
            areas = studied.longest_ago_first(areas_of(self._mapping.project_map(progress)))
            code = run.around.code
            known = self._known(code)
            describe = self._runs.reference.project_map
            briefs = [area_brief(area, describe, known, code) for area in areas[:MOST_AREAS]]
            checkpoints = self._checkpoints()
            try:
                runtime = run.perform(briefs, progress=progress, checkpoints=checkpoints)
            except StillroomError as error:
                if checkpoints.steps:
                    kept = counted(checkpoints.steps, "finished step")
                    going_on = f"The next deep scan goes on after {kept}."
                    error.next_step = f"{error.next_step} {going_on}".strip()
                raise
            checkpoints.clear()
        results = [result for _, result in runtime.results]
        if results and all(result.failure for result in results):
            raise StillroomError(
                f"{run.model.name} finished no part of the scan. {results[0].failure}",
                "Choose a stronger model in Settings, or give your IDE's agent the MCP prompt "
                "`deep_scan`.",
            )
        studied.add(areas[:MOST_AREAS])
        return DeepScan(
            scan=summary,
            model=run.model.name,
            areas=tuple(module.id for area in areas[:MOST_AREAS] for module in area),
            areas_left_out=sum(map(len, areas[MOST_AREAS:])),
            findings=sum(len(result.handover) for result in results),
            cards=self._runs.desk.cards_of(results),
            dropped=tuple(
                f"{brief.key.rstrip('.') or brief.key}: {result.failure or result.declined}"
                for brief, result in runtime.results
                if result.failure or result.declined
            ),
            not_found=tuple(dict.fromkeys(text for each in results for text in each.not_found)),
            resumed=runtime.resumed,
            tokens=run.model.tokens,
            explored=runtime.has_tools,
        )

    def prompt_for_ide(self) -> str:
        self._scanning.scan()
        layers = self._runs.reference.project_map("")
        return scan_for_ide(f"## The project\n{layers}\n\n{self._known(self._runs.code())}")

    def _known(self, code: ReadableCode) -> str:
        return known_text(self._runs.desk.open_cards(), self._runs.desk.accepted(), code)

    def _checkpoints(self) -> Checkpoints:
        """Findings hold for their branch. What a later commit outdates fails its verification."""
        branch = digest_of(repr(self._project.checkout().branch).encode())[:16]
        return Checkpoints(self._project.cache_folder / f"deep-scan-{branch}.json")
