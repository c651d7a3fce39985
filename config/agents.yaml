# The built-in agent. Each preset composes one runtime; see docs/architecture.md.
#
# strategy      single: one conversation with the model. pipeline: `stages` in order, each given what
#               the one before handed over. fan_out: `each` once for every part, `at_once` at a time.
# job           Whose model runs it. Only a preset that a person starts has one.
# prompt        A file in resources/prompts/. SOUL.md comes before it, and the capabilities' after.
# capabilities  conversation, code_analysis, knowledge_production, forging, system_interaction.
# output        text, report, card, check or widget.
# budget        tool_calls in one step, and result_characters of each. The caps on tokens are the
#               person's, in Settings.
# quality       repairs after a refusal; the agreement that the code must show with a new check; and
#               reads_first, where an answer without a look at the code would be a guess.
# safety        How many cards a step may propose and how many commands a run may ask for, and the
#               command_seconds after which one is stopped. Both are none unless given.

presets:
  scan:
    job: scan
    strategy: fan_out
    # One at a time, since an analyst may stop to ask the person about a command.
    each: study

  study:
    strategy: pipeline
    stages: [analyst, producers]

  analyst:
    strategy: single
    prompt: analyst
    capabilities: [code_analysis, system_interaction]
    output: report
    budget: {tool_calls: 12, result_characters: 5000}
    quality: {repairs: 2, reads_first: true}
    safety: {commands: 2, command_seconds: 300}

  producers:
    strategy: fan_out
    each: producer
    at_once: 2

  producer:
    strategy: single
    prompt: producer
    capabilities: [code_analysis, knowledge_production]
    output: card
    budget: {tool_calls: 4, result_characters: 4000}
    quality: {repairs: 2, agreement: 0.7}
    safety: {cards: 1}

  explain:
    job: ask
    strategy: single
    prompt: explain
    capabilities: [conversation, code_analysis]
    output: text
    budget: {tool_calls: 5, result_characters: 5000}

  write_check:
    job: scan
    strategy: single
    prompt: write_check
    capabilities: [code_analysis, knowledge_production]
    output: check
    budget: {tool_calls: 6, result_characters: 4000}
    quality: {repairs: 3}
    safety: {cards: 1}

  ask:
    job: ask
    strategy: single
    prompt: ask
    capabilities: [conversation, code_analysis, knowledge_production, forging, system_interaction]
    output: text
    budget: {tool_calls: 12, result_characters: 6000}
    quality: {repairs: 2}
    safety: {cards: 3, commands: 3, command_seconds: 300}

  widget:
    job: forge
    strategy: single
    prompt: widget
    capabilities: [forging]
    output: widget
    budget: {tool_calls: 2, result_characters: 30000}
    quality: {repairs: 3}
    safety: {cards: 1}
