# The book's fragment: only the step from the first state to the second is trained. Its weight
# and step size are the book's. The discount, and the ending that completes it, are ours.
title: The w → 2w fragment
source: sutton2018reinforcement
gamma: 0.9

features:
  one: [1]
  two: [2]
weights: [10]

transitions:
  - {from: one, to: two}
  - {from: two, to: end}

distribution: {one: 1}
settings: {alpha: 0.1, steps: 100}
