title: Boyan's chain
source: boyan2002technical
gamma: 1

features:
  s0: [1, 0, 0, 0]
  s1: [0.75, 0.25, 0, 0]
  s2: [0.5, 0.5, 0, 0]
  s3: [0.25, 0.75, 0, 0]
  s4: [0, 1, 0, 0]
  s5: [0, 0.75, 0.25, 0]
  s6: [0, 0.5, 0.5, 0]
  s7: [0, 0.25, 0.75, 0]
  s8: [0, 0, 1, 0]
  s9: [0, 0, 0.75, 0.25]
  s10: [0, 0, 0.5, 0.5]
  s11: [0, 0, 0.25, 0.75]
weights: 0
start: s0

transitions:
  - {from: s0, to: [s1, s2], reward: -3}
  - {from: s1, to: [s2, s3], reward: -3}
  - {from: s2, to: [s3, s4], reward: -3}
  - {from: s3, to: [s4, s5], reward: -3}
  - {from: s4, to: [s5, s6], reward: -3}
  - {from: s5, to: [s6, s7], reward: -3}
  - {from: s6, to: [s7, s8], reward: -3}
  - {from: s7, to: [s8, s9], reward: -3}
  - {from: s8, to: [s9, s10], reward: -3}
  - {from: s9, to: [s10, s11], reward: -3}
  - {from: s10, to: [s11, end], reward: -3}
  - {from: s11, to: end, reward: -2}

settings: {alpha: 0.05, steps: 10000}
