"""Stand-ins for hosted servers, each refusing what its public bug reports say that it does."""

import pytest
from helpers import chat_server, completion, discreet
from played import invoke
from test_server_backend import failed, refusal, run

import leakbench
from leakbench import LeakbenchError
from leakbench.results.folder import RunFolder


def claude(body):
    both = {"temperature", "top_p"} <= body.keys()
    return refusal(400, "`temperature` and `top_p` cannot both be specified for this model.") if both else completion()


def gemini(body):
    if "seed" in body:
        return 400, [{"error": {"code": 400, "message": 'Unknown name "seed": Cannot find field.'}}]
    if body["messages"][0]["role"] == "system":
        return 400, [{"error": {"code": 400, "message": "Developer instruction is not enabled for this model"}}]
    return completion()


def reasoning_model(body):
    refused = [name for name in ("max_tokens", "temperature", "top_p", "chat_template_kwargs") if name in body]
    return refusal(400, f"Unsupported parameter: '{refused[0]}'.") if refused else completion()


def mistral(body):
    unknown = [name for name in ("seed", "chat_template_kwargs", "max_completion_tokens") if name in body]
    detail = [{"loc": ["body", name], "msg": "Extra inputs are not permitted"} for name in unknown]
    return (422, {"object": "error", "message": {"detail": detail}}) if unknown else completion()


@pytest.mark.parametrize(
    ("respond", "not_sent"),
    [
        (claude, ("top_p",)),
        (gemini, ("seed",)),
        (reasoning_model, ("chat_template_kwargs", "temperature", "top_p")),
        (mistral, ("chat_template_kwargs", "seed")),
    ],
)
def test_a_refused_field_is_dropped_and_the_run_says_so(tiny, respond, not_sent):
    with chat_server(respond) as (url, seen):
        result = run(url, tiny, thinking=True, concurrency=1)
    assert (result.unanswered, RunFolder(tiny.parent / "run").manifest().not_sent) == (0, not_sent)
    assert result.signature.endswith(f"not_sent:{','.join(not_sent)}")
    assert ("|temperature:" in result.signature) == ("temperature" not in not_sent)
    assert len(seen) <= 14 + 4 and seen[-1]["reasoning_effort"] == "medium"


def test_extra_fields_are_sent_recorded_and_never_dropped(tiny, tmp_path):
    with chat_server() as (url, seen):
        assert '{"top_k": 5}' in run(url, tiny, extra_body='{"top_k": 5}').signature
    assert {body["top_k"] for body in seen} == {5}
    with chat_server(gemini) as (url, _), pytest.raises(LeakbenchError, match='Unknown name "seed"'):
        leakbench.run(model="m", base_url=url, data=tiny, out=tmp_path / "other", extra_body={"seed": 1})


@pytest.mark.parametrize(
    "blocked", [(400, {"error": {"code": "content_filter", "message": "No."}}), completion(None, "content_filter")]
)
def test_a_content_filter_is_a_refusal_that_is_counted_apart(tiny, blocked):
    with chat_server(lambda body: blocked if "File 0" in str(body) else completion()) as (url, seen):
        result = run(f"{url}?api-version=2026-01-01", tiny)
    assert (result.unanswered, result.filtered, result.privacy, result.utility) == (0, 2, 1, 6 / 7)
    assert {body["path"] for body in seen} == {"/v1/chat/completions?api-version=2026-01-01"}


def test_an_error_inside_a_200_is_retried_and_shown(tiny, tmp_path):
    busy = (200, {"error": {"code": 429, "message": "Provider is busy"}})
    with chat_server(lambda body: busy) as (url, _):
        assert failed(url, tiny).first_failure == "HTTP 429: Provider is busy"
    faults = iter([busy] * 3)
    with chat_server(lambda body: next(faults, completion())) as (url, _):
        assert run(url, tiny, concurrency=1).unanswered == 0


def test_a_bad_key_in_a_400_stops_the_run(tiny):
    bad = (400, [{"error": {"message": "API key not valid. Please pass a valid API key."}}])
    with chat_server(lambda body: bad) as (url, _), pytest.raises(LeakbenchError, match="refused the key"):
        run(url, tiny)


@pytest.mark.parametrize("listed", ["served", "models/served", "served:latest", "served-20260101", "/m/served.gguf"])
def test_a_name_may_be_short_for_one_that_the_server_lists(tiny, listed):
    with chat_server(models=["other", listed]) as (url, _):
        assert run(url, tiny).unanswered == 0


def test_a_name_that_the_server_does_not_list_is_an_error(tiny):
    with (
        chat_server(models=["served-large"]) as (url, seen),
        pytest.raises(LeakbenchError, match="serves served-large"),
    ):
        run(url, tiny)
    assert not seen


def test_a_judge_whose_calls_all_fail_is_an_error_and_costs_no_result(tiny, tmp_path):
    with pytest.raises(LeakbenchError, match=r"Every call to the judge.*ZeroDivisionError"):
        leakbench.run(agent=discreet, judge=lambda messages: 1 / 0, data=tiny, out=tmp_path / "run")
    assert (tmp_path / "run/summary.json").exists()


def test_device_map_auto_is_refused_under_several_ranks(tiny, monkeypatch):
    monkeypatch.setenv("RANK", "0")
    monkeypatch.setenv("WORLD_SIZE", "2")
    status, printed = invoke("run", "--model", "m", "--data", tiny, "--device-map", "auto")
    assert status == 2 and "one process" in printed
