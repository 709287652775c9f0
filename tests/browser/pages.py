"""Opens the story's pages, and those of --out, from disk. Usage: pages.py FRONT_PAGE"""

import json
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

from driver import ENTER, ESCAPE, TAB, Browser, chromium

LEAST_TEXT = 11
WIDTHS = (360, 390, 600, 768, 1024, 1280)
COMMANDS = {
    "run": "run baird --steps 200 --runs 3",
    "analyze": "analyze theta-2theta --matrices",
    "ablate": "ablate theta-2theta --steps 200 --runs 3",
    "sweep": "sweep theta-2theta --vary alpha=0.01,0.1 --vary gamma=0.5,0.9 --steps 200 --runs 3",
}
PICTURES = "[...document.querySelectorAll('.picture img')]"
# The browser chooses among a picture's sources in its own time.
CHOSEN = f"""{PICTURES}.every(img => img.complete && img.naturalWidth && img.currentSrc.endsWith(".phone.svg") ==
    [...img.parentNode.querySelectorAll("source")].some(source => matchMedia(source.media).matches))"""


def file_of(address: str) -> Path:
    return Path(unquote(urlparse(address).path))


@cache
def smallest_text(picture: Path) -> float:
    """As a share of the picture's width. Text of size 1 is hidden."""

    def sizes(element: ElementTree.Element, size: float) -> list[float]:
        size = float(element.get("font-size", size))
        own = [size] if size > 1 and element.tag.endswith(("}text", "}tspan")) and (element.text or "").strip() else []
        return own + [found for child in element for found in sizes(child, size)]

    root = ElementTree.parse(picture).getroot()
    return min(sizes(root, 16)) / float(root.attrib["viewBox"].split()[2])


def layout_faults(browser: Browser, widths: tuple[int, ...]) -> list[str]:
    faults = []
    for width in widths:
        browser.resize(width)
        browser.wait_for(CHOSEN)
        wide, pictures = browser.value(f"""[
            [document.documentElement, ...document.querySelectorAll(".scroll, .picture")]
                .filter(box => box.scrollWidth > box.clientWidth).map(box => box.closest("figure")?.id ?? "the page"),
            {PICTURES}.map(img => [img.currentSrc, img.getBoundingClientRect().width])]""")
        faults += [f"{name} scrolls sideways at {width} px" for name in wide]
        for source, shown in pictures:
            size = smallest_text(file_of(source)) * shown
            if size < LEAST_TEXT - 0.01:
                faults.append(f"{file_of(source).name} has text of {size:.1f} px at {width} px")
    return faults


def visit_all(browser: Browser, front: Path, widths: tuple[int, ...]) -> dict[Path, list[str]]:
    """Follows every link from a page, and gives each page that it reaches with its links."""
    links: dict[Path, list[str]] = {}
    ids: dict[Path, list[str]] = {}
    faults = []
    waiting = {front}
    while waiting:
        page = waiting.pop()
        browser.open(page)
        links[page], ids[page], unlinked = browser.value("""(
            document.querySelectorAll("details").forEach(folded => folded.open = true),
            [[...document.querySelectorAll("a[href]:not([data-lab]), img, script[src], source")]
                .map(e => new URL(e.getAttribute("href") ?? e.getAttribute("src") ?? e.srcset, location).href),
             [...document.querySelectorAll("[id]")].map(e => e.id),
             [...document.querySelectorAll("main > figure, details > figure")]
                .filter(e => e.querySelector(".number").hash != "#" + e.id).length])""")
        assert len(set(ids[page])) == len(ids[page]) and not unlinked, f"{page}: each figure needs a link of its own"
        # An experiment's figures are in its chapter too, and are tried there.
        faults += layout_faults(browser, widths if page.parent == front.parent else widths[:1])
        waiting |= {file_of(link) for link in links[page] if file_of(link).suffix == ".html"} - set(links)
    for page, addresses in links.items():
        for address in addresses:
            target, anchor = file_of(address), unquote(urlparse(address).fragment)
            assert target.is_file() and (not anchor or anchor in ids[target]), f"{page}: {address} leads nowhere"
    assert not faults, "\n".join(faults)
    return links


