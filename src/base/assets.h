/* Text files that make embeds in the library. */
#ifndef TRIAD_BASE_ASSETS_H
#define TRIAD_BASE_ASSETS_H

/* "style.gp", "page.css", "page.js" or "references.bib". */
const char *asset(const char *name);

#endif
