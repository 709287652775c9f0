gamma: 0.9
features: {a: [1], b: [2], c: [10]}
start: {a: 0.7, c: 0.3}
transitions:
 - {from: [a,b], action: l, to: a}
 - {from: [a,b], action: r, to: b}
 - {from: c, action: l, to: c}
 - {from: c, action: r, to: c}
target: r
