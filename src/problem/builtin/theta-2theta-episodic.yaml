# The problem is the source's. The step size is ours.
title: Episodic θ → 2θ
source: sutton2016emphatic
gamma: 0.9

features:
  one: [1]
  two: [2]
start: one

transitions:
  - {from: any, action: left, to: one}
  - {from: one, action: right, to: two}
  - {from: two, action: right, to: end}

behaviour: {left: 0.9, right: 0.1}
target: {right: 1}
