# Example 11.3 in the book: A1 and A2 look alike. The step size is ours.
title: The A-presplit example
source: sutton2018reinforcement
gamma: 1

features:
  A1: [1, 0, 0]
  A2: [1, 0, 0]
  B: [0, 1, 0]
  C: [0, 0, 1]
start: [A1, A2]

transitions:
  - {from: A1, to: B}
  - {from: A2, to: C}
  - {from: B, to: end, reward: 1}
  - {from: C, to: end}

settings: {steps: 10000}
