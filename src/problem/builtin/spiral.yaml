# The chain and the spiral are the source's. The numbers follow the code of Brandfonbrener and
# Bruna (2020); the initial weight and the cap are ours. With features (a, b) and the one weight r,
# a state's value is exp(0.05 r) (a cos(c r) + b sin(c r)), where c = sqrt(3)/2.
title: Tsitsiklis and Van Roy's spiral
source: tsitsiklis1997analysis
gamma: 0.9

features:
  a: [-10, 17.320508075688775]
  b: [-10, -17.320508075688775]
  c: [20, 0]

transitions:
  - {from: a, to: [a, c]}
  - {from: b, to: [a, b]}
  - {from: c, to: [b, c]}

settings: {approximator: spiral, alpha: 1e-5, steps: 20000, cap: 1000}
