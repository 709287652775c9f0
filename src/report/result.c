#include "report/result.h"

#include "base/signals.h"
#include "report/caption.h"
#include "report/folder.h"
#include "report/latex.h"
#include "report/markdown.h"
#include "report/pages.h"
#include "report/pictures.h"
#include "report/redo.h"
#include "settings/settings.h"

#include <string.h>

enum { MOST_ROWS_SHOWN = 60, FIRST_ROWS = 12 };

/* Scripts read these by name, and LaTeX never does, so they take no stem. */
static const struct {
    const char *command, *file;
} UNSTEMMED[] = {{"sweep", "sweep.csv"}, {"hunt", "problem.yaml"}};

struct result result_new(struct scope *scope)
{
    return (struct result){
        .scope = scope, .finding = text_new(scope), .runs = json_kept(scope, json_array()), .draws = true};
}

triad_figure *result_add_figure(struct result *result, triad_figure *figure)
{
    if (figure) {
        GROW(result->scope, result->figures, result->figure_count);
        result->figures[result->figure_count++] = figure;
    }
    return figure;
}

triad_table *result_add_table(struct result *result, triad_table *table)
{
    GROW(result->scope, result->tables, result->table_count);
    return result->tables[result->table_count++] = table;
}

void result_add_diagram(struct result *result, struct diagram diagram)
{
    GROW(result->scope, result->diagrams, result->diagram_count);
    result->diagrams[result->diagram_count++] = diagram;
}

void result_add_file(struct result *result, const char *name, const char *content)
{
    GROW(result->scope, result->attachments, result->attachment_count);
    result->attachments[result->attachment_count++] = (struct attachment){name, content};
}

void result_add_run(struct result *result, triad_settings settings, const triad_curve *curve)
{
    settings_fill(&settings);
    const char *command = prose_run_command(result->scope, &settings);
    if (command) {
        json_array_append_new(result->runs,
                              json_pack("{s:o,s:o}", "command", json_plain(result->scope, command),
                                        "log10_norm_median", json_finite(curve->final.log10_norm.median)));
    }
}

static bool is_unstemmed(const struct result *result, const char *name)
{
    for (int i = 0; i < TRIAD_COUNT(UNSTEMMED); i++) {
        if (strcmp(result->topic.name, UNSTEMMED[i].command) == 0 && strcmp(name, UNSTEMMED[i].file) == 0) {
            return true;
        }
    }
    return false;
}

static const char *stemmed(const struct result *result, const char *name)
{
    if (!result->stem || is_unstemmed(result, name)) {
        return name;
    }
    return text_format(result->scope, "%s-%s", result->stem, name);
}

/* Could a result write this file? Its figures and tables are not known before the work. A picture is not counted,
 * as one that gnuplot redrew cannot be told from one that the user retouched: it is kept, and stops nothing. */
static bool may_write(const struct result *result, const char *name)
{
    static const char *const PAGES[] = {"README.md", "index.html", "references.bib"};
    static const char *const ENDINGS[] = {"csv", "gp", "dot", "md", "tex"};
    for (int i = 0; i < TRIAD_COUNT(PAGES); i++) {
        if (strcmp(name, PAGES[i]) == 0) {
            return true;
        }
    }
    const char *prefix = stemmed(result, "");
    const bool has_stem = strncmp(name, prefix, strlen(prefix)) == 0;
    return is_unstemmed(result, name) ||
           (has_stem && name_find(file_ending(name), ENDINGS, TRIAD_COUNT(ENDINGS)) >= 0);
}

static const char *plain_task(const struct result *result)
{
    return escape(result->scope, PLAIN, result->task ? result->task : result->command);
}

void result_check(const struct result *result)
{
    const struct inventory earlier = folder_check_task(result->scope, result->folder, plain_task(result));
    if (result->owns_folder) {
        return; /* users are invited to edit an experiment's files, so make goes on, and keeps them */
    }
    const struct strings names = file_names(result->scope, result->folder);
    for (int i = 0; i < names.count; i++) {
        const char *name = names.at[i];
        const enum standing standing = may_write(result, name) ? inventory_standing(&earlier, name) : ABSENT;
        if (standing == CHANGED || standing == FOREIGN) {
            scope_fail(result->scope,
                       "'%.300s/%s' %s, so nothing was done; choose another folder, or move that file away",
                       result->folder, name,
                       standing == CHANGED ? "was changed after triad made it" : "was not made by triad");
        }
    }
}

