"""Loads a report page in Chromium at a desktop's width and a phone's, light, dark and for print."""

import shutil
import sys
from pathlib import Path
from typing import Literal
from urllib.parse import unquote

from playwright.sync_api import Browser, sync_playwright

Scheme = Literal["light", "dark"]
Media = Literal["screen", "print"]
VIEWS: list[tuple[int, Scheme, Media]] = [
    (1280, "light", "screen"),
    (1280, "dark", "screen"),
    (360, "light", "screen"),
    (360, "dark", "screen"),
    (720, "dark", "print"),
]

# The text of each chart label that runs off the side of the page.
CLIPPED = """[...document.querySelectorAll('svg text')].filter(text => {
    const box = text.getBoundingClientRect();
    return box.left < 0 || box.right > innerWidth;
}).map(text => text.textContent)"""
BRIGHTNESS = "Number(getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0])"


def faults(browser: Browser, path: Path, width: int, scheme: Scheme, media: Media) -> list[str]:
    page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
    page.emulate_media(color_scheme=scheme, media=media)
    found: list[str] = []
    page.on("console", lambda message: found.append(f"the console says: {message.text}"))
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())

    files = page.eval_on_selector_all("a:not([href^='#'])", "links => links.map(link => link.getAttribute('href'))")
    page.eval_on_selector_all("details", "all => all.forEach(details => details.open = true)")
    checks = {
        "it loads something else": requests != [path.as_uri()],
        "it has a script": page.locator("script").count() > 0,
        "it has no chart": page.locator("figure svg path").count() == 0,
        "it links to no CSV file": not any(file.endswith(".csv") for file in files),
        "a linked file is missing": not all((path.parent / unquote(file)).exists() for file in files),
        "it scrolls sideways": page.evaluate("document.documentElement.scrollWidth") > width,
        "the background is wrong": (page.evaluate(BRIGHTNESS) < 128) != ((scheme, media) == ("dark", "screen")),
    }
    found += [fault for fault, is_found in checks.items() if is_found]
    found += [f"the label {label} is cut off" for label in page.evaluate(CLIPPED)]
    page.close()
    return [f"{width} px, {scheme}, {media}: {fault}" for fault in found]


def main() -> None:
    path = Path(sys.argv[1]).resolve()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        found = [fault for view in VIEWS for fault in faults(browser, path, *view)]
    if found:
        sys.exit("\n".join(found))
    print(f"{path.name} loads cleanly in {len(VIEWS)} views")


if __name__ == "__main__":
    main()
