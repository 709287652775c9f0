# The problem is the source's. The step size is ours.
title: θ → 2θ
source: sutton2016emphatic
gamma: 0.9

features:
  one: [1]
  two: [2]

transitions:
  - {from: any, action: left, to: one}
  - {from: any, action: right, to: two}

behaviour: {left: 1/2, right: 1/2}
target: {right: 1}
