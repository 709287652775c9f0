/* Computes and draws every view of the explorer in results/index.html. Usage: explorer [FOLDER] */
#include "experiment/study.h"
#include "problem/problem.h"

static const char *const PROBLEMS[] = {"baird", "theta-2theta", "theta-2theta-episodic"};
static const char *const ALPHAS[] = {"0.003", "0.01", "0.03", "0.1", "0.3"};

static json_t *add_view(triad_study *study, int problem, triad_cell cell, int step)
{
    struct scope *scope = study->result.scope;
    triad_settings s = cell.settings;
    triad_set(&s, "alpha", ALPHAS[step], scope->error);
    const char *name = text_format(scope, "view-%d-%d%d%d-%d", problem, cell.bootstrapping, cell.off_policy,
                                   cell.approximation, step);
    const triad_curve *curve = triad_study_run(study, s);
    const triad_conclusion *conclusion = conclusion_in(scope, s, NULL, curve);
    result_add_figure(&study->result, run_figure(scope, name, s, curve, conclusion))->is_view = true;
    return json_pack("{s:s,s:s,s:s,s:s,s:b}", "name", name, "alpha", ALPHAS[step], "verdict", conclusion->text,
                     "command", prose_run_command(scope, &s), "diverges", conclusion->outcome == TRIAD_UNBOUNDED);
}

int main(int argc, char **argv)
{
    triad_study *study =
        triad_study_open((triad_topic){"explorer", "Which ingredients make it diverge?"}, argc, argv);
    json_t *problems = json_array();
    json_t *views = json_array();
    study->result.explorer =
        json_kept(study->result.scope, json_pack("{s:o,s:i,s:o}", "problems", problems, "step_sizes",
                                                 TRIAD_COUNT(ALPHAS), "views", views));
    for (int problem = 0; problem < TRIAD_COUNT(PROBLEMS); problem++) {
        triad_settings s = triad_study_problem(study, PROBLEMS[problem]);
        s.steps = 20000;
        s.runs = 16;
        s.checkpoints = 60;
        s.log_time = true;
        json_array_append_new(problems, json_string(s.problem->title));
        for (int cell = 0; cell < CELLS; cell++) {
            for (int step = 0; step < TRIAD_COUNT(ALPHAS); step++) {
                json_array_append_new(views, add_view(study, problem, triad_ablation_cell(s, cell), step));
            }
        }
    }
    return triad_study_close(study);
}
