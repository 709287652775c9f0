title: Random walk with dependent features
source: ghiassian2020gradient
gamma: 1

features:
  a: [1, 0, 0]
  b: [0.7071067811865476, 0.7071067811865476, 0]
  c: [0.5773502691896257, 0.5773502691896257, 0.5773502691896257]
  d: [0, 0.7071067811865476, 0.7071067811865476]
  e: [0, 0, 1]
weights: 0
start: c

transitions:
  - {from: a, action: left, to: end, reward: -1}
  - {from: b, action: left, to: a}
  - {from: c, action: left, to: b}
  - {from: d, action: left, to: c}
  - {from: e, action: left, to: d}
  - {from: a, action: right, to: b}
  - {from: b, action: right, to: c}
  - {from: c, action: right, to: d}
  - {from: d, action: right, to: e}
  - {from: e, action: right, to: end, reward: 1}

behaviour: {left: 0.5, right: 0.5}
target: {left: 0.4, right: 0.6}

settings: {alpha: 2^-5, steps: 3000}
