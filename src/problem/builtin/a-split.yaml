# Example 11.2 in the book. The step size is ours.
title: The A-split example
source: sutton2018reinforcement
gamma: 1

features:
  A: [1, 0, 0]
  B: [0, 1, 0]
  C: [0, 0, 1]
start: A

transitions:
  - {from: A, to: [B, C]}
  - {from: B, to: end, reward: 1}
  - {from: C, to: end}

settings: {steps: 10000}
