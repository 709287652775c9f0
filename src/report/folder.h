/* Writes a folder of results so that it is whole or untouched. Files are made in a hidden folder inside it,
 * and moved into place under a lock, with interruptions held off. */
#ifndef TRIAD_REPORT_FOLDER_H
#define TRIAD_REPORT_FOLDER_H

#include "report/study.h"

/* Lists the files that were made here, each with a checksum. */
#define MANIFEST "result.json"

/* Fails early, before any work, if the folder could not be written. */
void folder_check(struct scope *scope, const char *path);
/* Unless `is_owned`, only files that an earlier result made, and that are unchanged, may be replaced. */
struct folder *folder_open(struct scope *scope, const char *path, bool is_owned);
void folder_write(struct folder *folder, const char *name, const char *content);
/* Runs gnuplot on each NAME.gp. A view keeps only its SVG. Returns why gnuplot failed, or NULL. */
const char *folder_draw(struct folder *folder, const char *name, bool is_view);
/* For a figure that was not drawn: arranges to remove its old pictures, unless they still show the same. */
void folder_drop_stale(struct folder *folder, const char *name);
/* Adds the list of files to the manifest, writes that too, and moves everything into place. */
void folder_publish(struct folder *folder, json_t *manifest);

#endif
