/* triad sweep, and the answer that `run --vary` shares with it: tables, a finding and JSON. */
#include "cli/cli.h"

enum { MOST_CASES_SHOWN = 40, MOST_ROWS_SHOWN = 20, MOST_NOTES = 4, MOST_REFUSALS = 3, MOST_DIAGRAMS = 6 };

static const char *cases_like(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p,
                              int64_t count)
{
    const char *name = point_name(scope, sweep, p, ALL_AXES);
    return count > 1 ? text_format(scope, "%s (one of %s)", name, counted(scope, count, "such case")) : name;
}

/* A note that only some points have names the first of them. */
static void say_notes_of_points(struct call *call, const triad_sweep_result *sweep)
{
    struct scope *scope = call->scope;
    struct names said = {0};
    FOR_EACH_POINT(p, sweep) {
        for (int i = 0; p->conclusion && i < p->conclusion->note_count && said.count < MOST_NOTES; i++) {
            const char *note = p->conclusion->notes[i];
            if (names_find_exact(&said, note) >= 0) {
                continue;
            }
            names_add(scope, &said, note);
            int64_t count = 0;
            FOR_EACH_POINT(q, sweep) {
                count += q->conclusion && name_find(note, q->conclusion->notes, q->conclusion->note_count) >= 0;
            }
            const char *cases = text_format(scope, "With %s: ", cases_like(scope, sweep, p, count));
            say_note(call, text_format(scope, "%s%s", count < sweep->count ? cases : "", note));
        }
    }
}

/* The case with most of them stands for all. */
static void say_timeouts(struct call *call, const triad_sweep_result *sweep)
{
    struct scope *scope = call->scope;
    const triad_point *worst = sweep->points;
    int64_t count = 0;
    FOR_EACH_POINT(p, sweep) {
        count += p->curve.final.timeouts > 0;
        worst = p->curve.final.timeouts > worst->curve.final.timeouts ? p : worst;
    }
    if (count) {
        say_note(call, text_format(scope, "With %s: %s", cases_like(scope, sweep, worst, count),
                                   timeout_words(scope, &worst->curve)));
    }
}

/* The first case of each outcome and cause stands for all. */
static void say_conclusions(struct call *call, const triad_sweep_result *sweep)
{
    struct scope *scope = call->scope;
    int64_t counts[TRIAD_UNBOUNDED + 1][TRIAD_NOISE + 1] = {0};
    FOR_EACH_POINT(p, sweep) {
        if (p->conclusion) {
            counts[p->conclusion->outcome][p->conclusion->cause]++;
        }
    }
    struct names refusals = {0};
    FOR_EACH_POINT(p, sweep) {
        const triad_conclusion *c = p->conclusion;
        const int64_t alike = c ? counts[c->outcome][c->cause] : 0;
        if (alike) {
            text_add(&call->answer, "\n");
            conclude(call, "With %s: %s", cases_like(scope, sweep, p, alike), c->text);
            counts[c->outcome][c->cause] = 0;
        } else if (!c && refusals.count < MOST_REFUSALS && names_find_exact(&refusals, p->refusal) < 0) {
            text_add(&call->answer, "\n");
            conclude(call, "With %s: Triad refuses it: %s.", point_name(scope, sweep, p, ALL_AXES), p->refusal);
            names_add(scope, &refusals, p->refusal);
        }
    }
}

