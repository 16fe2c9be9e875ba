"""What a reader does to the page, and reads off it."""

import re
from base64 import b64decode
from io import BytesIO
from urllib.parse import parse_qsl, urlsplit

import numpy as np
import pytest
from PIL import Image, ImageColor

LAPTOP, DESKTOP, PHONE, PHONE_ON_ITS_SIDE = (1280, 720), (1920, 1080), (390, 844), (844, 390)
PHONES = PHONE, PHONE_ON_ITS_SIDE

_CONTRAST = """rows => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
  return Math.min(...rows.map((text) => {
    let opacity = 1, ground = null;
    for (let at = text; at; at = at.parentElement) {
      const style = getComputedStyle(at);
      opacity *= style.opacity;
      if (!ground && style.backgroundColor.startsWith("rgb(")) ground = style.backgroundColor;
    }
    return (opacity * light(getComputedStyle(text).color)) / light(ground);
  }));
}"""
_IN_VIEW = """parts => parts.filter((part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const x = (left + right) / 2;
  return [top + 1, bottom - 1].every((y) => part.contains(document.elementFromPoint(x, y)));
}).length"""


def drawing(page):
    # A change of layout is drawn on the next animation frame, which is late on a busy machine.
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    return page.locator("#map").evaluate("canvas => canvas.toDataURL()")


def scrub(page, frame):
    page.locator("#scrub").fill(str(frame))


def frame_of(page):
    return int(re.sub(r"\D", "", page.text_content("#frame")))


def address(page):
    return dict(parse_qsl(urlsplit(page.evaluate("location.href")).fragment))


def reload(page):
    page.reload()
    page.wait_for_selector("body[data-ready]")


def middle(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def contrast(page, selector):
    """The worst among them, as WCAG counts it."""
    return page.locator(selector).evaluate_all(_CONTRAST)


def in_view(page, selector):
    """How many of them show from top to bottom, with no scrolling."""
    return page.locator(selector).evaluate_all(_IN_VIEW)


def has_fingers(page):
    """Playwright sends no touches to a stock Firefox."""
    return page.context.browser.browser_type.name == "chromium"


def tap(page, x, y):
    (page.touchscreen.tap if has_fingers(page) else page.mouse.click)(x, y)


def pixels_of(page, colour):
    """The middle of the map's pixels of this colour, as a share of its size, if it has any."""
    with Image.open(BytesIO(b64decode(drawing(page).partition(",")[2]))) as image:
        found = np.argwhere((np.array(image)[..., :3] == ImageColor.getrgb(colour)).all(axis=2))
        return tuple(found.mean(axis=0)[::-1] / image.size) if len(found) else None


def swipe(page, *fingers, steps=4):
    """Each finger is a start and an end."""
    if not has_fingers(page):
        pytest.skip("this browser cannot be sent a swipe")
    screen = page.context.new_cdp_session(page)
    for step in range(steps + 1):
        share = step / steps
        points = [
            {"id": finger, "x": x + (to_x - x) * share, "y": y + (to_y - y) * share}
            for finger, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
