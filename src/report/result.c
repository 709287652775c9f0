/* Writes a study as a folder: data, scripts, pictures, snippets and pages. Experiments and --out share this. */
#include "report/folder.h"
#include "report/pages.h"

enum { FORMAT_VERSION = 1 };

static void write_as(struct folder *folder, triad_study *study, const char *name, const char *ending,
                     const char *content)
{
    folder_write(folder, triad_study_text(study, "%s.%s", name, ending), content);
}

/* After gnuplot has failed once, it is not tried again. */
static json_t *write_figure(struct folder *folder, const triad_figure *figure, const char **failure)
{
    triad_study *study = figure->study;
    struct scope *scope = &study->scope;
    json_t *exact = json_array();
    json_t *about = json_kept(
        scope, json_pack("{s:s,s:s,s:o}", "name", figure->name, "title", figure->title, "exact_columns", exact));
    write_as(folder, study, figure->name, "csv", figure_csv(figure, exact));
    write_as(folder, study, figure->name, "gp", figure_gnuplot(figure));
    if (study->draws && !*failure) {
        *failure = folder_draw(folder, figure->name, figure->is_view);
    }
    if (!study->draws || *failure) {
        folder_keep_pictures(folder, figure->name);
    }
    if (!figure->is_view) {
        json_object_set_new(about, "caption", json_plain(scope, figure_full_caption(figure)));
        write_as(folder, study, figure->name, "tex", latex_figure(scope, about));
    }
    return about;
}

static json_t *write_table(struct folder *folder, const triad_table *table)
{
    triad_study *study = table->study;
    struct scope *scope = &study->scope;
    const int shown = table->count > MOST_ROWS_SHOWN + 1 ? 13 : table->count;
    const char *caption = text_format(
        scope, "%s%s Made with Triad [@" TRIAD_KEY "] by " CODE("%s") ".", table->caption,
        shown < table->count ? text_format(scope, " These are the first %d of %d rows; the CSV file has all.",
                                           shown - 1, table->count - 1)
                             : "",
        study->command);
    json_t *rows = json_array();
    json_t *about = json_kept(scope, json_pack("{s:s,s:o,s:o}", "name", table->name, "caption",
                                               json_plain(scope, caption), "rows", rows));
    for (const struct strings *row = table->rows; row < table->rows + shown; row++) {
        json_t *cells = json_array();
        json_array_append_new(rows, cells);
        for (int i = 0; i < row->count; i++) {
            json_array_append_new(cells, json_plain(scope, row->at[i]));
        }
    }
    write_as(folder, study, table->name, "csv", table_csv(table));
    write_as(folder, study, table->name, "md", markdown_table(scope, about));
    write_as(folder, study, table->name, "tex", latex_table(scope, about));
    return about;
}

void study_write(triad_study *study)
{
    struct scope *scope = &study->scope;
    struct folder *folder = folder_open(scope, study->folder, study->owns_folder);
    if (study->input) {
        folder_keep_input(folder, study->input);
    }
    json_t *result =
        json_kept(scope, json_pack("{s:s,s:i,s:s,s:o,s:i,s:o,s:[],s:[],s:[],s:O}", "generator", "triad", "format",
                                   FORMAT_VERSION, "name", study->topic.name, "question",
                                   json_plain(scope, study->topic.question), "order", study->topic.order, "finding",
                                   json_plain(scope, study->finding.chars), "figures", "tables", "attachments",
                                   "runs", study->runs));
    const char *failure = NULL;
    for (int i = 0; i < study->figure_count; i++) {
        json_t *about = write_figure(folder, study->figures[i], &failure);
        if (!study->figures[i]->is_view) {
            json_array_append(json_object_get(result, "figures"), about);
        }
    }
    for (int i = 0; i < study->table_count; i++) {
        json_array_append(json_object_get(result, "tables"), write_table(folder, study->tables[i]));
    }
    for (int i = 0; i < study->attachment_count; i++) {
        folder_write(folder, study->attachments[i].name, study->attachments[i].content);
        json_array_append_new(json_object_get(result, "attachments"), json_string(study->attachments[i].name));
    }
    json_object_set_new(result, "drawn", json_boolean(study->draws && (!failure || study->owns_folder)));
    if (study->explorer) {
        json_object_set(result, "explorer", study->explorer);
    } else {
        folder_write(folder, "README.md", markdown_result(scope, result));
        folder_write(folder, "index.html", html_result(scope, result));
        folder_write(folder, "references.bib", page_bibliography(scope, result));
    }
    folder_publish(folder, result);
    folder_close(folder);
    if (failure) {
        scope_fail(scope, "%s. The CSV files are in '%.300s'", failure, study->folder);
    }
}