static void say_finding(struct call *call, const triad_sweep_result *sweep, struct bests bests)
{
    struct scope *scope = call->scope;
    int64_t blown = 0;
    int64_t diverged = 0;
    const char *stopped = "";
    FOR_EACH_POINT(p, sweep) {
        blown += point_blows_up(p);
        if (p->curve.final.diverged_runs) {
            diverged++;
            stopped = *stopped ? stopped : or_stopped(scope, &p->curve.settings);
        }
    }
    conclude(call, "In the long term %s.%s", fates_finding(scope, sweep),
             sweep->count > MOST_CASES_SHOWN ? blow_up_places(scope, sweep) : "");
    if (diverged) {
        conclude(call, "Some runs have diverged%s already, in %s.", stopped, counted(scope, diverged, "case"));
    }
    const char *best = best_finding(scope, sweep, bests);
    if (*best) {
        conclude(call, "%s, %s.", blown ? "Of the cases that do not blow up" : "In these runs", best);
    }
    if (sweep->count < sweep->planned) {
        conclude(call, "It was stopped after %" PRId64 " of %" PRId64 " cases.", sweep->count, sweep->planned);
    }
    if ((bests.has_choice || *best) && (sweep->count < sweep->planned || call->options.grid.shards > 1)) {
        conclude(call, "This is only part of the sweep, so a better case may lie in the rest.");
    }
}

static void add_diagrams(struct result *result, const triad_sweep_result *sweep, int axis)
{
    const triad_point **along = points_along(result->scope, sweep, axis);
    for (int i = 0; i < sweep->sizes[axis] && i < MOST_DIAGRAMS; i++) {
        if (along[i]) {
            result_add_diagram(result, (struct diagram){text_format(result->scope, "problem-%d", i + 1),
                                                        point_value(result->scope, sweep, along[i], axis),
                                                        along[i]->settings.problem});
        }
    }
}

const triad_sweep_result *run_points(struct call *call, triad_settings settings)
{
    struct scope *scope = call->scope;
    triad_grid grid = call->options.grid;
    grid.keep_curves = call->options.command == RUN;
    grid.skip_cures = !grid.keep_curves && !call->options.json; /* one for each point would outweigh a sweep */
    progress_catch_interruption();
    const triad_sweep_result *sweep = sweep_in(scope, settings, grid);
    const char *subject = sweep->count ? sweep_subject(scope, sweep) : "An empty part of a sweep";
    const char *axes[MOST_AXES];
    for (int axis = 0; axis < sweep->axes; axis++) {
        axes[axis] = axis_words(sweep->names[axis]);
        if (name_equal(sweep->names[axis], "problem")) {
            add_diagrams(&call->result, sweep, axis);
        }
    }
    title_page(call, subject, "%s by %s", grid.keep_curves ? "learning curves" : "a sweep",
               list_words(scope, axes, sweep->axes, " and "));
    say(call, "%s\n", subject);
    say_notes_of_points(call, sweep);
    say_timeouts(call, sweep);
    return sweep;
}

void answer_points(struct call *call, const triad_sweep_result *sweep, struct bests bests)
{
    struct scope *scope = call->scope;
    const char *name = call->options.command == RUN ? "summary" : "sweep";
    if (sweep->count <= MOST_CASES_SHOWN) {
        say_table(call, points_table(scope, name, sweep), MOST_CASES_SHOWN);
    } else {
        say(call, "There are %s; --json and --out list them all.\n", counted(scope, sweep->count, "case"));
    }
    if (bests.has_choice) {
        say_table(call, result_add_table(&call->result, best_table(scope, sweep, bests)), MOST_ROWS_SHOWN);
    }
    if (call->options.out) {
        result_add_table(&call->result, points_table(scope, name, sweep));
    }
    say_finding(call, sweep, bests);
    say_conclusions(call, sweep);
}

static json_t *json_value(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, int axis)
{
    const struct setting *setting = p->values[axis] ? setting_named(sweep->names[axis]) : NULL;
    const double number = setting ? setting_number(&p->settings, setting) : NAN;
    if (!setting || !isfinite(number) || number == TRIAD_ON_POLICY) {
        return json_plain(scope, point_text(scope, sweep, p, axis));
    }
    return json_setting(scope, &p->settings, setting);
}

/* A point's value on each of these axes: null where its rule does not use the axis. */
static json_t *json_axes(struct scope *scope, const triad_sweep_result *sweep, const triad_point *p, unsigned axes)
{
    json_t *values = json_object();
    for (int axis = 0; axis < sweep->axes; axis++) {
        if (axes >> axis & 1) {
            json_object_set_new(values, sweep->names[axis], json_value(scope, sweep, p, axis));
        }
    }
    return values;
}

