/* Text files that make embeds in the library. */
#pragma once

/* "style.gp", "page.css", "page.js" or "references.bib". */
const char *asset(const char *name);
