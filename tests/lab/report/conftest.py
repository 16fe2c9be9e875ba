import shutil
from functools import cache
from itertools import count

import pytest

from bot.lab.report.page import write_page
from bot.runner.recording import read_recording
from tests.lab.report import staged as game
from tests.lab.report.browsing import LAPTOP, PHONES, has_fingers
from tests.recorded import VERSION_1, record_raid

PROGRAMS = {"chromium": ("chromium",), "firefox": ("firefox-esr", "firefox")}
VISITS = count()
COARSE, FINE_AND_HOVERING = 1, 6  # Firefox's kinds of pointer; when headless it has none


@pytest.fixture(scope="session")
def raid_file(tmp_path_factory):
    return record_raid(tmp_path_factory.mktemp("recordings"))


@pytest.fixture(scope="module", params=PROGRAMS)
def screen(request):
    """Gives a tab of the system's own browser: with a mouse, or as on a phone."""
    program = next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)
    if program is None:
        pytest.skip(f"there is no {request.param} on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as driver:

        @cache
        def chromium():
            return driver.chromium.launch(executable_path=program)

        def firefox(touch):
            pointer = COARSE if touch else FINE_AND_HOVERING
            prefs = {f"ui.{which}PointerCapabilities": pointer for which in ("primary", "all")}
            # This channel drives a stock Firefox, by WebDriver BiDi.
            return driver.firefox.launch(
                channel="moz-firefox", executable_path=program, firefox_user_prefs=prefs
            )

        @cache
        def tab(touch):
            if request.param == "firefox":
                return firefox(touch).new_page()
            return chromium().new_page(has_touch=touch, is_mobile=touch)

        yield tab


@pytest.fixture(scope="session")
def page_file(raid_file):
    """Writes each page when it is first asked for."""
    recordings = {
        "staged": lambda: game.staged(raid_file),
        "plain": lambda: game.unlogged(raid_file),
        "crowded": lambda: game.crowded(raid_file),
        "replay": lambda: game.from_replay(raid_file),
        "version 1": lambda: read_recording(VERSION_1),
    }

    @cache
    def written(name):
        write_page(recordings[name](), path := raid_file.with_name(f"{name}.html"))
        return path

    return written


@pytest.fixture
def visit(screen, page_file):
    """Fails a test that logged an error or asked for anything beyond the file."""
    complaints, files, tabs = [], [], set()
    listeners = {
        "console": lambda message: complaints.append(message.text),
        "pageerror": lambda error: complaints.append(error),
        "request": lambda request: (
            request.url.startswith(("data:", *files)) or complaints.append(request.url)
        ),
    }

    def open_page(place="", size=LAPTOP, name="staged", file=None):
        page = screen(size in PHONES)
        if page not in tabs:
            tabs.add(page)
            for pair in listeners.items():
                page.on(*pair)
        files.append(file or page_file(name).as_uri())
        if not (size in PHONES and has_fingers(page)):
            page.mouse.move(0, 0)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        # A new query loads it afresh, and is quicker than going by way of a blank page.
        page.goto(f"{files[-1]}?{next(VISITS)}{place}")
        page.wait_for_selector("body[data-ready]")
        return page

    yield open_page
    for page in tabs:
        for pair in listeners.items():
            page.remove_listener(*pair)
    assert complaints == []