/* Begins what the manifest says of a figure or table. */
static json_t *item_new(const struct result *result, const char *name, const char *caption)
{
    struct scope *scope = result->scope;
    const char *credit =
        text_format(scope, "Made with Triad " TRIAD_VERSION " [@" TRIAD_KEY "] by " CODE("%s%s") ".",
                    result->command, result->owns_folder ? "" : " --out DIR");
    return json_kept(scope, json_pack("{s:s,s:o,s:o}", "name", name, "caption", json_plain(scope, caption),
                                      "credit", json_plain(scope, credit)));
}

/* After gnuplot has failed once, it is not tried again. */
static void write_figure(const struct result *result, struct folder *folder, json_t *list, triad_figure *figure,
                         const char **failure)
{
    struct scope *scope = result->scope;
    const char *name = stemmed(result, figure->name);
    figure->name = name; /* its script names its files */
    json_t *exact = json_kept(scope, json_array());
    const struct figure_files files = figure_files(figure, exact);
    json_t *about = item_new(result, name, caption_of(figure));
    json_object_set(about, "exact_lines", exact);
    folder_write(folder, text_format(scope, "%s.csv", name), files.csv);
    folder_write(folder, text_format(scope, "%s.gp", name), files.script);
    if (result->draws && !*failure) {
        *failure = pictures_of_figure(scope, folder_stage(folder), name);
    }
    if (!result->draws || *failure) {
        folder_keep_pictures(folder, name, "csv gp");
    }
    json_object_set_new(about, "title", json_plain(scope, figure->title));
    caption_add_sources(scope, about, figure->settings, figure->settings_count);
    const char *redo = result->owns_folder ? redo_command(scope, figure) : NULL; /* a command's is in its credit */
    if (redo) {
        json_object_set_new(about, "redo", json_string(redo));
    }
    json_array_append(list, about);
}

/* A result is whole without the picture, so a failure of Graphviz is only mentioned. */
static void write_diagram(const struct result *result, struct folder *folder, json_t *manifest,
                          struct diagram diagram)
{
    struct scope *scope = result->scope;
    const char *name = diagram.name = stemmed(result, diagram.name);
    const char *problem = prose_problem(scope, diagram.problem);
    diagram.is_alone |= result->owns_folder;
    const struct diagram_file wide = diagram_dot(scope, &diagram);
    if (!wide.dot) {
        const char *note =
            text_format(scope, "is too large to draw: a diagram has room for %d states, %d actions and %d arrows.",
                        MOST_STATES_DRAWN, MOST_ACTIONS_DRAWN, MOST_ARROWS);
        if (diagram.is_alone) {
            fprintf(stderr, "The problem %s\n", note);
        }
        json_array_append_new(json_object_get(manifest, "notes"),
                              json_plain(scope, text_format(scope, "%s %s", problem, note)));
        return;
    }
    folder_write(folder, text_format(scope, "%s.dot", name), wide.dot);
    diagram.is_narrow = true;
    folder_write(folder, text_format(scope, "%s.phone.dot", name), diagram_dot(scope, &diagram).dot);
    const char *failure = result->draws ? pictures_of_diagram(scope, folder_stage(folder), name) : NULL;
    if (failure && !signals_are_waiting()) {
        fprintf(stderr, "The problem is not drawn, because %s. %s/%s.dot says how to draw it.\n", failure,
                result->folder, name);
    }
    const bool drawn = result->draws && !failure;
    if (!drawn) {
        folder_keep_pictures(folder, name, "dot");
    }
    const char *when = diagram.is_alone ? "" : ", before any setting changes it";
    json_t *about = item_new(result, name, text_format(scope, "%s%s. %s", problem, when, wide.how_to_read));
    json_object_update_new(about, json_pack("{s:s,s:b}", "source", "dot", "drawn", drawn));
    json_object_set_new(about, "title", json_plain(scope, diagram.title));
    caption_add_problem(scope, about, diagram.problem);
    json_array_append(json_object_get(manifest, "figures"), about);
}

static json_t *link_json(const struct result *result, struct table_link link)
{
    json_t *json = json_pack("{s:i,s:i}", "row", link.row, "column", link.column);
    if (link.place) {
        json_object_set_new(json, "place", json_plain(result->scope, link.place));
    } else {
        json_object_set_new(json, "target", json_string(stemmed(result, link.target->name)));
        json_object_set_new(json, "target_row", json_integer(link.target_row));
    }
    return json;
}

