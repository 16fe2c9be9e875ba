"""The pages that a review's links open, each beside its recording."""

from pathlib import Path

from bot.lab.report.page import is_current, is_page, write_page
from bot.lab.review.model import Review
from bot.lab.review.workers import each
from bot.runner.recording import read_recording

MOST_PAGES = 12  # unasked, since each takes a second and some megabytes


def write_pages(review: Review, every: bool) -> None:
    """A page that cannot be written costs its links, not the review."""
    recordings = list(dict.fromkeys(Path(moment.recording) for moment in review.moments))
    review.notes += filter(None, each(_write, recordings if every else recordings[:MOST_PAGES]))


def _write(recording: Path) -> str | None:
    """What went wrong, if anything."""
    page = _page_of(recording)
    try:
        if page.exists() and not is_page(page):
            return f"{page} is not a report, and was left as it is."
        if not _has_page(recording):
            write_page(read_recording(recording), page)
    except OSError as error:
        return f"{page} could not be written: {error.strerror}."
    return None


def link(review: Review) -> None:
    """Only to pages that are there."""
    for moment in review.moments:
        recording = Path(moment.recording)
        if _has_page(recording):
            moment.link = _page_of(recording).absolute().as_uri() + moment.address


def _page_of(recording: Path) -> Path:
    return recording.with_suffix(".html")


def _has_page(recording: Path) -> bool:
    """One from before the truth was added would not show it, nor an older version's the mark."""
    page = _page_of(recording)
    fresh = page.is_file() and page.stat().st_mtime >= recording.stat().st_mtime
    return fresh and is_current(page)
