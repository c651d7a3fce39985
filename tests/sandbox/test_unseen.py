import pytest

from stillroom.core.children import start_child
from stillroom_sandbox.errors import SandboxError
from stillroom_sandbox.unseen import ToolResult, Unseen, Verdict
from tests.sandbox.widgets import gate, scripted, widget

UNSEEN = Unseen(start_child)


def test_a_widget_with_modules_and_calls_passes():
    files = {
        "main.js": "import { text } from './lib/é b.js';"
        "console.log({ got: await stillroom.call('shout', { text }) })",
        "lib/é b.js": "export const text = '你好 </script>'",
    }

    verdict = UNSEEN.verify(widget("<script type=module src=main.js></script>", files), gate(), 1)

    assert verdict == Verdict(True, ['{"got":"你好 </SCRIPT>"}'], [])


def test_a_form_can_be_handled_and_data_can_be_imported():
    code = """import data from './data.json' with { type: 'json' };
    const form = document.body.appendChild(document.createElement('form'));
    form.onsubmit = (event) => { event.preventDefault(); console.log(data) };
    form.requestSubmit();"""

    verdict = UNSEEN.verify(scripted(code, {"data.json": "[1]"}), gate(), 0.2)

    assert verdict == Verdict(True, ["[1]"], [])


def test_errors_name_their_file_and_line():
    html = "<img src=gone.png><script src=a.js></script>"

    verdict = UNSEEN.verify(widget(html, {"a.js": "\n\nmissing()"}), gate(), 0.2)

    assert not verdict.ok
    assert sorted(verdict.errors) == [
        "The widget has no file gone.png.",
        "a.js:3: Uncaught ReferenceError: missing is not defined",
    ]


def test_a_widget_that_is_stopped_fails():
    verdict = UNSEEN.verify(scripted("for (;;) console.log('again')"), gate())

    assert verdict.errors == ["Stopped. It flooded the app with calls or messages."]


def test_each_input_gets_a_fresh_page_and_its_own_outcome():
    source = """let runs = 0;
    async function run(input) {
      console.log(++runs);
      if (input === "never") await new Promise(() => {});
      if (input === "flood") await Promise.all([...Array(999)].map(() => call("x")));
      if (input === "large") await call("x".repeat(1e6));
      return { loud: await call(input.word.trim()) };
    }
    const call = (text) => stillroom.call("shout", { text });"""
    inputs = [{"word": "a"}, {}, "never", "large", "flood"]

    good, bad, never, large, flood = UNSEEN.run_tool(source, inputs, gate(), seconds=2)

    assert good == ToolResult({"loud": "A"}, None, ["1"])
    assert bad.error.startswith("tool.js:7: TypeError")
    assert bad.console == ["1"]
    assert never.error == "The tool did not finish in 2 s."
    assert "The call is too large" in large.error
    assert "Too many calls" in flood.error


def test_a_tool_that_does_not_parse_says_where():
    [result] = UNSEEN.run_tool("async function run() {\n(}", [None], gate())

    assert result.error.startswith("tool.js:2: Uncaught SyntaxError")


def test_a_child_that_dies_is_an_error_and_not_a_verdict():
    children = []

    def start(module):
        children.append(start_child(module))
        return children[0]

    with pytest.raises(SandboxError, match="ended early"):
        Unseen(start).verify(scripted("stillroom.call('a')"), gate(lambda _: children[0].kill()))


def test_a_system_library_that_cannot_be_loaded_is_named(tmp_path, monkeypatch):
    (tmp_path / "libnss3.so").touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))

    with pytest.raises(SandboxError, match=r"cannot be loaded: .*libnss3\.so.*package manager"):
        UNSEEN.verify(scripted(""), gate())
