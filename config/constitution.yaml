# Who may do what. The Gateway refuses whatever is not listed here, and audits the refusal.
#
# The door that a request came through sets its actor. A request's resources follow from the files
# and records that its Change edits; see docs/architecture.md.

actors:
  # The person, through the window or the command line.
  developer:
    # `notes_soul` is our block in the SOUL.md of a notes workspace. The core identity is no
    # resource, so no list can name it.
    accept:
      [recipe, skill, decision, baseline, memory, note, sighting, widget, tool, persona, notes_soul]
    reject: [decision]
    later: [decision]
    write: [recipe, skill, widget, persona]
    retire: [recipe, widget, widget_settings, tool]
    connect: &connection [settings, client_config, global_config, connection]
    disconnect: *connection
    configure: [settings, personal_settings, widget_settings]
    baseline: [baseline, feedback]
    fix: [source]
    wiki: [wiki]
    remember: &memories [memory, note, sighting]
    import: [memory, note, sighting, past_chat]
    revise: *memories
    forget: [memory]
    purge: [memory]
    promote: [recipe, decision]
    adopt:
      [decision, connection, feedback, memory, note, sighting, past_chat, widget, widget_settings, tool]
    undo: &undoable
      - recipe
      - skill
      - decision
      - settings
      - personal_settings
      - client_config
      - global_config
      - connection
      - baseline
      - feedback
      - source
      - wiki
      - memory
      - note
      - sighting
      - past_chat
      - widget
      - widget_settings
      - tool
      - persona
      - notes_soul
    redo: *undoable
    revert: *undoable
    restore: *undoable

  # An IDE's agent, through MCP.
  external_agent:
    propose: [recipe, skill, memory, note, widget, tool]
    # A note is a memory that an agent wrote and the person has never touched.
    remember: [note, sighting]

  # Stillroom's own agent.
  builtin_agent:
    propose: [recipe, skill, memory, note, widget, tool]
    remember: [note, sighting]

  # A widget in the sandbox.
  widget:
    propose: [recipe]

  # Stillroom itself: the miner, the distiller of the persona, and the renderer of rule files.
  system:
    propose: [recipe, skill, memory, note, sighting, tool, persona, notes_soul]
    render: [rule_file]

# These hold whatever the lists above allow.
hard_rules:
  deletion_needs_the_person:
    says: Only the person can delete.
    binds: &machines [external_agent, builtin_agent, widget, system]
    # Rule files and copies of skills are rendered, so removing one loses nothing.
    except: [rule_file]

  no_machine_publishes:
    says: Machines propose; only the person publishes.
    binds: *machines
    # A note reaches no rule file or Guard verdict, and is marked as unreviewed wherever it is shown.
    except: [rule_file, note, sighting]

  machines_only_add:
    says: Only the person can change a memory.
    binds: *machines
    except: []

  nothing_empty_is_created:
    says: Nothing empty is created.
    binds: [developer, external_agent, builtin_agent, widget, system]
    except: []