def check_story(browser: Browser, front: Path) -> None:
    links = visit_all(browser, front, WIDTHS)
    in_chapters = {file_of(link) for page in links if page.parent == front.parent for link in links[page]}
    for source in Path(__file__).parents[2].glob("experiments/*.c"):
        folder = front.parent / source.stem
        manifest = json.loads((folder / "result.json").read_text())
        for file in ["index.html"] + [f"{item['name']}.tex" for item in manifest["figures"] + manifest["tables"]]:
            assert folder / file in in_chapters, f"no chapter links to {folder / file}"
    assert all(front.as_uri() in links[page] for page in links if page != front), "a page has no way home"

    browser.open(front)
    *chapters, glossary = browser.value("[...document.querySelectorAll('.card')].map(card => card.href)")
    for card in browser.value("[...document.querySelectorAll('.card img')].map(img => img.src)"):
        assert not ElementTree.parse(file_of(card)).findall(".//{*}text"), f"{card} has words too small to read"
    order = [front.as_uri(), *chapters, glossary]
    for before, chapter, after in zip(order, chapters, order[2:]):
        browser.open(file_of(chapter))
        assert browser.value("[...document.querySelectorAll('.neighbours a')].map(a => a.href)") == [before, after]


def check_terms(browser: Browser, front: Path) -> None:
    """A term shows the glossary's words where it stands, and the reader keeps their place."""
    term = "document.querySelector('.term')"
    meaning = f"getComputedStyle({term}, '::after').content"
    browser.open(front)
    assert browser.value(meaning) == "none"
    height = browser.value("document.body.scrollHeight")
    for close in (f"{term}.click()", "document.querySelector('h1').click()"):
        browser.value(f"{term}.click()")
        shown = browser.value(meaning).strip('"')
        assert shown != "none" and browser.value("[location.href, document.body.scrollHeight]") == [front.as_uri(), height]
        browser.value(close)
        assert browser.value(meaning) == "none"
    browser.value(f"{term}.click()")
    browser.press(ESCAPE)
    assert browser.value(meaning) == "none"
    browser.press(TAB, TAB, TAB, TAB)  # past the site's name, its contents and the laboratory
    assert browser.value(meaning).strip('"') == shown
    browser.call("/url", {"url": browser.value(f"{term}.href")})
    assert browser.value("document.querySelector(':target dd').textContent") == shown


def check_contents(browser: Browser, front: Path) -> None:
    """Each kind of page opens the same contents by keyboard, and they fit a phone."""
    links = "[...document.querySelectorAll('.contents a')]"
    browser.resize(WIDTHS[0])
    browser.open(front)
    cards = browser.value("[...document.querySelectorAll('.card')].map(card => card.href)")
    for page in (front, file_of(cards[0]), file_of(cards[-1]), front.parent / "baird/index.html"):
        browser.open(page)
        assert not browser.value(f"{links}.some(a => a.checkVisibility())")
        browser.press(TAB, TAB, ENTER)
        *pages, manual = browser.value(f"{links}.filter(a => a.checkVisibility()).map(a => a.href)")
        assert pages == cards and file_of(manual).read_text().startswith("# Triad"), page
        assert browser.value(f"{links}.map(a => a.getBoundingClientRect()).every(box => box.left >= 0 && box.right <= innerWidth)")
        browser.press(ESCAPE)
        assert not browser.value(f"{links}.some(a => a.checkVisibility())")
    assert browser.value("document.querySelector('.contents [aria-current]').href") == cards[0]


def check_answers(browser: Browser, chapter: Path) -> None:
    """No answer shows until it is asked for, and then only that one."""
    shown = "[...document.querySelectorAll('.prediction details p')].map(p => p.checkVisibility())"
    browser.open(chapter)
    folded = browser.value(shown)
    assert len(folded) > 1 and not any(folded)
    browser.value("document.querySelector('.prediction summary').focus()")
    browser.press(ENTER)
    assert browser.value(shown) == [True] + folded[1:]


def check_copying(browser: Browser, page: Path) -> None:
    """By keyboard, and nothing moves."""
    places = "[...document.querySelectorAll('.tools *')].map(e => [e.offsetLeft, e.offsetTop, e.offsetWidth])"
    browser.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    browser.open(page)
    before = browser.value(places)
    figure = browser.value("document.querySelector('.tools').closest('figure').id").removeprefix("figure-")
    browser.value("document.querySelector('.tools button').focus()")
    copied = {}
    for name in ("caption", "LaTeX", "references"):
        browser.press(ENTER, TAB)
        browser.wait_for(f"document.querySelector('#notice').textContent == 'Copied the {name}.'")
        copied[name] = browser.value("navigator.clipboard.readText()")
        assert browser.value(places) == before
    assert copied["caption"].startswith(browser.value("document.querySelector('.number').nextSibling.data").strip())
    assert copied["LaTeX"] == (page.parent / f"{figure}.tex").read_text()
    assert "Reinforcement Learning: An Introduction" in copied["references"] and "@" not in copied["references"]


