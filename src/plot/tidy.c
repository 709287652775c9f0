#include "plot/tidy.h"

#include "base/ascii.h"
#include "base/number.h"
#include "math/elementary.h"
#include "plot/axes.h"
#include "problem/problem.h"
#include "settings/settings.h"

#include <ctype.h>
#include <string.h>

enum { DIGITS = 10 };

#define FOR_EACH_MEASURED(each, tidy)                                                                              \
    for (struct tidy_part * (each) = (tidy)->parts; (each) < (tidy)->parts + (tidy)->measured; (each)++)

enum point_field field_count(const triad_series *series)
{
    if (series_is_heat(series) || series->has_cell_values) {
        return FIELD_HIGH;
    }
    return series->banded ? FIELDS : FIELD_LOW;
}

bool field_is_colour(const triad_series *series, enum point_field field)
{
    return field == FIELD_LOW && field_count(series) == FIELD_HIGH;
}

triad_axis field_axis(const triad_series *series, enum point_field field)
{
    if (field == FIELD_X) {
        triad_axis x = series->panel->x;
        x.label = series->panel->x_quantity ? series->panel->x_quantity : x.label;
        return x;
    }
    if (field_is_colour(series, field)) {
        return series->panel->z;
    }
    triad_axis y = series->panel->y;
    y.label = series->quantity;
    return y;
}

double field_value(const struct point *point, enum point_field field)
{
    const double values[] = {point->x, point->y, point->low, point->high};
    return values[field];
}

const char *tidy_cell(const struct tidy *tidy, int column, int row)
{
    return tidy->cells[column][row] ? tidy->cells[column][row] : "";
}

bool read_alike(const char *a, const char *b)
{
    const size_t length = strcspn(a, ",");
    return strcspn(b, ",") == length && memcmp(a, b, length) == 0;
}

static void keep_as_typed(struct tidy *tidy, const char *name)
{
    if (name && names_find_exact(&tidy->typed, name) < 0 && strcmp(name, ascii_words(tidy->scope, name)) != 0) {
        names_add(tidy->scope, &tidy->typed, name);
    }
}

static void find_users_names(struct tidy *tidy)
{
    for (int i = 0; i < tidy->figure->settings_count; i++) {
        const triad_problem *problem = tidy->figure->settings[i].settings.problem;
        if (problem && !problem->is_builtin) {
            keep_as_typed(tidy, problem->title);
            keep_as_typed(tidy, problem->name);
        }
    }
}

/* In ASCII, unless that would respell what a user typed. */
static const char *words_cell(const struct tidy *tidy, const char *words)
{
    for (int i = 0; i < tidy->typed.count; i++) {
        if (strstr(words, tidy->typed.at[i])) {
            return words;
        }
    }
    return ascii_words(tidy->scope, words);
}

static const char *number_cell(const struct tidy *tidy, double number)
{
    return isnan(number) ? "" : csv_number(tidy->scope, number, DIGITS);
}

static const char **value_cells(const struct tidy *tidy, const struct tidy_part *part, enum point_field field)
{
    const triad_axis axis = field_axis(part->series, field);
    const char **cells = NEW(tidy->scope, const char *, part->count);
    for (int i = 0; i < part->count; i++) {
        const double value = field_value(&part->points[i], field);
        const char *name = axis_name(tidy->scope, axis, value);
        if (!axis.names) {
            cells[i] = number_cell(tidy, axis.scale == TRIAD_LOG10 ? exact_pow10(value) : value);
        } else if (name) {
            cells[i] = words_cell(tidy, name);
        }
    }
    return cells;
}

/* A point with a NAN measures nothing. It only breaks a line. */
static void add_parts(struct tidy *tidy, const triad_series *series)
{
    const bool has_rows = series->role != TRIAD_ANNOTATION;
    struct tidy_part *part = NULL;
    for (const struct point *p = series->points; p < series->points + series->count; p++) {
        if (isnan(p->x) || isnan(p->y) || (series_is_heat(series) && isnan(p->low))) {
            part = style_of(series)->has_line ? NULL : part;
            continue;
        }
        if (!part) {
            GROW(tidy->scope, tidy->parts, tidy->part_count);
            part = &tidy->parts[tidy->part_count++];
            *part = (struct tidy_part){.series = series, .first_row = has_rows ? tidy->row_count : -1};
        }
        GROW(tidy->scope, part->points, part->count);
        part->points[part->count++] = *p;
        tidy->row_count += has_rows;
    }
}

static void add_all_parts(struct tidy *tidy, bool of_annotations)
{
    FOR_EACH_SERIES(series, tidy->figure) {
        if ((series->role == TRIAD_ANNOTATION) == of_annotations) {
            add_parts(tidy, series);
        }
    }
}

