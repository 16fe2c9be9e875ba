import pytest

from bot.outputs import check_replaceable, whole_file, write_whole
from bot.userfiles import UserError


def test_a_failed_write_keeps_the_old_file_and_leaves_no_draft(tmp_path):
    page = tmp_path / "page.html"
    page.write_text("old")
    with pytest.raises(OSError, match=r"page\.html"), whole_file(page) as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert page.read_text() == "old"
    assert list(tmp_path.iterdir()) == [page]


def test_a_link_stays_a_link(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_text("old")
    link.symlink_to(real)
    write_whole(link, b"new")
    assert link.is_symlink()
    assert real.read_text() == "new"


def test_only_an_earlier_output_may_be_replaced(tmp_path):
    old = tmp_path / "old"
    old.write_text("something")
    check_replaceable(old, "a page", lambda _: True)
    with pytest.raises(UserError, match="not a page"):
        check_replaceable(old, "a page", lambda _: False)
    with pytest.raises(UserError, match="also an input"):
        check_replaceable(old, "a page", lambda _: True, [tmp_path / "." / "old"])
