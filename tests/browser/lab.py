"""The laboratory's page, used as a student would, and checked against the command."""

import functools
import http.server
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import quote

from driver import HOME, SPACE, TAB, chromium, firefox, webkit

FRONT = Path(sys.argv[1]).resolve()
PAGE = FRONT.parent / "lab" / "index.html"
ENDLESS = "run baird --rule tdc --steps 1e9"
# Keeps what the page saves, copies or throws.
WATCH = """void (window.errors = [], window.saved = {},
    onerror = error => errors.push(error), onunhandledrejection = event => errors.push(String(event.reason)),
    Saving.save = (name, content) => (saved[name.split('.').pop()] = new Blob([content])),
    Saving.copy = text => (window.copied = text))"""


def settle(browser):
    deadline = time.monotonic() + 60
    while browser.value("document.getElementById('result').ariaBusy") != "false":
        assert time.monotonic() < deadline, "no answer came"
        time.sleep(0.02)
    assert not browser.value("window.errors ?? []"), browser.value("errors")


def visit(browser, address, waits=True):
    browser.call("/url", {"url": "about:blank"})
    browser.call("/url", {"url": address})
    browser.value(WATCH)
    if waits:
        settle(browser)


def start(browser, command="", files="", waits=True):
    visit(browser, f"{PAGE.as_uri()}#{quote(command, safe='')}{files}", waits)


def text(browser, selector):
    return browser.value("document.querySelector(arguments[0]).textContent", selector)


def command(browser):
    return browser.value("byId('command').value")


def click(browser, words, within="body"):
    browser.value("[...document.querySelectorAll(arguments[1] + ' button')].find(b => b.textContent == arguments[0]).click()", words, within)
    settle(browser)


def enter(browser, name, value, event="change"):
    browser.value("Object.assign(byId(arguments[0]), {value: arguments[1]}).dispatchEvent(new Event(arguments[2]))", name, value, event)
    settle(browser)


def type_command(browser, line):
    enter(browser, "command", line)
    click(browser, "Run")


def edit(browser, old, new):
    browser.wait_for("byId('file').value != ''")
    file = browser.value("byId('file').value")
    assert old in file
    enter(browser, "file", file.replace(old, new), "input")
    browser.wait_for("View.texts.get(View.current.problem) == byId('file').value")
    settle(browser)


def drop(browser, files):
    browser.value("""(() => {
        const dataTransfer = new DataTransfer();
        arguments[0].forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
        const changed = new Promise(resolve => View.addEventListener('change', () => resolve()));
        document.dispatchEvent(Object.assign(new Event('drop'), {dataTransfer}));
        return changed;
    })()""", files)
    settle(browser)


def save(browser, ending):
    browser.value("void (saved = {})")
    click(browser, f".{ending}", "#result")
    browser.wait_for(f"'{ending}' in saved")
    return browser.value(f"saved.{ending}.text()")


def assert_command_gives_the_data(browser, folder):
    click(browser, "Copy")
    for name, content in browser.value("[...View.ownFiles()]"):
        (folder / name).write_text(content)
    out = Path(tempfile.mkdtemp(dir=folder))
    subprocess.run([*shlex.split(browser.value("copied")), "--no-plots", "--out", out], cwd=folder, check=True, capture_output=True)
    ours, theirs = save(browser, "csv").splitlines(), next(out.glob("*-run.csv")).read_text().splitlines()
    assert len(ours) == len(theirs) > 100
    sampled = [(a, b) for a, b in zip(ours, theirs) if "expected" not in b]
    assert len(sampled) > 100 and all(a == b for a, b in sampled)


def follow_link(browser):
    before = command(browser), text(browser, "#result .finding")
    click(browser, "Copy link")
    visit(browser, browser.value("copied"))
    assert (command(browser), text(browser, "#result .finding")) == before


def test_settings_change_the_conclusion(browser, folder):
    start(browser)
    assert "deadly triad" in text(browser, ".finding[data-outcome=unbounded]")
    browser.value("byId('setting-gamma').focus()")
    browser.press(TAB, HOME)
    settle(browser)
    assert command(browser) == "run baird --gamma 0 --plot weights,error"
    assert "stay bounded" in text(browser, ".finding[data-outcome=bounded]")
    browser.wait_for("location.hash == '#run%20baird%20--gamma%200'")
    enter(browser, "setting-gamma", "7")
    assert "gamma" in text(browser, "#message") and browser.value("byId('result').matches('.stale')")
    click(browser, "Start again")
    for i, option in enumerate(["--n-step inf", "--on-policy", "--tabular"]):
        browser.value(f"document.querySelectorAll('#ingredients input')[{i}].focus()")
        browser.press(SPACE)
        settle(browser)
        assert command(browser) == f"run baird {option} --plot weights,error"
        assert "stay bounded" in text(browser, ".finding")
        browser.press(SPACE)