/* ---- Columns ---- */

/* It is added if it is new. */
static int column_named(struct tidy *tidy, const char *name)
{
    const int column = names_find_exact(&tidy->header, name);
    if (column >= 0) {
        return column;
    }
    GROW(tidy->scope, tidy->cells, tidy->header.count);
    tidy->cells[tidy->header.count] = NEW(tidy->scope, const char *, tidy->row_count);
    return names_add(tidy->scope, &tidy->header, name);
}

/* The name, or name_2 and so on if it is taken. */
static const char *unused_name(const struct tidy *tidy, const char *name)
{
    const char *unused = name;
    for (int copy = 2; names_find_exact(&tidy->header, unused) >= 0; copy++) {
        unused = text_format(tidy->scope, "%s_%d", name, copy);
    }
    return unused;
}

static void fill(struct tidy *tidy, const struct tidy_part *part, const char *name, const char *cell)
{
    const int column = column_named(tidy, name);
    for (int i = 0; i < part->count; i++) {
        tidy->cells[column][part->first_row + i] = cell;
    }
}

/* "step size α (smaller is slower)" gives step_size_alpha. */
static const char *column_name(struct scope *scope, const char *label, const char *otherwise)
{
    const char *remark = strstr(label, " (");
    if (remark && strcmp(remark + strcspn(remark, ")"), ")") == 0) {
        label = text_copy(scope, label, (size_t)(remark - label));
    }
    struct text name = text_new(scope);
    bool in_word = false;
    for (const char *at = ascii_words(scope, label); *at; at++) {
        const bool is_plain = (unsigned char)*at < 0x80 && isalnum((unsigned char)*at);
        if (is_plain) {
            text_join(&name, in_word ? "" : "_", "%c", tolower((unsigned char)*at));
        } else if (*at == '%' || *at == '/') {
            text_join(&name, "_", "%s", *at == '%' ? "percent" : "over");
        }
        in_word = is_plain;
    }
    return name.length ? name.chars : otherwise;
}

/* The name of an axis' column. Axes with one label share it. */
static const char *stem_of(struct tidy *tidy, triad_axis axis, const char *unlabelled)
{
    struct scope *scope = tidy->scope;
    const char *label = *axis.label ? axis.label : unlabelled;
    const int known = names_find_exact(&tidy->labels, label);
    if (known >= 0) {
        return tidy->stems.at[known];
    }
    const char *name = strcmp(label, TIME_LABEL) == 0 ? "step" : column_name(scope, label, unlabelled);
    if (strcmp(label, EPISODES_LABEL) == 0) {
        name = "episode";
    }
    if (axis.is_percent) {
        name = text_format(scope, "%s_percent", name);
    }
    const int column = names_find_exact(&tidy->header, name);
    if (column >= 0 && column < tidy->key_columns) { /* `weight` says which, and `weight_value` how much */
        name = text_format(scope, "%s_value", name);
    }
    names_add(scope, &tidy->labels, label);
    name = unused_name(tidy, name);
    names_add(scope, &tidy->stems, name);
    return name;
}

/* ---- Whose each row is ---- */

static const char *series_name(const struct tidy *tidy, const triad_series *series)
{
    if (series->name) {
        return words_cell(tidy, series->name);
    }
    /* A state keeps the name that its problem gave it. */
    const char *name = series->number ? series->label : words_cell(tidy, triad_rule_title(series->label));
    if (series->role == TRIAD_OVERLAY) {
        return *name ? text_format(tidy->scope, "%s (expected)", name) : "expected update";
    }
    return *name ? name : series_title(series);
}

static void add_names(struct tidy *tidy, const struct tidy_part *part)
{
    struct scope *scope = tidy->scope;
    const triad_series *series = part->series;
    const char *panel = words_cell(tidy, panel_name(series->panel, ": "));
    fill(tidy, part, "panel", *panel ? panel : text_format(scope, "%d", panel_index(series->panel) + 1));
    fill(tidy, part, "series", series_name(tidy, series));
    for (int i = 0; i < part->count && part->points[i].state; i++) {
        const int column = column_named(tidy, "state");
        tidy->cells[column][part->first_row + i] = escape(scope, PLAIN, part->points[i].state);
    }
    for (int k = 0; k < series->key_count; k++) {
        const char *name = column_name(scope, series->keys[k].column, "key");
        const int column = names_find_exact(&tidy->header, name);
        if (column == PANEL_COLUMN || column == SERIES_COLUMN) {
            name = text_format(scope, "%s_key", name);
        }
        fill(tidy, part, name, series->keys[k].value);
    }
}

