# Two paths whose last steps share one weight. Costs are written as negative rewards. The source
# adds noise to the costs; we do not. With two actions, epsilon = 0.2 takes the other 10% of the time.
title: Gordon's chattering Sarsa
source: gordon1996stable
gamma: 0.9

features:
  fork: {upper: [1, 0, 0], lower: [0, 1, 0]}
  high: {finish: [0, 0, 1]}
  low: {finish: [0, 0, 1]}
weights: 0
start: fork

transitions:
  - {from: fork, action: upper, to: high}
  - {from: fork, action: lower, to: low}
  - {from: high, action: finish, to: end, reward: -1}
  - {from: low, action: finish, to: end, reward: -2}

target: greedy
settings: {rule: sarsa, epsilon: 0.2, alpha: 0.1, steps: 2000}