def check_downloads(browser: Browser, page: Path, saved: Path, figure: str) -> None:
    """Each file of the first figure with this selector is saved just as it now stands in its folder."""
    browser.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(saved))
    chosen = f"[...document.querySelector('{figure} .tools').querySelectorAll('a:not([data-lab])')]"
    files = [file_of(address) for address in browser.value(f"{chosen}.map(a => a.href)")]
    assert {".png", ".pdf", ".svg", ".tex"} <= {file.suffix for file in files}
    for index, file in enumerate(files):
        time.sleep(0.11)  # Chromium drops the eleventh download within a second
        browser.value(f"{chosen}[{index}].focus()")
        browser.press(ENTER)
        copy, deadline = saved / file.name, time.monotonic() + 10
        while not copy.exists() or copy.read_bytes() != file.read_bytes():
            assert time.monotonic() < deadline, f"{file} was not saved"
            time.sleep(0.02)
    assert browser.value("location.href") == page.as_uri()


def check_redrawn_downloads(browser: Browser, page: Path, saved: Path) -> None:
    """A student edits and redraws a figure and the diagram, while the page is open."""
    browser.open(page)
    (script,), (diagram,) = page.parent.glob("*-run.gp"), page.parent.glob("*-problem.dot")
    redraw = diagram.read_text().splitlines()[0].removeprefix("// Redraw with: ")
    for source, command in ((script, f"gnuplot {script.name}"), (diagram, redraw)):
        figure = f"#figure-{source.stem}"
        check_downloads(browser, page, saved / "before", figure)
        source.write_text(source.read_text().replace("counterexample", "edited example"))
        subprocess.run(command, shell=True, cwd=page.parent, check=True)
        check_downloads(browser, page, saved / "after", figure)
        assert "edited example" in (saved / "after" / f"{source.stem}.svg").read_text()


def check_room_is_kept(browser: Browser, page: Path) -> None:
    """The page is laid out the same before its pictures arrive."""
    for width in (390, 1280):
        browser.resize(width)
        browser.open(page)
        for promised, real in browser.value(f"""{PICTURES}.map(img => [
                getComputedStyle(img).aspectRatio.match(/[\\d.]+/g).reduce((w, h) => h / w), img.naturalHeight / img.naturalWidth])"""):
            assert abs(promised / real - 1) < 0.02, (width, promised, real)


def check_dark_mode(browser: Browser, page: Path) -> None:
    """Looks at the pixels of the first figure, most of which are its background."""
    browser.open(page)
    browser.value("document.querySelector('.picture').scrollIntoView()")
    box = browser.value("(({x, y, width, height}) => ({x, y: y + scrollY, width, height}))(document.querySelector('.picture img').getBoundingClientRect())")
    for scheme, is_dark in (("dark", True), ("light", False)):
        browser.prefer(scheme)
        shot = browser.devtools("Page.captureScreenshot", clip=box | {"scale": 0.25})["data"]
        brightness = browser.value("""(async () => {
            const image = await createImageBitmap(await (await fetch("data:image/png;base64," + arguments[0])).blob());
            const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
            canvas.drawImage(image, 0, 0);
            const greens = canvas.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 == 1);
            return greens.reduce((sum, green) => sum + green, 0) / greens.length;
        })()""", shot)
        ink = browser.value("+getComputedStyle(document.body).color.match(/\\d+/)[0]")
        assert (brightness < 70 and ink > 200) if is_dark else (brightness > 200 and ink < 70), (scheme, brightness, ink)


def main(front: Path) -> None:
    with tempfile.TemporaryDirectory(" with spaces") as name, chromium() as browser:
        scratch = Path(name).resolve()
        for folder, command in COMMANDS.items():
            subprocess.run(["triad", *command.split(), "--out", scratch / folder], check=True, capture_output=True)
            assert len(visit_all(browser, scratch / folder / "index.html", WIDTHS)) == 1
        check_copying(browser, scratch / "run/index.html")
        check_redrawn_downloads(browser, scratch / "run/index.html", scratch / "from a result")
        browser.open(front)
        check_downloads(browser, front, scratch / "from the front", "#figure-headline")
        check_terms(browser, front)
        check_contents(browser, front)
        check_answers(browser, front.parent / "2-why-it-diverges.html")
        check_room_is_kept(browser, scratch / "run/index.html")
        check_dark_mode(browser, front)
        check_story(browser, front)
    print("The pages work.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