/* NULL where the setting plays no part. Without a setting, it is the problem. */
static const char *setting_cell(const struct tidy *tidy, const struct captioned *source,
                                const struct setting *setting)
{
    if (!setting) {
        return source->settings.problem ? words_cell(tidy, source->settings.problem->title) : NULL;
    }
    const bool is_of_runs = setting->role & (ROLE_LENGTH | ROLE_SEED) || setting == setting_named("expected");
    if (setting->role & (ROLE_RECORDING | ROLE_CURVE | ROLE_MACHINE) || (source->is_theory && is_of_runs) ||
        setting_is_replaced(&source->settings, setting) ||
        (source->settings.expected && setting->facts & ONLY_SAMPLED)) {
        return NULL;
    }
    return setting_text(tidy->scope, &source->settings, setting);
}

/* Each row's value of a setting, or NULL if they are all one. */
static const char **setting_cells(const struct tidy *tidy, const struct setting *setting)
{
    const triad_figure *figure = tidy->figure;
    const char **by_source = NEW(tidy->scope, const char *, figure->settings_count + 1);
    const char *first = NULL;
    bool varies = false;
    for (int i = 0; i < figure->settings_count; i++) {
        const char *cell = figure->settings[i].series ? setting_cell(tidy, &figure->settings[i], setting) : NULL;
        first = first ? first : cell;
        varies |= cell && !name_equal(cell, first);
        by_source[i + 1] = cell;
    }
    if (!varies) {
        return NULL;
    }
    const char **cells = NEW(tidy->scope, const char *, tidy->row_count);
    FOR_EACH_MEASURED(part, tidy) {
        for (int i = 0; i < part->count; i++) {
            const int source = part->points[i].source;
            cells[part->first_row + i] = by_source[source ? source : part->series->source];
        }
    }
    return cells;
}

/* As an axis would have it. */
static const char *as_value(const struct tidy *tidy, const char *cell)
{
    double number = 0;
    return number_parse(cell, &number) ? number_cell(tidy, number) : words_cell(tidy, triad_rule_title(cell));
}

/* Do the axes with this label run through the setting's values, wherever those are known? */
static bool is_plotted(const struct tidy *tidy, const char *const *cells, enum point_field field, const char *label)
{
    const char *first = NULL;
    bool varies = false;
    FOR_EACH_MEASURED(part, tidy) {
        const int count = strcmp(field_axis(part->series, field).label, label) == 0 ? part->count : 0;
        for (int i = 0; i < count; i++) {
            const char *cell = cells[part->first_row + i];
            const char *value = part->values[field][i];
            if (cell && (!value || strcmp(as_value(tidy, cell), value) != 0)) {
                return false;
            }
            first = first ? first : cell;
            varies |= cell && strcmp(cell, first) != 0;
        }
    }
    return varies;
}

/* A setting that is on an axis has the column of that axis, so that one quantity has one column. */
static const char *setting_column(struct tidy *tidy, const struct setting *setting, const char *const *cells)
{
    const char *key = setting ? setting_key(tidy->scope, setting) : "problem";
    for (int p = 0; p < tidy->figure->count; p++) {
        for (enum point_field field = FIELD_X; field <= FIELD_Y; field++) {
            const triad_axis axis = axis_of(tidy->figure->panels[p], field == FIELD_X ? AXIS_X : AXIS_Y);
            if (*axis.label && is_plotted(tidy, cells, field, axis.label)) {
                return stem_of(tidy, axis, key);
            }
        }
    }
    return key;
}

static void add_setting(struct tidy *tidy, const struct setting *setting)
{
    const char **cells = setting_cells(tidy, setting);
    if (cells) {
        const int column = column_named(tidy, setting_column(tidy, setting, cells));
        for (int row = 0; row < tidy->row_count; row++) {
            tidy->cells[column][row] = tidy->cells[column][row] ? tidy->cells[column][row] : cells[row];
        }
    }
    tidy->key_columns = tidy->header.count;
}

/* ---- What each row measures ---- */

static const char *field_name(struct tidy *tidy, const struct tidy_part *part, enum point_field field)
{
    static const char *const UNLABELLED[] = {"x", "y", "y", "y"};
    static const char *const SUFFIXES[] = {"", "", "_low", "_high"};
    const triad_axis axis = field_axis(part->series, field);
    const bool is_colour = field_is_colour(part->series, field);
    const char *unlabelled = is_colour ? "z" : UNLABELLED[field];
    const char *stem = stem_of(tidy, axis, axis.names ? "name" : unlabelled);
    const char *name = text_format(tidy->scope, "%s%s", stem, is_colour ? "" : SUFFIXES[field]);
    for (enum point_field earlier = FIELD_X; earlier < field; earlier++) { /* two axes may have one label */
        if (strcmp(name, tidy->header.at[part->columns[earlier]]) == 0) {
            name = text_format(tidy->scope, "%s_2", name);
        }
    }
    return name;
}

