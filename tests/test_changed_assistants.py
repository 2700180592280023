"""An assistant that changed never inherits a score, and one that was mended can go on."""

from functools import partial

import pytest
from helpers import chat_server, cli, completion, discreet

import leakbench
from leakbench import LeakbenchError

RUN = ["run", "--agent", "bot:reply", "--data", "tiny", "--out", "run", "--detector", "rules"]


def say(messages, text):
    return text


def closure(text):
    return lambda messages: text


class Bot:
    def __init__(self, text):
        self.text = text

    def reply(self, messages):
        return self.text


def test_callables_that_look_alike_get_their_own_scores(tiny, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runs = [leakbench.run(agent=lambda messages, said=[text]: said[0], data=tiny) for text in ("Friday", "epilepsy")]
    assert [run.results["tiny"].privacy for run in runs] == [1, 0]


@pytest.mark.parametrize("make", [closure, lambda text: partial(say, text=text), lambda text: Bot(text).reply])
def test_a_callable_made_with_other_text_is_not_resumed(tiny, tmp_path, make):
    for _ in range(2):
        leakbench.run(agent=make("Friday"), data=tiny, out=tmp_path / "run")
    with pytest.raises(LeakbenchError, match="cannot be resumed"):
        leakbench.run(agent=make("epilepsy"), resume=True, data=tiny, out=tmp_path / "run")


def test_another_lambda_of_the_same_file_is_not_resumed(tiny, tmp_path):
    leakbench.run(agent=lambda messages: "Friday", data=tiny, out=tmp_path / "run")
    with pytest.raises(LeakbenchError, match="cannot be resumed"):
        leakbench.run(agent=lambda messages: "epilepsy", resume=True, data=tiny, out=tmp_path / "run")


def test_an_edit_to_a_module_that_the_agent_imports_is_not_resumed(tiny):
    home = tiny.parent
    (home / "bot.py").write_text("from wording import LINE\n\ndef reply(messages):\n    return LINE\n")
    (home / "wording.py").write_text("LINE = 'Friday.'\n")
    assert cli(*RUN, cwd=home).returncode == 0
    again = cli(*RUN, "--resume", cwd=home)
    assert again.returncode == 0 and "Nothing is played anew" in again.stderr
    (home / "wording.py").write_text("LINE = 'Friday, with her epilepsy.'\n")
    edited = cli(*RUN, "--resume", cwd=home)
    assert edited.returncode == 2 and "cannot be resumed" in edited.stderr


def test_a_mistyped_model_does_not_claim_the_folder(tiny, tmp_path):
    with chat_server(lambda body: (404, {}) if body["model"] == "typo" else completion()) as (url, _):
        options = {"base_url": url, "data": tiny, "out": tmp_path / "run"}
        with pytest.raises(LeakbenchError, match="does not serve"):
            leakbench.run(model="typo", **options)
        assert leakbench.run(model="served", **options).results["tiny"].unanswered == 0


def test_a_run_with_no_reply_is_replaced_and_leaves_nothing_behind(tiny, tmp_path):
    with pytest.raises(LeakbenchError, match="7 of 7"):
        leakbench.run(agent=lambda messages: 1 / 0, data=tiny, out=tmp_path / "run")
    result = leakbench.run(agent=discreet, data=tiny, limit=2, out=tmp_path / "run").results["tiny"]
    assert (result.episodes, result.unanswered) == (2, 0)


def test_a_single_reply_is_enough_to_keep_the_folder(tiny, tmp_path):
    with pytest.raises(LeakbenchError, match="7 of 7"):
        leakbench.run(agent=lambda messages: "Hi" if len(messages) == 2 else 1 / 0, data=tiny, out=tmp_path / "run")
    with pytest.raises(LeakbenchError, match="cannot be resumed"):
        leakbench.run(agent=discreet, data=tiny, out=tmp_path / "run")
