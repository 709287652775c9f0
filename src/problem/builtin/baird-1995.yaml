# The states, features and equal training are the source's. The discount, weights and step size are ours.
title: Baird's original six-state star
source: baird1995residual
gamma: 0.99

features:
  s1: [2, 0, 0, 0, 0, 0, 1]
  s2: [0, 2, 0, 0, 0, 0, 1]
  s3: [0, 0, 2, 0, 0, 0, 1]
  s4: [0, 0, 0, 2, 0, 0, 1]
  s5: [0, 0, 0, 0, 2, 0, 1]
  s6: [0, 0, 0, 0, 0, 1, 2]
weights: [1, 1, 1, 1, 1, 10, 1]

transitions:
  - {from: any, to: s6}

distribution: uniform
