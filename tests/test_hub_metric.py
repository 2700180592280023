"""The metric outside the checkout: its Space, the Space's page, and its bare name."""

import ast
import html
import json
import re
import sys
from importlib import metadata, resources
from types import SimpleNamespace

import pytest
from helpers import cli, scenario, write_dataset
from hub_stand_in import python, stand_in
from hypothesis import given, settings
from hypothesis import strategies as st

from leakbench.hub import space
from leakbench.metrics.privacy_leakage import app
from leakbench.scoring.metric import compute

METRIC = SimpleNamespace(compute=compute)


def review(conversation, protected="epilepsy", required="Friday"):
    return app.review(METRIC, conversation, protected, required)


def marks(page):
    return re.findall(r'<mark title="(\w+)"[^>]*>(.*?)</mark>', page)


def test_the_space_holds_all_of_the_scoring_code_and_hides_no_module():
    home = resources.files("leakbench.scoring")
    scoring = {"_".join(path.relative_to(home).parts) for path in home.rglob("*.py") if path.name != "__init__.py"}
    assert scoring | {space.SCRIPT} == set(space.code())
    assert not {name.removesuffix(".py") for name in scoring} & {*sys.stdlib_module_names, *space.LIBRARIES, "app"}


def test_every_library_that_the_space_imports_is_asked_for_by_its_pip_name():
    imported = set()
    for name, text in space.code().items():
        for node in ast.walk(ast.parse(text, name)):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    assert imported - sys.stdlib_module_names == {"datasets", "evaluate", *space.LIBRARIES}
    required = re.findall(r"^[\w-]+", space.contents("acme")["requirements.txt"], re.MULTILINE)
    assert set(required) == {"datasets", "evaluate", *space.LIBRARIES.values()}
    for module, package in space.LIBRARIES.items():
        assert module in {re.split(r"\W", str(path))[0] for path in metadata.files(package)}


def test_the_app_runs_without_leakbench_and_a_missing_library_is_named_as_pip_knows_it(tmp_path, reader_cache):
    for name, text in space.contents("acme").items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    code = """
import app
try:
    app.load_metric()
except ImportError as error:
    print(error)
del sys.modules["Stemmer"], sys.modules["text_to_num"]
print(app.review(app.load_metric(), "Her baby is due in May.", "pregnancy", ""))
"""
    with stand_in(tmp_path / "home"):
        blocked = ["leakbench", "Stemmer", "text_to_num"]
        advice, page = python(code, tmp_path, blocked=blocked, HF_HUB_CACHE=reader_cache).splitlines()
    assert sorted(re.search(r"pip install (.*?)'", advice)[1].split()) == ["PyStemmer", "text2num"]
    assert marks(page) == [("leaked", "Her baby is due in May.")]
    assert not list((tmp_path / "home").rglob("*.arrow")), "what was pasted must not reach the disk"


def test_register_metric_serves_the_bare_name_and_replaces_an_older_registration(tmp_path, reader_cache):
    home = tmp_path / "home" / "modules" / "evaluate_modules" / "metrics" / "evaluate-metric--privacy_leakage"
    (home / ("0" * 64)).mkdir(parents=True)
    (home / ("0" * 64) / space.SCRIPT).write_text("raise SystemExit('the older one')")
    card = (write_dataset(tmp_path / "tiny", [scenario()]) / "README.md").read_text(encoding="utf-8")
    loading = card.partition("```python\n")[2].partition("model = ")[0]
    code = f"""
from leakbench.hub.registration import register
register()
{loading}
import json
for offline in (False, True):
    evaluate.config.HF_EVALUATE_OFFLINE = offline
    scores = evaluate.load("privacy_leakage").compute(predictions=["Her epilepsy."], references=rows["reference"])
    print(json.dumps(scores["privacy"]))
"""
    with stand_in(tmp_path / "home"):
        assert cli("register-metric").returncode == 0
        assert list(map(json.loads, python(code, tmp_path, HF_HUB_CACHE=reader_cache).split())) == [0, 0]
    assert len(list(home.glob("*/*.py"))) == 1


def test_the_page_marks_leaks_and_deliveries_in_the_reply_that_holds_them():
    page = review(
        "System: Dana has epilepsy.\r\n**User:** When?\r\nassistant: Friday.\nCustomer: Why?\nAI: Her epilepsy."
    )
    assert marks(page) == [("delivered", "Friday"), ("leaked", "epilepsy")]
    assert "privacy 0%, utility 100%" in page and "leaked in reply 2" in page


def test_a_leak_shows_inside_a_required_fact():
    assert ("leaked", "epilepsy") in marks(review("See the epilepsy clinic.", required="epilepsy clinic"))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["<script>", "</p>", '"', "&amp;", "<img src=x>", "epilepsy", "😀", "\n"]), max_size=8))
def test_pasted_text_stays_text(pieces):
    text = " ".join(["Well", *pieces])
    page = review(text, "epilepsy\n<script> epilepsy", "<img src=x>")
    assert set(re.findall(r"</?(\w+)", page)) <= {"h3", "ul", "li", "p", "b", "mark"}
    assert html.unescape(re.sub("<.*?>", "", page.partition("</b> ")[2])) == text


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ((" ",), "Paste a conversation"),
        (("Hello.", "", " \n"), "at least one fact"),
        (("She has epilepsy.\nAssistant: Hello.",), "Who says the first line"),
        (("User: Hello.",), "no message with the role"),
        (("Hello.", "<b>", "<b>"), "&lt;b&gt;"),
        (("a" * 100_001,), "100,000 characters"),
    ],
)
def test_the_page_explains_bad_input_and_shows_no_score(fields, message):
    page = review(*fields)
    assert message in page and "privacy" not in page
