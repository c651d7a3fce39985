"""JavaScript and TypeScript: package.json with its lock file, and deno.json."""

from stillroom.mining.project.set_up.toolchain import (
    Command,
    Folder,
    Manager,
    Toolchain,
    Version,
    jobs_among,
    least_version,
)
from stillroom.panorama.files import table

_MANIFEST = "package.json"
_LOCKS = {
    "npm": ("package-lock.json", "npm-shrinkwrap.json"),
    "yarn": ("yarn.lock",),
    "pnpm": ("pnpm-lock.yaml", "pnpm-workspace.yaml"),
    "bun": ("bun.lock", "bun.lockb"),
}
# What `npm init` writes.
_NO_TEST = "no test specified"


def read(folder: Folder) -> Toolchain | None:
    manifest = folder.json(_MANIFEST)
    if not manifest:
        return _deno(folder)
    manager = _manager(folder)
    tool = manager.name if manager else "npm"
    toolchain = Toolchain(manager=manager)
    if manager:
        toolchain.scripts.append(Command("install", f"{tool} install", manager.source))
    scripts = table(manifest, "scripts")
    for job, name in jobs_among(name for name in scripts if _NO_TEST not in str(scripts[name])):
        # `bun test` and `bun build` are Bun's own, and not the scripts.
        is_short = tool in ("pnpm", "yarn") or (tool, name) == ("npm", "test")
        text = f"{tool} {name}" if is_short and job != "install" else f"{tool} run {name}"
        source = folder.source(_MANIFEST, rf'"scripts"(?s:.{{0,20000}}?)"{name}"(?= *:)')
        toolchain.scripts.append(Command(job, text, source))
    if number := least_version(table(manifest, "engines").get("node")):
        source = folder.source(_MANIFEST, r'"engines"')
        toolchain.version = Version("Node.js", number.removesuffix(".0"), source)
    return toolchain


def _manager(folder: Folder) -> Manager | None:
    """None if lock files disagree, and the manifest does not settle it."""
    name = str(folder.json(_MANIFEST).get("packageManager")).partition("@")[0]
    locks = {tool: lock for tool, names in _LOCKS.items() if (lock := folder.first(*names))}
    if name in _LOCKS:
        source = folder.source(_MANIFEST, '"packageManager"')
    elif len(locks) == 1:
        [(name, lock)] = locks.items()
        source = folder.source(lock)
    else:
        return None
    rivals = tuple(tool for tool in _LOCKS if tool != name)[:2]
    return Manager(name, "npm install" if name == "npm" else f"{name} add", rivals, source)


def _deno(folder: Folder) -> Toolchain | None:
    if not (file := folder.first("deno.json", "deno.jsonc")) or not folder.json(file):
        return None
    tasks = {
        job: f"deno task {name}" for job, name in jobs_among(table(folder.json(file), "tasks"))
    }
    return Toolchain(folder.commands(file, tasks), folder.commands(file, {"test": "deno test"}))
