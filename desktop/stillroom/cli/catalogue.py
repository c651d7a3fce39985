"""Every command in a line, and the module that holds it. `--help` imports nothing else."""

# By topic: each command's name, its module in this package, and what it does.
TOPICS = {
    "Find and decide": (
        ("app", "window", "Open the window. So does `stillroom` alone"),
        ("scan", "scan", "Find the project's conventions and rule files, as cards"),
        ("proposals", "cards", "List the open cards, best first"),
        ("show", "knowledge", "Print a card, a Recipe or a skill"),
        ("accept", "cards", "Accept cards"),
        ("reject", "cards", "Reject cards"),
        ("later", "cards", "Move cards to the end of the inbox"),
    ),
    "Recipes and skills": (
        ("recipes", "knowledge", "List the accepted Recipes"),
        ("search", "searching", "Find Recipes, skills and memories"),
        ("review", "review", "Recheck the Recipes against the code"),
        ("retire", "knowledge", "Stop delivering and enforcing a Recipe"),
        ("skills", "skills", "List the skills"),
        ("skill", "skills", "Write, validate, move and restore skills"),
        ("index", "searching", "Bring the search index up to date"),
        ("map", "map", "Show the project's modules, layers and gaps"),
        ("wiki", "wiki", "Write pages about the project, for people"),
    ),
    "Guard": (
        ("guard", "guard", "Check code against the Recipes"),
        ("baseline", "guard", "Accept today's violations as known"),
        ("rules", "guard", "List the built-in rules, or turn one off"),
        ("editor-task", "guard", "Print a task that runs Guard in VS Code or Cursor"),
    ),
    "IDEs": (
        ("connect", "ides", "Give an IDE's agent the Recipes, the MCP server and hooks"),
        ("disconnect", "ides", "Take out what `connect` put in"),
        ("deliver", "ides", "Render the rule files, as after a pull"),
        ("mcp", "ides", "Serve MCP to an IDE"),
        ("hook", "ides", "Answer an agent's hook"),
        ("lsp", "lsp", "Serve Guard to an editor, as a language server"),
    ),
    "Memory and persona": (
        ("memory", "memory", "Keep and browse facts, preferences and decisions"),
        ("soul", "soul", "Distil, audit and edit the persona"),
    ),
    "Models, widgets and tools": (
        ("provider", "providers", "Set up the models that the built-in agent uses"),
        ("model", "searching", "Choose the local model that lets search go by meaning"),
        ("ask", "agent", "Ask your model about the project, or for a widget"),
        ("explain", "agent", "Have your model explain a card or a Recipe"),
        ("write-check", "agent", "Have your model propose a check"),
        ("widget", "widgets", "Try, list and move widgets"),
        ("tool", "widgets", "List and run forged tools"),
    ),
    "Going back": (
        ("history", "history", "List operations, or show what one changed"),
        ("undo", "history", "Take back an operation"),
        ("redo", "history", "Put back what the last undo took"),
        ("audit", "history", "List the requests to change something, granted or refused"),
    ),
    "This installation": (
        ("settings", "settings", "Show and change your settings, and the project's"),
        ("doctor", "doctor", "Find out what is wrong, and how to mend it"),
        ("export", "moving", "Pack everything personal into one file, for another machine"),
        ("import", "moving", "Take in a file that `export` made"),
        ("adopt", "earlier_state", "Take up the memories and history of an earlier clone"),
        ("completion", "completion", "Print the script that completes commands in a shell"),
        ("desktop-entry", "installation", "Add Stillroom to your menu of applications"),
        ("uninstall", "installation", "Remove what Stillroom put elsewhere, and keep your data"),
    ),
}

MODULES = {name: module for rows in TOPICS.values() for name, module, _ in rows}
SUMMARIES = {name: summary for rows in TOPICS.values() for name, _, summary in rows}

_OPENING = """\
Usage: stillroom [OPTIONS] [COMMAND] [ARGS]...

  Find a project's conventions, deliver them to coding agents, and guard them.
  Start in a repository with `stillroom`, or with `stillroom scan`.

Options:
  -C DIR         Act on the project that holds DIR
  --json         Print one JSON value
  --version      Show the version
  -h, --help     Show this message, or after a command, its own"""


def overview() -> str:
    lines = [_OPENING]
    for topic, rows in TOPICS.items():
        lines += ["", f"{topic}:", *(f"  {name:<13}  {summary}" for name, _, summary in rows)]
    return "\n".join(lines)
