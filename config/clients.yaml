# The IDEs and agents that Stillroom connects to. docs/ides.md says what each one receives, and
# readers.yaml which files each one loads.
#
# signs         programs on the PATH, and folders (patterns, under the home folder), that show
#               the client to be installed.
# traces        files and folders that show the client to be in use in a project.
# announces     words in the name that the client gives an MCP server. The earliest match wins.
# next_step     what the person must still do in the client.
# block         a file of the person's. One marked block in it holds all rules.
# hidden_by     a file that the client reads in place of `block`.
# max_block_file_bytes      how much of that file the client reads.
# context       a file of the person's that the client loads, with its `@imports`, and `otherwise`
#               the file that it loads if there is none.
# rules         whole files of ours, `<folder>/stillroom[-<scope>]<suffix>`.
#   always, paths, topic    the front matter of each kind of file. Without `topic`, there are none.
#   former      the folder to use while the person keeps their own rules there.
#   max_tokens  what the client reads of one file.
# skills        the folders that the client reads skills from. Ours go in the first.
# mcp           where our server entry goes, and `format`, the PartFormat that finds it there.
#   project     how the client spells the open folder. Leave it out if the client tells the server.
#   fields      what our entry needs besides `command` and `args`.
# global_mcp    files that serve all projects. `connect --global` writes the first whose folder exists.
# hooks         where our hooks go, and for each event its matcher, if any.
#   is_local    the file is one person's, and is kept from git.
#   also_run_by clients that run these hooks as well as their own.
# switches      settings that stop our `server` or `hooks` if `key` has `value`, or lists it. Of the
#               `files`, the first to set a key wins, except that lists add up.

claude:
  name: Claude Code
  signs: {programs: [claude], folders: [.claude]}
  traces: [.claude, CLAUDE.md]
  announces: [claude-code]
  next_step: Approve the stillroom server when Claude Code asks.
  context: {path: CLAUDE.md, otherwise: AGENTS.md}
  rules:
    # Not CLAUDE.md: a new one would hide the project's AGENTS.md.
    folder: .claude/rules
    always: []
    paths: &listed ["paths:", "{listed}"]
  skills: [.claude/skills]
  mcp: {path: .mcp.json}
  hooks:
    path: .claude/settings.local.json
    is_local: true
    also_run_by: [cursor, windsurf]
    events:
      SessionStart:
      UserPromptSubmit:
      PostToolUse: Edit|Write|MultiEdit
      Stop:
  switches:
    - key: disableAllHooks
      value: true
      stops: hooks
      files: &claude [.claude/settings.local.json, .claude/settings.json, ~/.claude/settings.json]
    - {key: disabledMcpjsonServers, value: stillroom, stops: server, files: *claude}

cursor:
  name: Cursor
  signs: {programs: [cursor, cursor-agent], folders: [.cursor]}
  traces: [.cursor, .cursorrules]
  announces: [cursor]
  next_step: Turn the stillroom server on in Cursor's MCP settings.
  rules:
    folder: .cursor/rules
    suffix: .mdc
    # Not YAML: Cursor takes quotes as part of a pattern, and reads a list as empty.
    <<: &applied
      always: ["description: {description}", "alwaysApply: true"]
      paths: ["description: {description}", "globs: {globs}", "alwaysApply: false"]
      topic: ["description: {description}", "alwaysApply: false"]
  skills: [.agents/skills, .cursor/skills, .claude/skills, .codex/skills]
  mcp: {path: .cursor/mcp.json, project: "${workspaceFolder}", fields: {type: stdio}}
  hooks:
    path: .cursor/hooks.json
    format: json_flat_hooks
    uses_powershell: true
    events:
      sessionStart:
      beforeSubmitPrompt:
      postToolUse: Write
      preCompact:
      stop:

copilot:
  name: GitHub Copilot
  signs: {programs: [copilot, code], folders: [.copilot, .vscode/extensions/github.copilot*]}
  traces: [.github/copilot-instructions.md, .github/instructions]
  announces: [copilot, visual-studio-code, vscode]
  next_step: Trust the stillroom server when VS Code asks.
  rules:
    folder: .github/instructions
    suffix: .instructions.md
    always: ['applyTo: "**"']
    paths: ["applyTo: {quoted}"]
    topic: ["description: {description}"]
  skills: [.agents/skills, .github/skills, .claude/skills]
  mcp:
    path: .vscode/mcp.json
    format: json_vscode_server
    project: ${workspaceFolder}
    fields: {type: stdio}

