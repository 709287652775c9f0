"""Writes right and wrong programs in many styles, and counts how `triad check` judges their histories.

The programs share no code with Triad. Usage: programs.py COUNT [SEED]
"""
import collections
import json
import os
import random
import struct
import subprocess
import sys
import tempfile


class Problem:
    """`outcomes[s][a]` lists (probability, next state or None, reward). In control, x[s][a] has the features."""

    def __init__(self, gamma, x, outcomes, mu, pi, start, w, alpha, name=None):
        self.gamma, self.x, self.outcomes, self.mu, self.pi = gamma, x, outcomes, mu, pi
        self.start, self.w, self.alpha, self.name = start, w, alpha, name
        self.episodic = any(to is None for s in outcomes for a in s for _, to, _ in a)

    def text(self):
        def by_action(row):
            return {f"a{a}": value for a, value in enumerate(row)}

        def by_state(table, form):
            return {f"s{s}": form(row) for s, row in enumerate(table)}

        return json.dumps({
            "gamma": self.gamma, "weights": self.w, "start": by_state(self.start, float),
            "features": by_state(self.x, list if self.pi else by_action),
            "behaviour": by_state(self.mu, by_action),
            "target": by_state(self.pi, by_action) if self.pi else "greedy",
            "transitions": [
                {"from": f"s{s}", "action": f"a{a}", "to": "end" if to is None else f"s{to}", "probability": p,
                 "reward": r}
                for s, actions in enumerate(self.outcomes) for a, row in enumerate(actions) for p, to, r in row]})


def unit(n, i, size=1):
    return [size * (k == i) for k in range(n)]


STAR = Problem(0.99, [unit(7, s, 2) + [1] for s in range(6)] + [unit(7, 6) + [2]],
               [[[(1 / 6, t, 0) for t in range(6)], [(1, 6, 0)]]] * 7, [[6 / 7, 1 / 7]] * 7, [[0, 1]] * 7,
               [1 / 7] * 7, [1, 1, 1, 1, 1, 1, 10, 1], 0.005, "baird")
WALK = Problem(0.9, [[1, 0, 0], [0.7, 0.7, 0], [0.6, 0.6, 0.6], [0, 0.7, 0.7], [0, 0, 1]],
               [[[(1, s - 1 if s else None, -(s == 0))], [(1, s + 1 if s < 4 else None, int(s == 4))]]
                for s in range(5)], [[0.5, 0.5]] * 5, [[0.3, 0.7]] * 5, unit(5, 2), [0.5, -0.2, 0.1], 0.03)
MACHINE = Problem(0.8, [[1, 0, 0.5], [1, 1, 0], [0, 2, 1], [-1, 0.5, 1]],
                  [[[(0.7, s, 3 - s), (0.3, (s + 1) % 4, 1)], [(1, 0, -2)]] for s in range(4)],
                  [[0.9, 0.1], [0.8, 0.2], [0.7, 0.3], [0.2, 0.8]], [[1, 0], [0.6, 0.4], [0.5, 0.5], [0.1, 0.9]],
                  unit(4, 0), [0, 0, 0], 0.02)
CORRIDOR = Problem(0.9, [[[1, s / 2, 0, 0], [0, 0, 1, s / 2]] for s in range(3)],
                   [[[(1, max(s - 1, 0), -0.1)], [(0.8, s + 1 if s < 2 else None, s), (0.2, s, 0)]]
                    for s in range(3)], [[0.4, 0.6]] * 3, None, unit(3, 0), [0.3, 0.1, -0.2, 0.4], 0.05)


def dot(a, b):
    return sum(p * q for p, q in zip(a, b))


def plus(a, factor, b):
    return [p + factor * q for p, q in zip(a, b)]


def pick(rng, chances):
    return rng.choices(range(len(chances)), chances)[0]


def experience(p, c, rng):
    """Yields state, action, reward, next state, and the state and action that come after."""
    def act(s):
        return pick(rng, [1, 1] if c.bug == "frequencies" else p.mu[s])

    s = pick(rng, p.start)
    a = act(s)
    for step in range(1, c.steps + 1):
        _, to, r = p.outcomes[s][a][pick(rng, [o[0] for o in p.outcomes[s][a]])]
        is_cut = c.draws == "limited" and step % 50 == 0
        after = rng.randrange(len(p.x)) if c.draws == "afresh" else pick(rng, p.start) if to is None or is_cut else to
        b = act(after)
        yield s, a, r, to, after, b, is_cut
        s, a = after, b


