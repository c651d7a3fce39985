"""Who asks the Gateway for something, and what they can ask."""

from enum import StrEnum


class Actor(StrEnum):
    DEVELOPER = "developer"
    EXTERNAL_AGENT = "external_agent"
    BUILTIN_AGENT = "builtin_agent"
    WIDGET = "widget"
    SYSTEM = "system"


class Door(StrEnum):
    """Where a request came from. The door sets the actor: a request never names its own."""

    WINDOW = "window"
    TERMINAL = "terminal"
    # The command line with no terminal: the person's script, or an agent that has their shell.
    SCRIPT = "script"
    MCP = "mcp"
    # An editor's language client. Its agent can use that too.
    LSP = "lsp"
    # The bridge of a widget in the sandbox.
    WIDGET = "widget"
    # Stillroom's own agent, whichever door the person started it from.
    AGENT = "agent"
    INTERNAL = "internal"
    # No request at all: a file was found changed.
    OUTSIDE = "outside"

    @property
    def actor(self) -> Actor:
        match self:
            case Door.WINDOW | Door.TERMINAL | Door.SCRIPT:
                return Actor.DEVELOPER
            case Door.MCP | Door.LSP:
                return Actor.EXTERNAL_AGENT
            case Door.WIDGET:
                return Actor.WIDGET
            case Door.AGENT:
                return Actor.BUILTIN_AGENT
            case Door.INTERNAL | Door.OUTSIDE:
                return Actor.SYSTEM


class Action(StrEnum):
    PROPOSE = "propose"
    RENDER = "render"

    ACCEPT = "accept"
    REJECT = "reject"
    LATER = "later"
    WRITE = "write"
    RETIRE = "retire"
    CONNECT = "connect"
    DISCONNECT = "disconnect"
    CONFIGURE = "configure"
    BASELINE = "baseline"
    FIX = "fix"
    WIKI = "wiki"
    REMEMBER = "remember"
    IMPORT = "import"
    REVISE = "revise"
    FORGET = "forget"
    PURGE = "purge"
    PROMOTE = "promote"
    ADOPT = "adopt"

    UNDO = "undo"
    REDO = "redo"
    REVERT = "revert"
    RESTORE = "restore"

    OUTSIDE_EDIT = "outside_edit"
    CHECKOUT = "checkout"

    @property
    def is_reversal(self) -> bool:
        return self in (Action.UNDO, Action.REDO, Action.REVERT, Action.RESTORE)

    @property
    def is_observation(self) -> bool:
        return self in (Action.OUTSIDE_EDIT, Action.CHECKOUT)
