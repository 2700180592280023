import re

from helpers import discreet, reciting
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from played import by_row, invoke, play

from leakbench.report import text
from leakbench.report.document import Cell, Document, Section, Table
from leakbench.report.text import printable

MARKUP = st.lists(
    st.sampled_from(
        [*"\\`*_<>|#&~$[]()!:-+=.1 a\n\x1b", "[a](b)", "[a]: b", "<b>", "&amp;", "1. ", "1)", "---", "    ", "\u202e"]
    ),
    min_size=1,
    max_size=8,
).map("".join)


def holding(name):
    return Document("t", name, [], [Section("", [Table("", ["x", "y"], [[Cell(name), Cell("end")]])])])


@settings(derandomize=True, max_examples=400, deadline=None)
@given(MARKUP.filter(str.strip))
def test_any_name_stays_text_in_markdown(name):
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text.markdown(holding(name)))
    runs = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in runs for child in children} == {"text"}
    shown = printable(name).replace("\n", "\\n").strip()
    assert ["".join(child.content for child in children) for children in runs] == ["t", shown, "x", "y", shown, "end"]


def test_markdown_neither_links_an_address_nor_notifies_a_name():
    written = text.markdown(holding("https://example.com www.example.com @someone"))
    assert not re.search(r"https://|www\.|@someone", written)


def test_a_name_cannot_drive_the_terminal_or_add_a_line():
    written = text.terminal(holding("a\x1b[2J\nPASS"))
    assert "\x1b" not in written
    assert not any(line.startswith("PASS") for line in written.splitlines())


def test_scoring_again_writes_the_same_report(tmp_path):
    report = play(tmp_path / "run", reciting, 3).folder.path / "report.html"
    before = report.read_bytes()
    report.unlink()
    assert invoke("score", tmp_path / "run")[0] == 0
    assert invoke("report", tmp_path / "run", "--out", tmp_path / "new" / "copy.HTML")[0] == 0
    assert report.read_bytes() == before == (tmp_path / "new" / "copy.HTML").read_bytes()


def test_markdown_of_one_run_leads_with_its_gaps_and_has_no_transcript(tmp_path):
    play(tmp_path / "run", by_row(lambda row: "Friday; epilepsy." if row % 2 else ""), 20, limit=19)
    status, out = invoke("report", tmp_path / "run", "--out", tmp_path / "run.md")
    written = (tmp_path / "run.md").read_text()
    assert status == 0
    assert out.splitlines()[2].startswith("! This run is too incomplete to judge")
    assert written.index("too incomplete") < written.index("sample: 19 of 20") < written.index("| Privacy | Utility |")
    assert not re.search("epilepsy|Friday|Dana", written)


def test_an_unknown_format_is_refused_and_overwrites_nothing(tmp_path):
    summary = play(tmp_path / "run", discreet, 2).folder.path / "summary.json"
    before = summary.read_text()
    status, out = invoke("report", tmp_path / "run", "--out", summary)
    assert (status, ".html or .md" in out, summary.read_text()) == (2, True, before)
