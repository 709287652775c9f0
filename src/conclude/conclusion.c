#include "conclude/conclusion.h"

#include "run/divergence.h"

const char *fate_name(triad_fate fate)
{
    return fate == TRIAD_BOUNDED ? "bounded" : fate == TRIAD_UNBOUNDED ? "unbounded" : "unknown";
}

const char *cause_name(triad_cause cause)
{
    static const char *const NAMES[] = {
        [TRIAD_DRIFT] = "drift", [TRIAD_STEP_SIZE] = "step_size", [TRIAD_NOISE] = "noise"};
    return NAMES[cause];
}

static bool have_blown_up(const triad_curve *runs)
{
    return runs && runs->final.log10_rmsve.median > log10(runs->diverged_error) + 4;
}

static void conclude(struct scope *scope, triad_settings settings, const triad_analysis *analysis,
                     const triad_curve *runs)
{
    triad_conclusion *conclusion = RESULT(scope, triad_conclusion);
    struct scope *work = scope_child(scope); /* a sweep keeps thousands of conclusions, so only words are kept */
    work->error = scope->error;
    TRY(work)
    {
        struct finding finding = {model_of(work, settings)};
        const struct model *model = finding.model;
        finding.analysis = analysis ? analysis : quick_analysis(work, model, settings);
        /* Whoever waited for a large analysis can wait for runs to match. */
        const double effort = finding.analysis && !is_quick_to_analyze(model) ? 10 : 1;
        finding.fate = fate_of(work, model, finding.analysis, effort);
        if (!finding.fate.exact && have_blown_up(runs)) {
            finding.fate = (struct fate){TRIAD_UNBOUNDED};
        }
        finding.cause = finding.fate.outcome == TRIAD_UNBOUNDED ? find_cause(&finding) : TRIAD_NO_CAUSE;
        const struct words notes = find_notes(work, model);
        *conclusion =
            (triad_conclusion){finding.fate.outcome, finding.cause, finding.fate.exact, .note_count = notes.count};
        word_finding(work, &finding, conclusion);
        conclusion->text = text_format(scope, "%s", conclusion->text);
        const char **kept = NEW(scope, const char *, notes.count);
        for (int i = 0; i < notes.count; i++) {
            kept[i] = text_format(scope, "%s", notes.at[i]);
        }
        conclusion->notes = kept;
    }
    scope_close(work);
}

const triad_conclusion *conclusion_from(triad_settings settings, const triad_analysis *analysis,
                                        const triad_curve *runs, triad_error *error)
{
    struct scope scope = {.error = error};
    TRY(&scope)
    {
        conclude(&scope, settings, analysis, runs);
    }
    return scope_finish(&scope);
}

const triad_conclusion *triad_conclude(triad_settings settings, triad_error *error)
{
    return conclusion_from(settings, NULL, NULL, error);
}