def test_controls_follow_the_rule_and_problem(browser, folder):
    start(browser, "run baird --rule tdc --eta 10")
    assert browser.value("byId('setting-eta').value") == "10"
    enter(browser, "setting-rule", "td")
    assert browser.value("byId('setting-eta').parentNode.hidden") and "eta" not in command(browser)
    browser.wait_for("byId('action-1') != null")
    enter(browser, "action-1", "0.99", "input")
    assert "--set 'behaviour={dashed: 0.01, solid: 0.99}'" in command(browser)
    assert "stay bounded" in text(browser, ".finding")
    enter(browser, "problem", "baird-q")
    browser.wait_for("byId('setting-rule').value == 'q' && document.querySelector('#diagram img')?.alt.includes('Q')")
    for epsilon in ["0", "none"]:
        enter(browser, "setting-epsilon", epsilon)
        assert browser.value("byId('behaviour').disabled") == (epsilon == "0")


def test_an_edited_problem_is_pinned_and_shared(browser, folder):
    start(browser)
    click(browser, "Edit its file")
    edit(browser, "gamma: 0.99", "gama: 0.99")
    assert text(browser, "#mistake").startswith("Line 4: unknown key") and text(browser, "#line-numbers mark") == "4\n"
    edit(browser, "gama: 0.99", "gamma: 0.5")
    assert text(browser, "#mistake") == "" and "stay bounded" in text(browser, ".finding")
    click(browser, "Pin this curve")
    edit(browser, "to: s7}", "to: s7, reward: 1}")
    assert "case=problem=mine.yaml; default" in command(browser)
    follow_link(browser)
    assert "reward: 1" in browser.value("byId('file').value")
    assert_command_gives_the_data(browser, folder)


def test_pins(browser, folder):
    start(browser, "run baird --runs 10")
    click(browser, "Pin this curve")
    enter(browser, "setting-rule", "tdc")
    enter(browser, "setting-alpha", "0.005")
    assert command(browser) == "run baird --runs 10 --vary 'case=default; rule=tdc & alpha=0.005' --plot norm,error"
    follow_link(browser)
    assert_command_gives_the_data(browser, folder)
    click(browser, "Pinned: TD, α = 0.01")
    assert "--vary" not in command(browser) and "--rule tdc" in command(browser)


def test_pins_fill_the_figure(browser, folder):
    start(browser, "run baird --runs 2 --vary 'case=" + "; ".join(f"gamma=0.{n}" for n in range(11, 23)) + "'")
    click(browser, "Pin this curve")
    assert browser.value("View.pins.length") == 11 and "is full" in text(browser, "#notice") and text(browser, "#message") == ""


def test_a_figure_is_saved_with_its_citation(browser, folder):
    start(browser, "run baird --gamma 0.9")
    assert 'viewBox="0 0 900 ' in save(browser, "svg")
    assert save(browser, "png")[1:4] == "PNG" and browser.value("createImageBitmap(saved.png).then(image => image.width)") == 2400
    assert "{sutton2018reinforcement," in save(browser, "bib")
    click(browser, "caption")
    assert "triad run baird --gamma 0.9 --plot weights,error" in browser.value("copied")
    click(browser, "LaTeX")
    for latex in [browser.value("copied"), save(browser, "tex")]:
        assert "-run.png}" in latex and ".pdf" not in latex
    browser.wait_for("document.querySelector('#diagram img') != null")
    click(browser, "LaTeX", "#diagram")
    assert "keepaspectratio]{baird-" in browser.value("copied") and "-problem.png}" in browser.value("copied")
    click(browser, "references")
    assert "Baird (1995)" in browser.value("copied")


def test_remedies_cells_and_working(browser, folder):
    start(browser, "run baird --steps 2000")
    click(browser, "Remedies")
    assert "below 0.882" in text(browser, "#result table")
    click(browser, "Set --l2")
    assert browser.value("document.activeElement.id") == "setting-l2"
    enter(browser, "setting-l2", "1")
    assert "stay bounded" in text(browser, ".finding")
    enter(browser, "setting-l2", "")
    click(browser, "Eight cells")
    assert browser.value("document.querySelectorAll('#result .tabular tbody tr').length") == 8
    click(browser, "The working")
    assert all(words in text(browser, "#result") for words in ["Update 5:", "A:", "b = (0, 0"])
    type_command(browser, "triad list")
    assert "Baird's counterexample" in text(browser, "#result pre")
    type_command(browser, "sweep baird --vary alpha=0.001,0.01 --runs 4")
    assert browser.value("document.querySelectorAll('#result img').length") >= 1


def history(gamma):
    """TD on Baird's star."""
    draw = random.Random(5)
    features = [[2 * (i == s) for i in range(7)] + [1] for s in range(6)] + [[0] * 6 + [1, 2]]
    rows, state = [[1, 1, 1, 1, 1, 1, 10, 1]], 0
    for _ in range(500):
        rho, to = (7, 6) if draw.random() < 1 / 7 else (0, draw.randrange(6))
        delta = sum(w * (gamma * y - x) for w, x, y in zip(rows[-1], features[state], features[to]))
        rows.append([w + 0.01 * rho * delta * x for w, x in zip(rows[-1], features[state])])
        state = to
    return "\n".join(map(str, rows))


