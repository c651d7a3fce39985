def texts(cli, *options):
    return [memory["text"] for memory in cli("memory", "list", *options, "--json")]


def test_add_list_forget_and_undo(cli):
    cli("memory", "add", "Use npm")
    added = cli("memory", "add", "Use", "pnpm", "--kind", "decision", "--json")
    assert (added["how"], added["kind"]) == ("superseded", "decision")
    assert texts(cli) == texts(cli, "--all", "--limit", 1) == ["Use pnpm"]
    assert "Supersedes" in cli("memory", "show", added["id"]).out

    cli("memory", "forget", added["id"])
    assert texts(cli) == []
    cli("undo")
    assert texts(cli) == ["Use pnpm"]


def test_each_change_has_a_command(cli):
    memory_id = cli("memory", "add", "Be brief", "--json")["id"]
    cli("memory", "edit", memory_id, "Be very brief")
    cli("memory", "pin", memory_id)
    cli("memory", "move", memory_id, "--to", "global")
    assert texts(cli, "--only", "pinned", "--only", "global") == ["Be very brief"]
    cli("memory", "unpin", memory_id)
    cli("memory", "move", memory_id, "--to", "project")
    cli("memory", "forget", memory_id)
    cli("memory", "restore", memory_id)
    cli("memory", "confirm", memory_id)
    cli("memory", "promote", memory_id)
    shown = cli("memory", "show", memory_id, "--json")
    assert (shown["marks"], shown["recipe"]) == ([], "be-very-brief")


def test_an_export_comes_back_after_everything_is_undone(cli, tmp_path):
    cli("memory", "add", "不要用 npm")
    before = cli("memory", "list", "--json")
    assert cli("memory", "export", tmp_path / "out", "--json")["count"] == 1
    cli("undo")
    assert cli("memory", "import", tmp_path / "out/memories.jsonl", "--json")["added"] == 1
    assert cli("memory", "list", "--json") == before


def test_bad_input_names_its_cause(cli):
    assert "no words" in cli("memory", "add", " ", expect=2).err
    assert "no memory nope" in cli("memory", "forget", "nope", expect=2).err
    assert "Cannot read" in cli("memory", "import", "missing.jsonl", expect=2).err