def predict(p, c, rng, keep):
    bug, n = c.bug, len(p.w)
    w, h, z, followon, last_rho = keep(p.w), [0] * n, [0] * n, 0, 1
    alpha, beta = (p.alpha * c.eta, p.alpha) if bug == "step_sizes_swapped" else (p.alpha, p.alpha * c.eta)
    gamma = 1 if bug == "gamma_1" else p.gamma
    yield w, h
    for s, a, r, to, after, _, is_cut in experience(p, c, rng):
        pi, mu = p.pi[s][a], p.mu[s][a]
        rho = {"no_ratio": 1, "ratio_is_pi": pi, "ratio_inverted": pi and mu / pi}.get(bug, pi / mu)
        x = p.x[s]
        if to is None:
            y = p.x[after if c.draws == "along" else s] if bug == "terminal_bootstrap" else [0] * n
        else:
            y = x if bug == "next_is_current" else p.x[to]
        delta = r + gamma * dot(w, y) - dot(w, x)
        if bug == "ratio_on_target":
            delta, rho = rho * (r + gamma * dot(w, y)) - dot(w, x), 1
        elif bug == "ratio_on_reward":
            delta, rho = delta + (rho - 1) * r, 1
        elif bug == "error_sign":
            delta = -delta
        followon = gamma * (rho if bug == "followon_current_ratio" else last_rho) * followon + 1
        emphasis = c.lam + (1 - c.lam) * followon if c.rule == "etd" else 1
        z = plus([emphasis * v for v in x], c.lam * (1 if bug == "trace_without_gamma" else gamma), z)
        e = [rho * v for v in z]
        z, last_rho = z if bug == "trace_without_ratio" else e, rho
        if c.rule in ("td", "etd"):
            w = plus(w, alpha * delta, plus(e, -rho * gamma, y) if bug == "residual_gradient" else e)
        else:
            def new_h(error):
                return plus(plus(h, beta * error, e), -beta * dot(h, x) * (rho if c.rule == "tdc_rho" else 1), x)

            used = new_h(delta) if bug == "h_before_w" else h
            factor = {"correction_sign": -gamma, "correction_without_gamma": 1}.get(bug, gamma)
            if c.rule.startswith("tdc"):
                w = plus(w, alpha * delta, e)
            else:
                w = plus(w, alpha * dot(used, x) * (rho if c.rule == "gtd2_rho" else 1), x)
            if to is not None or bug == "terminal_bootstrap":
                w = plus(w, -alpha * factor * (1 - c.lam) * dot(used, e), x if bug == "correction_along_x" else y)
            h = new_h(r + gamma * dot(w, y) - dot(w, x) if bug == "w_before_h" else delta)
        if (to is None and bug != "trace_not_reset") or is_cut:
            z, followon = [0] * n, 0
        w, h = keep(w), keep(h)
        yield w, h


def control(p, c, rng, keep):
    w = keep(p.w)
    yield w, []
    for s, a, r, to, _, b, _ in experience(p, c, rng):
        ahead = [0, 0] if to is None else [dot(w, y) for y in p.x[to]]
        target = ahead[b] if "sarsa" in (c.rule, c.bug) else max(ahead)
        here = [dot(w, x) for x in p.x[s]]
        delta = r + (1 if c.bug == "gamma_1" else p.gamma) * target - here[a]
        factor = {"q_with_ratio": (here[a] == max(here)) / p.mu[s][a], "error_sign": -1}.get(c.bug, 1)
        w = keep(plus(w, p.alpha * factor * delta, p.x[s][a]))
        yield w, []


def sweeps(p, c, _, keep):
    w = keep(p.w)
    yield w, []
    for _ in range(c.steps):
        old = w
        for s, x in enumerate(p.x):
            seen = w if c.bug == "in_place" else old
            target = sum(pi * chance * (r + (0 if to is None else p.gamma * dot(seen, p.x[to])))
                         for pi, row in zip(p.pi[s], p.outcomes[s]) for chance, to, r in row)
            w = plus(w, p.alpha * (target - dot(seen, x)) / (1 if c.bug == "sum_not_mean" else len(p.x)), x)
        w = keep(w)
        yield w, []


def bugs_of(p, c):
    if c.draws == "sweeps":
        return ["sum_not_mean", "in_place"]
    if not p.pi:
        return ["gamma_1", "error_sign"] + ["sarsa", "q_with_ratio"] * (c.rule == "q")
    bugs = ["no_ratio", "ratio_is_pi", "ratio_inverted", "ratio_on_target", "ratio_on_reward", "gamma_1",
            "next_is_current", "error_sign", "rows_aliased"]
    bugs += ["frequencies"] * (p is not WALK and c.steps >= 300) + ["terminal_bootstrap"] * p.episodic
    bugs += ["residual_gradient"] * (c.rule == "td" and not c.lam) + ["followon_current_ratio"] * 3 * (c.rule == "etd")
    if c.lam:
        bugs += 2 * (["trace_without_ratio", "trace_without_gamma"] + ["trace_not_reset"] * p.episodic)
    if c.eta != 1:
        bugs += ["correction_sign", "correction_along_x", "correction_without_gamma", "step_sizes_swapped",
                 "h_before_w", "w_before_h"]
    return bugs


