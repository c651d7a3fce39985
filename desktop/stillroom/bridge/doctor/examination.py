"""One run of the doctor. It changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from stillroom import __version__
from stillroom.bridge.doctor import clients, project
from stillroom.bridge.doctor.commands import Commands
from stillroom.bridge.doctor.probes import DEADLINE_SECONDS
from stillroom.bridge.doctor.report import ClientReport, Finding, Report
from stillroom.bridge.doctor.settings import settings_findings
from stillroom.core.errors import StillroomError
from stillroom.core.path_guard import HOME_PREFIX
from stillroom.core.progress import Progress, no_progress
from stillroom.delivery.clients import clients_named
from stillroom.delivery.delivery import ClientStatus
from stillroom.delivery.set_up import SetUp
from stillroom.workspace.ides.connecting import Connecting
from stillroom.workspace.workspace import Workspace


def examine(
    workspace: Workspace,
    client_ids: Sequence[str] = (),
    progress: Progress = no_progress,
    seconds: float = DEADLINE_SECONDS,
) -> Report:
    """Without ids: the connected clients, and any other whose files name a command of ours."""
    connections = workspace.connections
    named = {client.id for client in clients_named(client_ids)}
    statuses = connections.clients()
    chosen = list(_chosen(connections, statuses, named))
    app = project.app_version()
    commands = Commands(
        workspace.project.root, workspace.own_commands, seconds, has_app=app == __version__
    )
    reports = []
    for number, (client, set_up) in enumerate(chosen):
        progress(client.name, number, len(chosen))
        reports.append(_client_report(connections, client, set_up, commands))
    settings = list(settings_findings(workspace.project.root))
    rules = project.rule_file_finding(workspace)
    is_told_already = any(each.message.startswith(rules.message) for each in settings)
    findings = (
        project.app_finding(app),
        *settings,
        *project.recipe_findings(workspace),
        *(() if is_told_already else (rules,)),
        *(() if named else project.unconnected_findings(statuses)),
    )
    return Report(findings, tuple(reports))


def _chosen(
    connections: Connecting, statuses: Sequence[ClientStatus], named: set[str]
) -> Iterator[tuple[ClientStatus, SetUp]]:
    """A file that two clients share is put down to the one that is more likely in use."""
    seen: set[str] = set()
    for client in sorted(statuses, key=lambda each: (not each.connected, not each.installed)):
        if named and client.id not in named:
            continue
        set_up = connections.set_up(client.id)
        paths = {*(server.path for server in set_up.servers), *(hook.path for hook in set_up.hooks)}
        # An entry for all projects may well be another project's.
        has_stray_command = any(not path.startswith(HOME_PREFIX) for path in paths - seen)
        if named or client.connected or has_stray_command:
            seen |= paths
            yield client, set_up


def _client_report(
    connections: Connecting, client: ClientStatus, set_up: SetUp, commands: Commands
) -> ClientReport:
    firings = connections.last_fired(client.id)
    # Read first, since a hook that fails the doctor adds to the log.
    logged = list(clients.log_findings(client, firings)) if set_up.hooks else []
    findings = list(clients.command_findings(client, set_up, commands))
    if client.connected:
        findings += clients.file_findings(client, set_up)
    findings += logged
    if all(finding.state != "fault" for finding in findings):
        findings += clients.step_findings(client, set_up, firings)
    duplicates, budgets = [], []
    # What keeps the rule files from being planned is among the project's findings.
    with suppress(StillroomError):
        duplicates = [each for each in connections.duplicates() if each.client.id == client.id]
        budgets = connections.budgets(client.id)
        if ignored := connections.ignored_files(client.id):
            findings.append(Finding("note", "rules", ignored.cause, ignored.mend))
    return ClientReport(
        client.id,
        client.name,
        client.connected,
        tuple(findings),
        tuple(firings),
        tuple(duplicates),
        tuple(budgets),
    )
