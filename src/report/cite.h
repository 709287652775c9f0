/* Citations of the works in references.bib. Text cites one as [@key]. */
#pragma once

#include "base/escape.h"

/* The laboratory's own key. */
#define TRIAD_KEY "triad"

/* The BibTeX entry of a key, or NULL. */
const char *cite_entry(struct scope *scope, const char *key);
/* "[@key]" for a known key; any other source stays as it is. */
const char *cite_source(struct scope *scope, const char *source);
/* "Sutton and Barto 2018" for a known key; any other source stays as it is. */
const char *cite_name(struct scope *scope, const char *source);
/* Escapes prose, writes out its citations, and sets what stands between \1 and \2 as code. */
const char *cite_prose(struct scope *scope, enum format format, const char *prose);
/* The entries of the laboratory and of each work that the prose cites. */
const char *cite_bibliography(struct scope *scope, const char *prose);

#define CODE(text) "\1" text "\2"
