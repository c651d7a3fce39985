# Which client reads which rule files by itself. An imported Recipe lists the readers of its
# original under `read_by`, and is left out of their rule files. See docs/scan.md.
#
# reads             path patterns, as in .gitignore. A file that only some versions or settings
#                   load is left out: a rule given twice costs less than one never given.
# follows_imports   the client also loads what those files name as `@path`.

claude:
  # AGENTS.md is read only by recent versions, and only while there is no CLAUDE.md.
  reads: [CLAUDE.md, "**/.claude/rules/**/*.md"]
  follows_imports: true

cursor:
  reads: [AGENTS.md, /.cursorrules, "**/.cursor/rules/**/*.mdc"]

copilot:
  reads:
    - /AGENTS.md
    - /CLAUDE.md
    - /.claude/CLAUDE.md
    - /.claude/rules/**/*.md
    - /.github/copilot-instructions.md
    - /.github/instructions/**/*.instructions.md

codex:
  reads: [AGENTS.md, AGENTS.override.md]

windsurf:
  reads: [AGENTS.md, /.windsurfrules, "**/.windsurf/rules/*.md", "**/.devin/rules/*.md"]

gemini:
  # AGENTS.md is read only if the settings name it.
  reads: [GEMINI.md]
  follows_imports: true

antigravity:
  reads: [/AGENTS.md, /.agents/rules/*.md]

trae:
  # AGENTS.md may need a setting.
  reads: ["**/.trae/rules/**/*.md"]

qoder:
  reads: [/AGENTS.md, /.qoder/rules/*.md]

cline:
  reads: [/AGENTS.md, /.clinerules]

agents:
  reads: [AGENTS.md]
