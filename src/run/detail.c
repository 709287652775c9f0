#include "run/detail.h"

#include "math/elementary.h"
#include "math/statistics.h"

enum { EXPONENT, NORM, RMSVE, RMSPBE, MEAN_VALUE, FIRST_WEIGHT };
static const double MOST_ON_A_CURVE = 1e6;
static const double MOST_AT_A_CHECKPOINT = 2e7;

static int kept_of(int count, const triad_settings *s, int checkpoints)
{
    const bool fits = count <= TRIAD_TRACKED || ((double)count * checkpoints <= MOST_ON_A_CURVE &&
                                                 (double)count * (double)s->runs <= MOST_AT_A_CHECKPOINT);
    return fits ? count : s->detail == TRIAD_FULL_DETAIL ? TRIAD_TRACKED : 0;
}

/* Evenly spaced, after the two that make a plane. */
static int index_of(int i, int kept, int count)
{
    return i < 2 ? i : (int)((long)i * (count - 1) / (kept - 1));
}

struct detail_shape detail_shape_of(const struct model *model, const triad_settings *settings, int checkpoints)
{
    struct detail_shape shape = {settings->detail, model->approximator.weights, model->features.states};
    if (shape.level) {
        shape.kept_weights = kept_of(shape.weights, settings, checkpoints);
        shape.kept_states = kept_of(shape.states, settings, checkpoints);
        shape.columns = FIRST_WEIGHT + shape.kept_weights + shape.kept_states;
    }
    return shape;
}

triad_detail *detail_new(struct scope *scope, const struct detail_shape *shape)
{
    if (!shape->level) {
        return NULL;
    }
    triad_detail *detail = NEW(scope, triad_detail, 1);
    detail->weight_count = shape->kept_weights;
    detail->value_count = shape->kept_states;
    detail->weights = NEW(scope, triad_summary, shape->kept_weights);
    detail->values = NEW(scope, triad_summary, shape->kept_states);
    return detail;
}

void detail_measure(const struct detail_shape *shape, struct agent *agent, const lanes *w, struct errors errors,
                    lanes *row)
{
    lanes *values = row + shape->columns;
    lanes sum = lanes_all(NAN);
    if (shape->kept_states) {
        approximator_all_values(&agent->model->approximator, w, values, agent->scratch);
        sum = lanes_all(0);
        for (int s = 0; s < shape->states; s++) {
            sum += values[s];
        }
    }
    row[EXPONENT] = agent->exponent;
    row[NORM] = lanes_sqrt(dot(shape->weights, w, w));
    row[RMSVE] = errors.rmsve;
    row[RMSPBE] = errors.rmspbe;
    row[MEAN_VALUE] = sum / (double)shape->states;
    row += FIRST_WEIGHT;
    for (int i = 0; i < shape->kept_weights; i++) {
        *row++ = w[index_of(i, shape->kept_weights, shape->weights)];
    }
    for (int i = 0; i < shape->kept_states; i++) {
        *row++ = values[index_of(i, shape->kept_states, shape->states)];
    }
}

/* One checkpoint's columns, and room for a copy of one. */
struct sheet {
    const double *columns;
    double *copy;
    long runs;
    bool has_bands;
    double band_exponent, mean_exponent;
};

static double *in_units(const struct sheet *sheet, int column, double exponent)
{
    for (long run = 0; run < sheet->runs; run++) {
        const double shift = sheet->columns[EXPONENT * sheet->runs + run] - exponent;
        const double x = sheet->columns[column * sheet->runs + run];
        sheet->copy[run] = shift == 0 ? x : times_power_of_two(x, shift);
    }
    return sheet->copy;
}

static triad_summary summary_of(const struct sheet *sheet, int column, int index)
{
    const struct spread spread = spread_of(in_units(sheet, column, sheet->mean_exponent), sheet->runs);
    const triad_band band = sheet->has_bands ? band_of(in_units(sheet, column, sheet->band_exponent), sheet->runs)
                                             : (triad_band){NAN, NAN, NAN};
    return (triad_summary){index, band, spread.mean, spread.sd};
}

void detail_summarise(struct scope *scope, const struct detail_shape *shape, const double *columns, long runs,
                      triad_detail *detail)
{
    const struct block *mark = scope_mark(scope);
    struct sheet sheet = {columns, COPY(scope, double, columns, runs), runs, shape->level == TRIAD_FULL_DETAIL,
                          .mean_exponent = -INFINITY};
    /* A mean is about as large as the largest run, and a median as the middle one. */
    for (long run = 0; run < runs; run++) {
        sheet.mean_exponent = fmax(sheet.mean_exponent, sheet.copy[run]);
    }
    sheet.band_exponent = sheet.mean_exponent > 0 ? fmax(0, floor(band_of(sheet.copy, runs).median)) : 0;
    detail->band_exponent = sheet.band_exponent;
    detail->mean_exponent = sheet.mean_exponent;
    detail->norm = summary_of(&sheet, NORM, 0);
    detail->rmsve = summary_of(&sheet, RMSVE, 0);
    detail->rmspbe = summary_of(&sheet, RMSPBE, 0);
    detail->mean_value = summary_of(&sheet, MEAN_VALUE, 0);
    for (int i = 0; i < shape->kept_weights; i++) {
        ((triad_summary *)detail->weights)[i] =
            summary_of(&sheet, FIRST_WEIGHT + i, index_of(i, shape->kept_weights, shape->weights));
    }
    for (int i = 0; i < shape->kept_states; i++) {
        ((triad_summary *)detail->values)[i] = summary_of(&sheet, FIRST_WEIGHT + shape->kept_weights + i,
                                                          index_of(i, shape->kept_states, shape->states));
    }
    scope_release(scope, mark);
}
