# Two weights, so that a run is a path in the plane. The handout varies the target and lambda.
# For lambda above 0 its paths are those of '--expected --sampler rollout'.
title: The two-state plane
source: a handout of UCL's reinforcement learning course
gamma: 0.99

features:
  first: [1, 1]
  second: [2, 1]

transitions:
  - {from: any, action: a, to: first}
  - {from: any, action: b, to: second}

behaviour: {a: 1/2, b: 1/2}
target: {a: 0.1, b: 0.9}

settings: {alpha: 0.1}