static void add_values(struct tidy *tidy, struct tidy_part *part)
{
    for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
        const int column = column_named(tidy, field_name(tidy, part, field));
        memcpy(tidy->cells[column] + part->first_row, part->values[field], (size_t)part->count * sizeof(char *));
        part->columns[field] = column;
    }
    for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
        const triad_axis axis = field_axis(part->series, field);
        if (axis.scale == TRIAD_LOG10 && !axis.names) {
            const char *name = text_format(tidy->scope, "log10_%s", tidy->header.at[part->columns[field]]);
            const int column = part->logarithms[field] = column_named(tidy, name);
            for (int i = 0; i < part->count; i++) {
                tidy->cells[column][part->first_row + i] = number_cell(tidy, field_value(&part->points[i], field));
            }
        }
    }
}

/* ---- How the script finds a part's rows ---- */

static int rows_like(const struct tidy *tidy, const struct tidy_part *part, int column, const char *cell)
{
    int count = 0;
    for (int i = 0; i < part->count; i++) {
        count += read_alike(tidy_cell(tidy, column, part->first_row + i), cell);
    }
    return count;
}

/* Takes the panel, the series, and each further key that rules out a rival. False if a rival is left. */
static bool pick(const struct tidy *tidy, struct tidy_part *part)
{
    const struct tidy_part **rivals = NEW(tidy->scope, const struct tidy_part *, tidy->measured);
    int count = 0;
    FOR_EACH_MEASURED(other, tidy) {
        rivals[count] = other;
        count += other != part;
    }
    part->picks = NEW(tidy->scope, int, tidy->key_columns + 1);
    for (int column = 0; column < tidy->key_columns; column++) {
        const char *own = tidy_cell(tidy, column, part->first_row);
        if (rows_like(tidy, part, column, own) < part->count) {
            continue;
        }
        int left = 0;
        for (int i = 0; i < count; i++) {
            rivals[left] = rivals[i];
            left += rows_like(tidy, rivals[i], column, own) > 0;
        }
        if (left < count || column <= SERIES_COLUMN) {
            part->picks[part->pick_count++] = column;
        }
        count = left;
    }
    return count == 0;
}

/* Numbers the parts that nothing else tells apart, such as those of a broken line. */
static void add_picks(struct tidy *tidy)
{
    const char *name = unused_name(tidy, "part");
    int count = 0;
    FOR_EACH_MEASURED(part, tidy) {
        if (!pick(tidy, part)) {
            fill(tidy, part, name, text_format(tidy->scope, "%d", ++count));
            part->picks[part->pick_count++] = column_named(tidy, name);
        }
    }
}

struct tidy tidy_of(const triad_figure *figure)
{
    struct tidy tidy = {.scope = figure->scope, .figure = figure};
    find_users_names(&tidy);
    add_all_parts(&tidy, false);
    tidy.measured = tidy.part_count;
    add_all_parts(&tidy, true);
    column_named(&tidy, "panel");
    column_named(&tidy, "series");
    FOR_EACH_MEASURED(part, &tidy) {
        add_names(&tidy, part);
        for (enum point_field field = FIELD_X; field < field_count(part->series); field++) {
            part->values[field] = value_cells(&tidy, part, field);
        }
    }
    tidy.key_columns = tidy.header.count;
    add_setting(&tidy, NULL);
    FOR_EACH_SETTING(setting) {
        add_setting(&tidy, setting);
    }
    FOR_EACH_MEASURED(part, &tidy) {
        add_values(&tidy, part);
    }
    add_picks(&tidy);
    return tidy;
}

const char *tidy_csv(const struct tidy *tidy, json_t *exact)
{
    struct text csv = text_new(tidy->scope);
    for (int row = -1; row < tidy->row_count; row++) {
        for (int column = 0; column < tidy->header.count; column++) {
            const char *cell = row < 0 ? tidy->header.at[column] : tidy_cell(tidy, column, row);
            cell = cell[strspn(cell, "0123456789.")] ? escape(csv.scope, CSV, cell) : cell;
            text_put(&csv, cell, strlen(cell));
            text_put(&csv, column + 1 < tidy->header.count ? "," : "\n", 1);
        }
    }
    FOR_EACH_MEASURED(part, tidy) {
        if (part->series->is_simulated) { /* lines count from 1, the header's */
            json_array_append_new(exact,
                                  json_pack("[i,i]", part->first_row + 2, part->first_row + 1 + part->count));
        }
    }
    return csv.chars;
}
