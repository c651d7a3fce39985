# The IDEs and agents that Stillroom connects to. docs/ides.md says what each one receives.
#
# rules.path    the file that the client always loads. Rules for particular paths go beside it,
#               in `<stem>-<scope><suffix>`.
# rules.style   `paths` or `globs`: whole files of ours, with that kind of front matter.
#               `block`: one marked block, for all rules, in a file that the person owns.
# rules.max_*   what one file or block may hold.
# mcp.format    the PartFormat that finds our entry in mcp.path.
# mcp.project   how the client spells the open folder. Leave it out if the client tells the server.
# mcp.fields    what our entry needs besides `command` and `args`.

claude:
  name: Claude Code
  rules:
    # Not CLAUDE.md: a new one would hide the project's AGENTS.md.
    path: .claude/rules/stillroom.md
    style: paths
    max_lines: 200
    max_bytes: 16000
  mcp:
    path: .mcp.json
    format: json_server

cursor:
  name: Cursor
  rules:
    path: .cursor/rules/stillroom.mdc
    style: globs
    max_lines: 500
    max_bytes: 32000
  mcp:
    path: .cursor/mcp.json
    format: json_server
    project: ${workspaceFolder}
    fields: {type: stdio}

agents:
  name: AGENTS.md
  rules:
    path: AGENTS.md
    style: block
    max_lines: 200
    # Codex reads 32 KiB of AGENTS.md files in all. Half of that stays the person's.
    max_bytes: 16000
