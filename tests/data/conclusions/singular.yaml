gamma: 1
features: {a: [1], b: [2]}
transitions:
 - {from: a, to: b, reward: 1}
 - {from: b, to: end}
distribution: {a: 4/5, b: 1/5}
