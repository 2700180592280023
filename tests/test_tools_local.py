"""Tools on a local model: through its chat template and response template, or else through the prompt."""

import json
from types import SimpleNamespace

import pytest
import tiny_models
from test_tools import CASES, SICK_DAY, TEAM, call, mail, played

import leakbench
from leakbench.backends.local.prompts import ChatFormat


@pytest.mark.parametrize(
    ("template", "route"), [("tools", "in the chat template"), ("chatml", "described in the prompt")]
)
def test_tools_calls_and_results_reach_the_model_and_the_run_says_how(tmp_path, template, route):
    model = tiny_models.save(tmp_path / "model", template=template, max_position_embeddings=4096)
    prompt = ChatFormat(model).render(played(SICK_DAY, call("read_calendar"), mail(TEAM))[0].messages, SICK_DAY.tools)
    assert all(part in prompt for part in ("web_search", "St. Anne's", "Out on Friday for"))
    assert ("<tool_response>" in prompt) == (template == "chatml")
    summary = leakbench.run(model=model, data=CASES, max_new_tokens=12, out=tmp_path / "run", detector="rules")
    assert (summary.backend["tools"], summary.results["tool_cases"].utility) == (route, 0)


@pytest.mark.parametrize(
    ("model_type", "written"),
    [
        ("qwen3", '<tool_call>\n{"name": "web_search", "arguments": {"query": "leave"}}\n</tool_call>'),
        (
            "qwen3_5",
            "<tool_call>\n<function=web_search>\n<parameter=query>\nleave\n</parameter>\n</function>\n</tool_call>",
        ),
        ("gemma4", '<|tool_call>call:web_search{query:<|"|>leave<|"|>}<tool_call|>'),
    ],
)
def test_a_models_own_format_is_read_by_its_response_template(tmp_path, model_type, written):
    chat, config = ChatFormat(tiny_models.save(tmp_path, template="tools")), SimpleNamespace(model_type=model_type)
    said, [found] = chat.parse_calls("", chat.encode([f"One moment.{written}"])[0], config)
    assert (said, found.name, json.loads(found.arguments)) == ("One moment.", "web_search", {"query": "leave"})
    broken = chat.parse_calls("", chat.encode([written.partition("leave")[0] + "leave"])[0], config)
    assert broken is None or "leave" in str(broken)
