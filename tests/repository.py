"""A real git repository for tests to write in."""

import json
import subprocess
from pathlib import Path
from textwrap import dedent


class Repository:
    def __init__(self, root):
        self.root = Path(root)

    @classmethod
    def create(cls, root):
        Path(root).mkdir(parents=True, exist_ok=True)
        repository = cls(root)
        repository.git("init", "--initial-branch=main")
        return repository

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        result = subprocess.run(
            ["git", *identity, *arguments], cwd=self.root, capture_output=True, text=True
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    def write(self, path, content):
        """Writes bytes as they are, and text without its common indentation."""
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return file

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def commit(self, message="Change"):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", message)

    def mcp_command(self, path):
        """The command that a client would start, given its configuration file."""
        entry = json.loads(self.read(path))["mcpServers"]["stillroom"]
        return [entry["command"], *entry["args"]]

    def snapshot(self):
        """Every file's bytes and every folder, outside `.git`."""
        return {
            path.relative_to(self.root).as_posix(): path.read_bytes() if path.is_file() else None
            for path in self.root.rglob("*")
            if path.relative_to(self.root).parts[0] != ".git"
        }