codex:
  name: Codex
  signs: {programs: [codex], folders: [.codex]}
  traces: [.codex]
  announces: [codex]
  next_step: Trust the project in Codex, then trust Stillroom's hooks in /hooks.
  block: AGENTS.md
  hidden_by: AGENTS.override.md
  max_block_file_bytes: 32768
  skills: [.agents/skills]
  mcp: {path: .codex/config.toml, format: toml_server}
  hooks:
    path: .codex/hooks.json
    events:
      SessionStart:
      UserPromptSubmit:
      PostToolUse: apply_patch
      Stop:
  switches:
    - key: features.hooks
      value: false
      stops: hooks
      files: [.codex/config.toml, ~/.codex/config.toml]

windsurf:
  name: Windsurf
  signs: {programs: [windsurf, devin], folders: [.codeium/windsurf, .config/devin]}
  traces: [.windsurf, .windsurfrules, .devin]
  announces: [windsurf, devin]
  next_step: >-
    Cascade reads MCP servers only from a file for all projects.
    `stillroom connect windsurf --global` adds Stillroom there.
  rules:
    folder: .devin/rules
    former: .windsurf/rules
    max_tokens: 3000
    always: &always_on ["trigger: always_on"]
    paths: ["trigger: glob", "globs: {globs}"]
    topic: &model_decision ["trigger: model_decision", "description: {description}"]
  skills: [.agents/skills, .devin/skills, .windsurf/skills]
  mcp: {path: .devin/mcp_config.json}
  global_mcp: [~/.config/devin/mcp_config.json, ~/.codeium/windsurf/mcp_config.json]

gemini:
  name: Gemini CLI
  signs: {programs: [gemini], folders: [.gemini]}
  traces: [.gemini, GEMINI.md]
  announces: [gemini]
  next_step: Trust the folder when Gemini CLI asks.
  context: {path: GEMINI.md}
  block: GEMINI.md
  skills: [.agents/skills, .gemini/skills]
  mcp: {path: .gemini/settings.json}
  hooks:
    path: .gemini/settings.json
    # In milliseconds.
    timeout: 30000
    uses_powershell: true
    events:
      SessionStart:
      BeforeAgent:
      AfterTool: write_file|replace
      AfterAgent:
      # `auto` also comes when nothing is compressed.
      PreCompress: manual
  switches:
    - key: hooksConfig.enabled
      value: false
      stops: hooks
      files: &gemini [.gemini/settings.json, ~/.gemini/settings.json]
    - {key: mcp.excluded, value: stillroom, stops: server, files: *gemini}

trae:
  name: Trae
  signs: {programs: [trae], folders: [.trae]}
  traces: [.trae]
  announces: [trae]
  next_step: Turn on project MCP servers in Trae's settings.
  rules:
    folder: .trae/rules
    <<: *applied
  skills: [.trae/skills]
  mcp: {path: .trae/mcp.json, project: "${workspaceFolder}", splits_command: true}

qoder:
  name: Qoder
  signs: {programs: [qoder, qodercli], folders: [.qoder]}
  traces: [.qoder]
  announces: [qoder]
  next_step: Qoder's CLI reads .mcp.json. In the IDE, copy that entry to the MCP settings.
  rules:
    folder: .qoder/rules
    always: *always_on
    # Sources differ on the key's name.
    paths: ["trigger: glob", "glob: {globs}", "globs: {globs}"]
    topic: *model_decision
  skills: [.qoder/skills]
  mcp: {path: .mcp.json}

cline:
  name: Cline
  signs: {programs: [cline], folders: [.cline, .vscode/extensions/saoudrizwan.claude-dev*]}
  traces: [.clinerules, .cline]
  announces: [cline]
  next_step: >-
    Cline reads MCP servers only from a file for all projects.
    `stillroom connect cline --global` adds Stillroom there.
  rules:
    # Where this is a file, as it once had to be, it gets a marked block.
    folder: .clinerules
    always: []
    paths: *listed
  skills: [.cline/skills]
  global_mcp: [~/.cline/data/settings/cline_mcp_settings.json]

agents:
  name: AGENTS.md
  traces: [AGENTS.md]
  block: AGENTS.md
  skills: [.agents/skills]
