import json

from tests.program import call_tools

PACKAGES = 90


def test_the_map_of_a_large_project_is_short_and_says_what_it_left_out(repository):
    repository.write("packages/core/package.json", '{"name": "core"}')
    repository.write("packages/core/index.js", "export function start() {}\n" + "\n" * 50)
    for number in range(PACKAGES):
        home = f"packages/a-feature-with-a-long-name-{number}"
        repository.write(f"{home}/package.json", f'{{"name": "feature-{number}"}}')
        repository.write(f"{home}/index.js", 'import {start} from "../core";\nstart(); x.start();')
    *answers, unknown = call_tools(
        repository.root,
        ("project_map", {}),
        ("project_map", {"module": "core"}),
        ("project_map", {"symbol": "start"}),
        ("project_map", {"module": "nowhere"}),
    )
    for answer in answers:
        assert len(answer.content[0].text) <= 5000
        assert len(json.dumps(answer.structured_content)) <= 5000
        assert "left out" in answer.content[0].text
    whole, core, start = (answer.structured_content for answer in answers)
    assert len(whole["modules"]) + whole["left_out"] == PACKAGES + 1
    assert whole["gaps"] == ["packages/core"]
    assert len(core["used_by"]) + core["left_out"] == PACKAGES
    assert len(start["certain"]) + len(start["unresolved"]) + start["left_out"] == 2 * PACKAGES
    assert unknown.is_error