static void write_table(const struct result *result, struct folder *folder, json_t *list, const triad_table *table)
{
    struct scope *scope = result->scope;
    const char *caption = table->caption;
    int shown = table_row_count(table);
    if (shown > MOST_ROWS_SHOWN && !table->has_anchors) {
        caption = text_format(scope, "%s These are the first %d of %d rows; the CSV file has all.", caption,
                              FIRST_ROWS, shown);
        shown = FIRST_ROWS;
    }
    const char *name = stemmed(result, table->name);
    const char *data = stemmed(result, text_format(scope, "%s.csv", table->name));
    json_t *rows = json_array();
    json_t *about = item_new(result, name, caption);
    json_object_update_new(about, json_pack("{s:s,s:o}", "data", data, "rows", rows));
    json_array_append(list, about);
    for (int row = 0; row <= shown; row++) { /* row 0 is the header */
        const struct strings cells = table_page_row(table, row);
        json_array_append_new(rows, json_strings(scope, (const char *const *)cells.at, cells.count));
    }
    if (table->link_count) {
        json_t *links = json_array();
        json_object_set_new(about, "links", links);
        for (int i = 0; i < table->link_count; i++) {
            json_array_append_new(links, link_json(result, table->links[i]));
        }
    }
    if (table->has_anchors) {
        json_object_set_new(about, "has_anchors", json_true());
    }
    caption_add_sources(scope, about, table->settings, table->settings_count);
    folder_write(folder, data, table_csv(table));
    folder_write(folder, text_format(scope, "%s.md", name), markdown_table(scope, about));
    folder_write(folder, text_format(scope, "%s.tex", name), latex_table(scope, about));
}

static json_t *manifest_new(const struct result *result)
{
    struct scope *scope = result->scope;
    json_t *manifest = json_kept(scope, json_pack("{s:s,s:i}", "generator", "triad", "format", FORMAT_VERSION));
    json_object_set_new(manifest, "command", json_plain(scope, result->command));
    json_object_set_new(manifest, "task", json_plain(scope, plain_task(result)));
    json_object_set_new(manifest, "name", json_string(result->topic.name));
    json_object_set_new(manifest, "question", json_plain(scope, result->topic.question));
    json_object_set_new(manifest, "order", json_integer(result->topic.order));
    json_object_set_new(manifest, "finding", json_plain(scope, result->finding.chars));
    json_object_update_new(manifest,
                           json_pack("{s:[],s:[],s:[],s:[]}", "notes", "figures", "tables", "attachments"));
    json_object_set(manifest, "runs", result->runs);
    json_object_set_new(manifest, "matrices", json_plain(scope, result->matrices));
    return manifest;
}

const char *result_write(const struct result *result)
{
    struct scope *scope = result->scope;
    struct folder *folder = folder_open(scope, result->folder, result->owns_folder);
    if (result->input) {
        folder_keep_input(folder, result->input);
    }
    json_t *manifest = manifest_new(result);
    const char *failure = NULL;
    for (int i = 0; i < result->figure_count; i++) {
        write_figure(result, folder, json_object_get(manifest, "figures"), result->figures[i], &failure);
    }
    for (int i = 0; i < result->diagram_count; i++) {
        write_diagram(result, folder, manifest, result->diagrams[i]);
    }
    const bool lacks_pictures = result->draws && signals_are_waiting();
    json_object_set_new(manifest, "finished", json_boolean(!result->was_interrupted && !lacks_pictures));
    for (int i = 0; i < result->table_count; i++) {
        write_table(result, folder, json_object_get(manifest, "tables"), result->tables[i]);
    }
    for (int i = 0; i < result->attachment_count; i++) {
        const char *name = stemmed(result, result->attachments[i].name);
        folder_write(folder, name, result->attachments[i].content);
        json_array_append_new(json_object_get(manifest, "attachments"), json_string(name));
    }
    json_object_set_new(manifest, "drawn", json_boolean(result->draws && (!failure || result->owns_folder)));
    pages_write(scope, folder, manifest);
    const char *path = folder_publish(folder, manifest);
    if (failure) {
        scope_fail(scope, "%s. The CSV files are in '%.300s'", failure, path);
    }
    return path;
}
