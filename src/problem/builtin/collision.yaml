# The study draws three of six features for each state afresh in every run. This is the first
# draw of its code.
title: The Collision task
source: ghiassian2021empirical
gamma: 0.9

features:
  s1: [0, 0, 1, 0, 1, 1]
  s2: [1, 1, 1, 0, 0, 0]
  s3: [0, 1, 1, 0, 0, 1]
  s4: [1, 0, 1, 1, 0, 0]
  s5: [1, 1, 0, 0, 1, 0]
  s6: [0, 1, 1, 1, 0, 0]
  s7: [1, 1, 0, 0, 0, 1]
  s8: [1, 0, 1, 0, 0, 1]
weights: 0
start: [s1, s2, s3, s4]

transitions:
  - {from: s1, action: forward, to: s2}
  - {from: s2, action: forward, to: s3}
  - {from: s3, action: forward, to: s4}
  - {from: s4, action: forward, to: s5}
  - {from: s5, action: forward, to: s6}
  - {from: s6, action: forward, to: s7}
  - {from: s7, action: forward, to: s8}
  - {from: s8, action: forward, to: end, reward: 1}
  - {from: [s5, s6, s7, s8], action: retreat, to: end}

behaviour: uniform
target: {forward: 1}

settings: {alpha: 2^-5, steps: 20000}
