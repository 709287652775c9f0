#include "csv/endings.h"

#include "csv/columns.h"

#include <string.h>

static bool is_nested(const struct csv_reader *csv, int column)
{
    return column >= 0 && csv->names[column].is_nested;
}

/* Beside TorchRL's next.done, a plain `done` or `terminated` is about the step before. */
static int take(struct csv_reader *csv, enum meaning meaning, bool must_be_nested)
{
    return must_be_nested && !is_nested(csv, columns_find(csv, meaning)) ? -1 : columns_take(csv, meaning);
}

struct end_columns endings_take(struct csv_reader *csv)
{
    struct end_columns ends = {.is_nested = is_nested(csv, columns_find(csv, COLUMN_DONE)) ||
                                            is_nested(csv, columns_find(csv, COLUMN_TERMINATED))};
    ends.done = take(csv, COLUMN_DONE, ends.is_nested);
    ends.terminated = take(csv, COLUMN_TERMINATED, ends.is_nested);
    ends.truncated = take(csv, COLUMN_TRUNCATED, ends.is_nested);
    ends.continues = columns_take(csv, COLUMN_CONTINUES);
    ends.timeout = columns_take(csv, COLUMN_TIMEOUT);
    ends.info = ends.timeout < 0 ? columns_find(csv, COLUMN_INFO) : -1;
    if (ends.done < 0 && ends.terminated < 0) {
        columns_refuse_lookalike(csv, COLUMN_TERMINATED);
    }
    if (columns_find(csv, COLUMN_TRUNCATED) < 0) {
        columns_refuse_lookalike(csv, COLUMN_TRUNCATED);
    }
    return ends;
}

enum ending endings_read(struct csv_reader *csv, const struct end_columns *ends)
{
    const bool done = csv_read_flag(csv, ends->done);
    const bool truncated = csv_read_flag(csv, ends->truncated);
    const bool info_tells = done && strstr(csv_cell(csv, ends->info), "'TimeLimit.truncated': True");
    const bool timeout = info_tells || csv_read_flag(csv, ends->timeout);
    if (info_tells) {
        csv->used[ends->info] = true;
    }
    if (csv_read_flag(csv, ends->terminated) ||
        (*csv_cell(csv, ends->continues) && !csv_read_flag(csv, ends->continues))) {
        return TERMINATED;
    }
    if (!done || timeout || ends->terminated >= 0) {
        return done || truncated || timeout ? TRUNCATED : GOES_ON;
    }
    if (truncated) {
        CSV_FAIL(csv,
                 "'%.40s' and '%.40s' are both true, which could be a true end or only a time limit; for an "
                 "end rename the first 'terminated', and for a time limit rename the second 'timeout'",
                 csv->header.at[ends->done], csv->header.at[ends->truncated]);
    }
    return TERMINATED;
}