json_t *json_points(struct scope *scope, const triad_sweep_result *sweep, const triad_curve *const *expected)
{
    json_t *points = json_array();
    FOR_EACH_POINT(p, sweep) {
        json_t *point = json_point(scope, p, expected ? expected[p - sweep->points] : NULL);
        json_object_set_new(point, "values", json_axes(scope, sweep, p, ALL_AXES));
        json_object_set_new(point, "refusal", json_plain(scope, p->refusal));
        json_array_append_new(points, point);
        if (expected) {
            json_object_set_new(point, "label", json_plain(scope, point_name(scope, sweep, p, ALL_AXES)));
        } else {
            json_object_set_new(point, "verdict", json_verdict(p->verdict));
            json_object_set_new(point, "margin", json_finite(p->margin));
        }
    }
    return points;
}

static json_t *json_index(const triad_sweep_result *sweep, const triad_point *point)
{
    return point ? json_integer(point - sweep->points) : json_null();
}

static json_t *json_best(struct scope *scope, const triad_sweep_result *sweep, const struct best *best)
{
    const triad_point *p = best->point;
    json_t *edges = json_array();
    for (int axis = 0; axis < sweep->axes; axis++) {
        if (best->edges >> axis & 1) {
            json_array_append_new(edges, json_string(sweep->names[axis]));
        }
    }
    return json_pack(
        "{s:o,s:o,s:o,s:o,s:s,s:o,s:o,s:o,s:o,s:b,s:I,s:I}", "rule", json_plain(scope, best->first->settings.rule),
        "group", json_axes(scope, sweep, best->first, ~tuned_axes(sweep)), "point", json_index(sweep, p), "values",
        p ? json_axes(scope, sweep, p, ALL_AXES) : json_null(), "measure", "auc.rmsve", "error",
        json_finite(p ? p->curve.auc_rmsve : NAN), "error_se", json_finite(p ? p->curve.auc_rmsve_se : NAN),
        "at_edge", edges, "next", json_index(sweep, best->next), "within_noise", best->is_close, "ran",
        (json_int_t)best->ran, "blow_up", (json_int_t)best->blown);
}

static void add_best_curves(struct call *call, const triad_sweep_result *sweep, struct bests bests)
{
    const triad_curve **curves = NEW(call->scope, const triad_curve *, bests.count);
    triad_figure *figure = tuned_curves_figure(call->scope, sweep, bests, curves);
    if (figure) {
        result_add_figure(&call->result, figure);
    }
    for (int i = 0; call->options.json && i < bests.count; i++) {
        if (curves[i]) {
            const size_t point = (size_t)(bests.at[i].point - sweep->points);
            json_add_run(call->scope, json_array_get(json_object_get(call->json, "points"), point), curves[i],
                         NULL);
        }
    }
}

void command_sweep(struct call *call)
{
    struct scope *scope = call->scope;
    const struct options *options = &call->options;
    const triad_sweep_result *sweep = run_points(call, call->settings);
    const struct bests bests = bests_of(scope, sweep);
    answer_points(call, sweep, bests);
    if (options->json) {
        json_t *best = json_array();
        for (int i = 0; i < bests.count; i++) {
            json_array_append_new(best, json_best(scope, sweep, &bests.at[i]));
        }
        json_object_update_new(call->json, json_pack("{s:I,s:o,s:o}", "planned", (json_int_t)sweep->planned,
                                                     "points", json_points(scope, sweep, NULL), "best", best));
    }
    triad_figure *figure = options->out ? sensitivity_figure(scope, sweep, bests) : NULL;
    if (figure) {
        take_title(call, result_add_figure(&call->result, figure));
    } else if (options->out) {
        conclude(call, "There is no figure, which needs a case that ran and at most twelve panels.");
    }
    if (options->out && !progress_was_interrupted()) {
        add_best_curves(call, sweep, bests);
    }
}
