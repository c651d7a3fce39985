"""What a client still needs, and what the test of a connection finds."""

from PySide6.QtCore import QT_TR_NOOP

PHRASES = (
    # Next steps
    QT_TR_NOOP("Approve the stillroom server when Claude Code asks."),
    QT_TR_NOOP("Turn the stillroom server on in Cursor's MCP settings."),
    QT_TR_NOOP("Trust the stillroom server when VS Code asks."),
    QT_TR_NOOP("Trust the project in Codex, then trust Stillroom's hooks in /hooks."),
    QT_TR_NOOP("Trust the folder when Gemini CLI asks."),
    QT_TR_NOOP("Turn on project MCP servers in Trae's settings."),
    QT_TR_NOOP("Qoder's CLI reads .mcp.json."),
    QT_TR_NOOP("In the IDE, copy that entry to the MCP settings."),
    QT_TR_NOOP("Cascade reads MCP servers only from a file for all projects."),
    QT_TR_NOOP("Cline reads MCP servers only from a file for all projects."),
    QT_TR_NOOP("`{command}` adds Stillroom there."),
    QT_TR_NOOP("Start a new session in {client}."),
    QT_TR_NOOP("Run `{command}`."),
    # The test
    QT_TR_NOOP("The server in {path} starts, and lists {count:d} tool(s)."),
    QT_TR_NOOP("The hook command in {path} starts, and answers."),
    QT_TR_NOOP("{client} is not connected in this work tree."),
    QT_TR_NOOP("{client} has not yet {undone!s} here."),
    QT_TR_NOOP("called a tool"),
    QT_TR_NOOP("run a hook"),
    QT_TR_NOOP("called a tool or run a hook"),
    QT_TR_NOOP("{path} no longer has the stillroom server."),
    QT_TR_NOOP("{path} has no Stillroom hook for {events}."),
    QT_TR_NOOP("{path} has no command for the stillroom server."),
    QT_TR_NOOP("Turn off Pause in the app."),
    QT_TR_NOOP("The app is running, at version {version}."),
    QT_TR_NOOP("No rule file is out of date."),
    QT_TR_NOOP("Out of date: {files}."),
    QT_TR_NOOP("There are no Recipes to deliver yet."),
    QT_TR_NOOP("Run `stillroom scan`, and accept some cards."),
    QT_TR_NOOP("No client is connected."),
    QT_TR_NOOP("{path} was not written by Stillroom, so it is left as it is."),
    QT_TR_NOOP("Rename it, then try again."),
)
