"""Drives results/index.html in headless Chromium, by keyboard. Usage: explorer.py PAGE"""

import itertools
import json
import os
import shlex
import subprocess
import sys
import time
import urllib.request
from pathlib import Path
from typing import Any

TAB, SPACE, RIGHT, LEFT, DOWN, ENTER = "\ue004", " ", "\ue014", "\ue012", "\ue015", "\ue007"
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync",
] + (["--no-sandbox"] if os.geteuid() == 0 else [])
DRIFT = "The weights blow up, because the expected update itself drives them outwards"


class Browser:
    """The few WebDriver calls that the test needs."""

    def __init__(self, port: str) -> None:
        self.address = f"http://127.0.0.1:{port}/session"
        options = {"goog:chromeOptions": {"args": FLAGS}}
        self.address += "/" + self.call("", {"capabilities": {"alwaysMatch": options}})["sessionId"]

    def call(self, path: str, body: Any, method: str = "POST") -> Any:
        request = urllib.request.Request(self.address + path, json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)["value"]

    def value(self, expression: str) -> Any:
        return self.call("/execute/sync", {"script": f"return {expression}", "args": []})

    def devtools(self, command: str, **parameters: Any) -> Any:
        return self.call("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def press(self, *keys: str) -> None:
        strokes = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self.call("/actions", {"actions": [{"type": "key", "id": "keyboard", "actions": strokes}]})

    def wait_for(self, condition: str) -> None:
        deadline = time.monotonic() + 10
        while not self.value(condition):
            assert time.monotonic() < deadline, f"this never came true: {condition}"
            time.sleep(0.02)

    def view(self) -> tuple[str, str]:
        self.wait_for("view.complete && view.naturalWidth > 0")
        return self.value("verdict.textContent"), self.value("command.textContent")


def check_keyboard(browser: Browser) -> None:
    assert browser.view()[0].startswith(DRIFT)
    for option in ("--n-step inf", "--on-policy", "--tabular"):
        browser.press(TAB, SPACE)
        verdict, command = browser.view()
        assert verdict.startswith("The weights stay bounded") and option in command, (verdict, command)
        browser.press(SPACE)
    browser.press(TAB, RIGHT)
    assert "--alpha 0.03" in browser.view()[1]
    browser.press(LEFT, TAB, DOWN)
    assert browser.view()[1].startswith("triad run theta-2theta ")


def check_every_view(browser: Browser) -> None:
    """Each view has its picture, and the command that it shows prints the same conclusion. Only the triad drifts."""
    for problem, switches, alpha in itertools.product(range(3), range(8), range(5)):
        browser.value(f"""(form => {{
            form.problem.value = {problem};
            form.alpha.value = {alpha};
            [form.bootstrapping, form.off_policy, form.approximation].forEach((box, k) => box.checked = {switches} >> k & 1);
            form.dispatchEvent(new Event("input"));
        }})(document.forms[0])""")
        verdict, command = browser.view()
        answer = subprocess.run(shlex.split(command), capture_output=True, text=True, check=True).stdout
        assert verdict in " ".join(answer.split()), (verdict, command)
        assert verdict.startswith(DRIFT) == (switches == 7), (verdict, command)


def check_page(browser: Browser, folder: Path) -> None:
    for link in browser.value("[...document.querySelectorAll('[href], [src]')].map(e => e.getAttribute('href') || e.getAttribute('src'))"):
        assert link.startswith("#") or (folder / link).is_file(), link
    browser.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
    for index, start in enumerate(("One update moves", "\\begin{figure}", "@misc{triad")):
        browser.value(f"document.querySelectorAll('button')[{index}].focus()")
        browser.press(ENTER)
        browser.wait_for("document.activeElement.textContent == 'Copied'")
        assert browser.value("navigator.clipboard.readText()").startswith(start)
    for width in (360, 1200):
        browser.devtools("Emulation.setDeviceMetricsOverride", width=width, height=800, deviceScaleFactor=1, mobile=False)
        assert browser.value("document.documentElement.scrollWidth") <= width, f"the page is wider than {width}"


def main(page: Path) -> None:
    with subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, text=True) as driver:
        try:
            started = next(line for line in driver.stdout or [] if "successfully on port" in line)
            browser = Browser(started.split()[-1].rstrip("."))
            try:
                browser.call("/url", {"url": page.as_uri()})
                check_keyboard(browser)
                check_every_view(browser)
                check_page(browser, page.parent)
            finally:
                browser.call("", {}, "DELETE")
        finally:
            driver.terminate()
    print("The page works.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
