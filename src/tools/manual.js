// Writes the manual as web pages, in SITE/manual. Usage, from the top folder: node manual.js MARKED SITE PAGE.md...
const fs = require("fs");
const path = require("path");
const [library, site, ...pages] = process.argv.slice(2);
const { Marked, Renderer } = require(path.resolve(library));

const STYLE = `main > * { max-width: var(--wide); } main > p, main > ul { font: inherit; } img { max-width: 100%; }
pre { padding: 0.7rem 1rem; border-radius: 8px; background: var(--panel); } pre code { font-size: inherit; }`;

// Where a file of the project is in the site, if it is there at all.
function placeOf(file) {
  const place = file.startsWith("results/published/") ? path.relative("results/published", file) : `manual/${file}`;
  return path.join(site, place.replace(/(^|\/)README\.md$/, "$1index.html").replace(/\.md$/, ".html"));
}

// The same link from the page's place in the site, or null if it leads to source code, which is packed away.
function relink(page, address) {
  if (/^([a-z]+:|#)/.test(address)) return address;
  const [name, anchor] = address.split("#");
  const file = path.join(path.dirname(page), name);
  if (!pages.includes(file) && !fs.existsSync(placeOf(file))) return null;
  return path.relative(path.dirname(placeOf(page)), placeOf(file)) + (anchor ? `#${anchor}` : "");
}

for (const page of pages) {
  const root = path.relative(path.dirname(placeOf(page)), site);
  let title;
  const marked = new Marked({
    walkTokens(token) {
      if (token.href) token.href = relink(page, token.href);
    },
    renderer: {
      heading({ tokens, text, depth }) {
        const id = text.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"); // as on GitHub
        title ??= text.replaceAll("`", "");
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
      },
      link(token) {
        return token.href ? Renderer.prototype.link.call(this, token) : this.parser.parseInline(token.tokens);
      },
      table(token) {
        return `<div class="tabular scroll">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
    },
  });
  const body = marked.parse(fs.readFileSync(page, "utf8"));
  fs.writeFileSync(placeOf(page), `<!DOCTYPE html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${fs.readFileSync("src/report/site/page.css", "utf8")}${STYLE}</style>
<header><nav><a href="${root}/index.html">The course</a> <a href="${root}/manual/index.html">The manual</a></nav></header>
<main>
${body}</main>
</html>
`);
}
