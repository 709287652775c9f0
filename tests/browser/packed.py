"""Packs the site, and checks that its links stay within it and lead somewhere. Usage: packed.py FRONT_PAGE"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import unquote, urlparse

results = Path(sys.argv[1]).parent
folders = [page.parent.name for page in results.glob("*/result.json") if page.parent.name != "published"]
with tempfile.TemporaryDirectory() as scratch:
    site = Path(scratch, "site").resolve()
    subprocess.run(["sh", "scripts/site", results, f"{site}/", "lab", *folders], check=True, stdout=subprocess.DEVNULL)
    pages = {page: page.read_text() for page in site.rglob("*.html") if page.name != "part.html"}
    assert "<h1" in pages[site / "manual/docs/guide.html"]
    assert 'href="manual/index.html"' in pages[site / "index.html"]
    faults = []
    for page, text in pages.items():
        for address in re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^"]*)"', text):
            link = urlparse(address)
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            is_there = target.is_file() and site in target.parents
            has_anchor = not link.fragment or f'id="{unquote(link.fragment)}"' in pages.get(target, "")
            if not link.scheme and not (is_there and has_anchor):
                faults.append(f"{page.relative_to(site)}: {address}")
    assert not faults, "\n".join(faults)
