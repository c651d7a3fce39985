"""Uses the product until it has written something in each stored format."""

import json
from contextlib import closing, redirect_stdout
from io import StringIO

from stillroom.agent.providers.sent_log import SentLog
from stillroom.cli.main import run
from stillroom.core.actors import Door
from stillroom.core.clock import system_clock
from stillroom.core.layout import stillroom_home
from stillroom.workspace.sessions.conversing import Caller
from stillroom.workspace.workspace import Workspace
from tests.samples import VIOLATING_CODE, suggest

FACT = "Invoices are rounded to whole cents, 发票"
GLOBAL_FACT = "Deploys happen on Tuesdays"
SKILL = "---\nname: {}\ndescription: Use when cutting a release.\n---\nTag it, then publish it.\n"


def cli(folder, *arguments, expect=0):
    with redirect_stdout(StringIO()) as printed:
        code = run(["-C", str(folder), *map(str, arguments), "--json"])
    assert code == expect, printed.getvalue()
    return json.loads(printed.getvalue())


def ask_widget(workspace, method, **arguments):
    request = json.dumps({"method": method, "arguments": arguments})
    return json.loads(workspace.widgets.gate_for("tally").answer(request))


def live_in(sample, scratch):
    root = sample.root
    cli(root, "scan")
    cli(root, "accept", "--all")
    sample.write("shop/legacy.py", VIOLATING_CODE)
    cli(root, "baseline")
    cli(root, "connect", "agents")
    cli(root, "settings", "set", "appearance", "dark")
    cli(root, "provider", "add", "local", "--kind", "ollama", "--model", "tiny")
    cli(root, "soul", "add", "Answer briefly")
    for name, options in (("release", []), ("publish", ["--global"])):
        (scratch / "SKILL.md").write_text(SKILL.format(name))
        cli(root, "skill", "write", scratch / "SKILL.md", *options)
    cli(root, "memory", "move", cli(root, "memory", "add", GLOBAL_FACT)["id"], "--to", "global")
    fact = cli(root, "memory", "add", FACT)["id"]

    widget = scratch / "tally"
    widget.mkdir()
    (widget / "index.html").write_text("<h1>Tally</h1>\n")
    manifest = {"name": "tally", "slot": "dashboard", "permissions": ["storage"]}
    (widget / "widget.json").write_text(json.dumps(manifest))
    with Workspace(root) as workspace:
        workspace.widgets.import_folder(Door.TERMINAL, widget)
        ask_widget(workspace, "storage.set", key="count", value=7)
        workspace.conversing.note(Caller("abc-def", "cursor"), "search", "rounding", [fact])
        suggest(workspace, "Name the replacement")
        rejected = suggest(workspace, "Log every order", do="Write each order to the log.")
    cli(root, "reject", rejected.id)
    with closing(SentLog(stillroom_home(), system_clock)) as sent:
        sent.conclude(sent.add("shop", "ask", "local/tiny", "http://localhost", '"Hi"'), "ok", 12)
