# Example 11.1 in Sutton and Barto's book. The discount and the chance of ending are ours.
title: Tsitsiklis and Van Roy's counterexample
source: tsitsiklis1996feature
gamma: 0.99

features:
  one: [1]
  two: [2]
start: one

transitions:
  - {from: one, to: two}
  - {from: two, to: two, probability: 0.9}
  - {from: two, to: end, probability: 0.1}

distribution: uniform
settings: {rule: fvi, steps: 50}