def test_dropped_files(browser, folder):
    start(browser)
    drop(browser, [["my weights.txt", history(0.9)]])
    assert "your γ is 0.9, not 0.99" in text(browser, "#result")
    enter(browser, "setting-gamma", "0.9")
    assert "Right. All 500 steps" in text(browser, "#result")
    drop(browser, [["w.txt", history(0.9)], ["w.txt", history(0.5)], ["--help", "nonsense"]])
    assert command(browser) == "check baird w.txt w-2.txt _-help --gamma 0.9"
    assert "0.5" in text(browser, "#result pre")
    file = subprocess.run(["triad", "show", "w-2w"], capture_output=True, text=True, check=True).stdout
    click(browser, "Learning curves")
    drop(browser, [["two & more.yaml", file]])
    assert command(browser).startswith("run 'two _ more.yaml'")
    follow_link(browser)


def test_text_stays_text(browser, folder):
    markup = "<img src=x onerror=errors.push(1)><b id=intruder>"
    file = f"""title: "{markup}"\ngamma: 0.9\ntransitions:
  - {{from: "{markup}", action: "{markup}", to: b}}\n  - {{from: "{markup}", action: a, to: b}}\n  - {{from: b, to: b}}\n"""
    start(browser, "run x.yaml --runs 2", "&x.yaml=" + quote(file, safe=""))
    browser.wait_for("document.querySelector('#diagram img') != null")
    assert markup in text(browser, "#result") and markup in text(browser, "#behaviour")
    assert browser.value("document.querySelector('#intruder, [onerror], svg')") is None
    type_command(browser, f"run '{markup}'")
    assert "<img" in text(browser, "#message") and browser.value("byId('intruder')") is None


def test_no_link_hangs_the_page(browser, folder):
    for fragment in ["run%20%E0%A4", "run%20'baird", "run" + "%20--tabular" * 5000, "x" * 300_000]:
        visit(browser, f"{PAGE.as_uri()}#{fragment}")
        assert "could not be read" in text(browser, "#bad-link") and "blow up" in text(browser, ".finding")
    start(browser, ENDLESS, waits=False)
    browser.wait_for("!byId('working').hidden && document.querySelector('progress').value > 0")
    click(browser, "Stop")
    assert text(browser, "#message").startswith("Stopped") and browser.value("byId('working').hidden")
    enter(browser, "setting-steps", "100")
    assert "After 100 steps" in text(browser, ".finding")
    type_command(browser, "run star-2000 --runs 100000 --steps 1")
    assert "ran out of memory" in text(browser, "#message")


def test_a_static_host(browser, folder):
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *arguments):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=FRONT.parent)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        visit(browser, f"http://127.0.0.1:{server.server_port}/lab/")
        browser.wait_for("document.querySelector('#diagram img') != null")
        assert "blow up" in text(browser, ".finding")
        server.shutdown()


def chromium_test_a_phone(browser, folder):
    browser.resize(390)
    start(browser)
    assert browser.value("document.querySelector('#result img').getAttribute('width')") == "360"
    assert 'viewBox="0 0 900 ' in save(browser, "svg")
    for tab in ["Remedies", "The working", "Check a program", "Edit its file", "Learning curves"]:
        click(browser, tab)
        assert browser.value("document.documentElement.scrollWidth") == 390, tab
    browser.resize(1280)


def chromium_test_the_course_links_here(browser, folder):
    browser.open(FRONT)
    browser.wait_for("!document.getElementById('explorer-lab').hidden && !document.querySelector('.without-lab')")
    expected = text(browser, "#explorer-command")
    links = browser.value("[...document.querySelectorAll('figcaption [data-lab]')].map(link => link.href)")
    assert links
    visit(browser, browser.value("document.getElementById('explorer-lab').href"))
    assert f"triad {command(browser)}" == f"{expected} --plot weights,error" and text(browser, "#message") == ""
    for link in links:
        visit(browser, link)
        assert text(browser, "#message") == "" and browser.value("document.querySelector('#result img') != null"), link
    alone = Path(shutil.copy(FRONT, folder))
    browser.open(alone)
    assert "make lab" in text(browser, ".without-lab") and browser.value("document.getElementById('explorer-lab').hidden")


def main():
    count = 0
    assert "Eclipse Public License - v 2.0" in (PAGE.parent / "licences.txt").read_text()
    has_webkit = shutil.which("WebKitWebDriver") and shutil.which("Xvfb")
    if not has_webkit:
        print("lab: WebKit is skipped; it needs Debian's webkit2gtk-driver and xvfb")
    for launch in [chromium, firefox] + ([webkit] if has_webkit else []):
        with launch() as browser, tempfile.TemporaryDirectory() as folder:
            for name, test in globals().items():
                if name.startswith(("test_", f"{launch.__name__}_test_")):
                    test(browser, Path(folder))
                    count += 1
    print(f"lab: {count} passed, 0 failed")


if __name__ == "__main__":
    main()
