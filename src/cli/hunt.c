/* triad hunt. */
#include "cli/cli.h"

void command_hunt(struct session *session)
{
    triad_study *study = session->study;
    const triad_find *find =
        triad_study_keep(study, triad_hunt(session->settings, session->options.tries, &study->error));
    json_object_update_new(session->json,
                           json_pack("{s:b,s:I,s:I,s:s?,s:o,s:o}", "found", find->text != NULL, "tried",
                                     (json_int_t)find->tried, "unconfirmed", (json_int_t)find->unconfirmed,
                                     "problem", find->text, "margin", json_finite(find->text ? find->margin : NAN),
                                     "simulated_growth", json_finite(find->text ? find->simulated.rate : NAN)));
    if (!find->text) {
        conclude(session, !find->unconfirmed
                              ? triad_study_text(study, "Tried %ld problems, and none diverged.", find->tried)
                              : triad_study_text(study,
                                                 "Tried %ld problems. The expected update diverged on %ld, but too "
                                                 "slowly for sampled runs to confirm it.",
                                                 find->tried, find->unconfirmed));
        return;
    }
    /* The answer is a problem file, so what else there is to say is a comment. */
    const char *finding = triad_study_text(
        study, "Found after %ld tries, then simplified, and confirmed by simulation.", find->tried);
    triad_study_claim(study, true, "%s", finding);
    text_add(&session->answer, "# %s\n%s", finding, find->text);
    if (session->options.out) {
        const triad_settings own = triad_defaults(find->problem);
        triad_study_attach(study, "problem", "yaml", find->text);
        run_figure(study, "run", own, triad_study_run(study, own), triad_study_conclude(study, own));
    }
}
