/* Names the result of --out. */
#include "cli/cli.h"

#include "base/files.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 80, LONGEST_WORD = 30 };

/* Safe in a file's name, a LaTeX label, a link and a gnuplot string alike. */
static const char SAFE[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";

static void mix(uint64_t *hash, double number)
{
    uint64_t word = 0;
    memcpy(&word, &number, sizeof word);
    *hash = (*hash ^ word) * 0x9e3779b97f4a7c15U;
    *hash ^= *hash >> 32;
}

static void mix_text(uint64_t *hash, const char *text)
{
    do {
        mix(hash, (unsigned char)*text);
    } while (*text++);
}

static void mix_file(struct scope *scope, uint64_t *hash, const char *path)
{
    mix_text(hash, file_checksum(scope, *path == '/' ? "" : ".", path));
}

/* A problem file may keep its numbers in CSV files, or have come through a pipe. */
static void mix_problem(uint64_t *hash, const triad_problem *problem)
{
    const struct features *f = &problem->features;
    mix_text(hash, problem->text);
    for (int s = 0; s < problem->states; s++) {
        mix_text(hash, problem->state_names[s]);
        for (int k = 0; k < f->width; k++) {
            mix(hash, features_index(f, s, k));
            mix(hash, features_row(f, s)[k]);
        }
    }
    for (const struct row *row = problem->rows; row < problem->rows + problem_row_count(problem); row++) {
        const double numbers[] = {row->from, row->action, row->to, row->probability, row->reward};
        for (int i = 0; i < TRIAD_COUNT(numbers); i++) {
            mix(hash, numbers[i]);
        }
    }
}

/* Adds the letters and digits of a file's name, without its folder and its ending, and then a hyphen. */
static void add_word(struct text *stem, const char *path)
{
    const char *name = file_name_in(path);
    const size_t length = (size_t)fmin((double)strcspn(name, "."), LONGEST_WORD);
    for (size_t i = 0; i <= length; i++) {
        if (i < length && isalnum((unsigned char)name[i])) {
            text_add(stem, "%c", tolower((unsigned char)name[i]));
        } else if (stem->length && stem->chars[stem->length - 1] != '-') {
            text_add(stem, "-");
        }
    }
}

const char *stem_of(struct scope *scope, const struct options *options, const triad_problem *problem)
{
    const char *name = options->name;
    if (name) {
        if (name[strspn(name, SAFE)] || *name == '-' || strlen(name) > LONGEST_NAME) {
            scope_misuse(scope,
                         "--name: '%.60s' cannot name files and LaTeX labels; use up to %d letters a to z, digits, "
                         "- and _, as in --name figure-2",
                         name, LONGEST_NAME);
        }
        return name;
    }
    struct text stem = text_new(scope);
    add_word(&stem, options->operand ? options->operand : COMMANDS[options->command].name);
    for (int i = 0; i < options->count; i++) {
        if (options->settings[i] == setting_named("rule")) {
            add_word(&stem, options->values[i]);
        }
    }
    uint64_t hash = 0;
    mix_text(&hash, options->repeat);
    if (problem && problem->folder) {
        mix_problem(&hash, problem);
    }
    const struct strings others = varied_problems(scope, options);
    for (int i = 0; i < others.count; i++) {
        mix_file(scope, &hash, others.at[i]);
    }
    if (options->command == LEARN) {
        mix_file(scope, &hash, options->operand);
    }
    text_add(&stem, "%06x", (unsigned)(hash >> 40));
    return stem.chars;
}

const char *task_of(struct scope *scope, const struct options *options)
{
    struct text task = text_new(scope);
    text_add(&task, "triad %s", COMMANDS[options->command].name);
    if (options->operand) {
        text_add(&task, " %s", escape(scope, SHELL, prose_path(options->operand)));
    }
    if (options->grid.shards) {
        text_add(&task, " --shard %" PRId64 "/%" PRId64, options->grid.shard, options->grid.shards);
    }
    if (options->command == CHECK && options->name) { /* another name is another assignment */
        text_add(&task, " --name %s", options->name);
    }
    return task.chars;
}
