from pathlib import Path

from leakbench.builders import gallery


def test_the_gallery_shows_the_rows_that_are_built_today(built):
    stored = (Path(__file__).parents[1] / "docs/gallery.md").read_text(encoding="utf-8")
    fresh = stored == gallery.page(built)
    assert fresh, f"run: {gallery.COMMAND}"