class Case:
    def __init__(self, p, rng, is_wrong):
        rules = ["td", "td", "etd", "tdc", "tdc_rho", "gtd2", "gtd2_rho"] if p.pi else ["q", "q", "sarsa"]
        self.rule = rng.choice(rules)
        self.lam = rng.choice([0, 0.5]) if self.rule in ("td", "etd", "tdc", "gtd2") else 0
        self.eta = rng.choice([4, 10]) if self.rule.startswith(("tdc", "gtd")) else 1
        draws = ["along", "along"] + ["limited"] * (not is_wrong and bool(p.pi))
        if not self.lam and self.rule not in ("etd", "sarsa") and p.pi:
            draws += ["afresh"] + ["sweeps"] * (self.rule == "td")
        self.draws = rng.choice(draws)
        self.steps = rng.choice([200, 1000, 1000])
        self.holds = rng.choice(["weights", "weights", "values"] + ["both", "both"] * (self.eta != 1))
        self.format = rng.choice(["%r", "%.18e", "%.10g", "%.8f", "%.6f", "%.6g"])
        self.is_single, self.skips_first = rng.random() < 0.2, rng.random() < 0.4
        n = len(p.w)
        star_orders = [[7, 0, 1, 2, 3, 4, 5, 6], [6, 0, 1, 2, 3, 4, 5, 7], [7, 6, 0, 1, 2, 3, 4, 5]]
        self.order = rng.choice([list(range(n)), rng.sample(range(n), n)] + star_orders * (p is STAR))
        self.bug = rng.choice(bugs_of(p, self)) if is_wrong else None


def write_history(path, p, c, rng):
    def keep(v):
        return [struct.unpack("f", struct.pack("f", max(-1e38, min(x, 1e38))))[0] for x in v] if c.is_single else v

    program = sweeps if c.draws == "sweeps" else predict if p.pi else control
    rows = []
    for w, h in program(p, c, rng, keep):
        if max(map(abs, w + h)) > 1e30:
            break
        if c.holds == "values":
            rows.append([dot(w, x) for x in (p.x if p.pi else sum(p.x, []))])
        else:
            rows.append([w[i] for i in c.order] + [h[i] for i in c.order if c.holds == "both"])
    rows = [rows[-1]] * len(rows) if c.bug == "rows_aliased" else rows
    with open(path, "w") as file:
        for row in rows[c.skips_first:]:
            print(*(c.format % float(v) for v in row), file=file)


def processor_seconds():
    return os.times().children_user + os.times().children_system


def judge(folder, seed):
    rng = random.Random(seed)
    p = rng.choice([STAR, STAR, WALK, WALK, MACHINE, MACHINE, CORRIDOR])
    c = Case(p, rng, seed % 2)
    write_history(f"{folder}/history", p, c, rng)
    with open(f"{folder}/problem.yaml", "w") as file:
        file.write(p.text())
    command = ["triad", "check", p.name or f"{folder}/problem.yaml", f"{folder}/history", "--json",
               "--rule", c.rule.replace("_rho", ""), f"--alpha={p.alpha}", f"--lambda={c.lam}"]
    begun = processor_seconds()
    answer = json.loads(subprocess.check_output(command + [f"--eta={c.eta}"] * (c.eta != 1)))
    result = answer["result"]
    if c.bug:
        outcome = "named" if c.bug in answer["mistakes"] else {"right": "false_pass", "wrong": "not_named"}.get(result)
    else:
        outcome = {"right": "passed", "wrong": "false_alarm"}.get(result)
    if outcome not in ("named", "passed"):
        print(seed, outcome, p.name or len(p.x), vars(c), answer["text"], file=sys.stderr)
    return outcome or ("wrong_undecided" if c.bug else "right_undecided"), processor_seconds() - begun


def main():
    first = int(sys.argv[2]) if len(sys.argv) > 2 else 0
    with tempfile.TemporaryDirectory() as folder:
        outcomes, seconds = zip(*(judge(folder, first + k) for k in range(int(sys.argv[1]))))
    counts = collections.Counter(outcomes)
    keys = ["passed", "right_undecided", "false_alarm", "named", "not_named", "wrong_undecided", "false_pass"]
    print(json.dumps({**{key: counts[key] for key in keys}, "most_seconds": round(max(seconds), 2)}))


if __name__ == "__main__":
    main()
