/* Searches small random problems for counterexamples. */
#include "triad.h"

enum { TRIES = 5000 };

static const struct {
    const char *rule;
    double lambda;
    bool can_diverge;
} QUARRY[] = {{"td", 0, true},       {"htd", 0, true},   {"tb", 0.9, true},
              {"vtrace", 0.9, true}, {"gtd2", 0, false}, {"etd", 0, false}};

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"hunt", "Can a search find counterexamples?", 740}, argc, argv);
    triad_figure *figure =
        triad_figure_add(study, "hunt", 2, "Sampled runs diverge on each problem that the search found");
    triad_figure_caption(figure, "Each problem was found by its exact verdict, simplified, and confirmed by "
                                 "simulation. The search chose its step size and length.");
    triad_table *table = triad_table_add(study, "hunt-finds",
                                         "What triad hunt finds from seed 1. Another seed gives other problems. A "
                                         "row ends early where none diverged.",
                                         "rule|lambda|tried|states|weights|margin");
    bool as_theory_allows = true;
    bool runs_grow = true;
    bool all_smallest = true;
    for (int k = 0; k < TRIAD_COUNT(QUARRY); k++) {
        triad_settings s = triad_defaults(NULL);
        s.rule = QUARRY[k].rule;
        s.lambda = QUARRY[k].lambda;
        const triad_find *find = triad_study_keep(study, triad_hunt(s, TRIES, triad_study_error(study)));
        as_theory_allows &= QUARRY[k].can_diverge ? find->text != NULL : !find->text && !find->unconfirmed;
        if (!find->text) {
            triad_table_row(table, "%s|%g|%ld|||", s.rule, s.lambda, find->tried);
            continue;
        }
        triad_settings own = triad_defaults(find->problem);
        const triad_curve *curve = triad_study_run(study, own);
        triad_panel *panel = triad_panel_of(figure, s.rule, TRIAD_WEIGHT_NORM);
        triad_panel_curve(panel, s.rule, curve);
        const int states = triad_study_evaluate(study, own, NULL)->count;
        runs_grow &= triad_study_conclude(study, own)->cause == TRIAD_DRIFT &&
                     curve->final.log10_norm.low > curve->checkpoints->log10_norm.median + 1;
        all_smallest &= states == 2 && curve->weights == 1;
        triad_table_row(table, "%s|%g|%ld|%d|%d|%.4g", s.rule, s.lambda, find->tried, states, curve->weights,
                        find->margin);
        own.expected = true;
        triad_panel_curve(panel, s.rule, triad_study_run(study, own));
        triad_study_attach(study, triad_study_text(study, "found-%s", s.rule), "yaml", find->text);
    }
    triad_study_claim(study, as_theory_allows && runs_grow,
                      "Yes, for TD and hybrid TD, and for Tree Backup and V-trace even at λ = 0.9. The expected "
                      "updates of GTD2 and emphatic TD diverged on none of %d problems, as theory requires.",
                      TRIES);
    triad_study_claim(study, all_smallest,
                      "The finds are not new in kind: each simplifies to two states and one weight, like θ → 2θ "
                      "with another behaviour.");
    return triad_study_close(study);
}
