# How sure the reader of unmarked pages is that a candidate is an item.
# `python -m benchmarks.fitting --write` writes this file. It keeps the two thresholds, which are set by hand.
#
# Each feature (eduscrape/unmarked/features.py) is from 0 to 1. The bias plus the features times their weights is the
# log-odds that the reading is right, and its confidence is 1 / (1 + exp(-log-odds)).
# Each form of candidate has its own column:
#   value   A short value, such as a phone number.
#   text    A passage of text.
#   link    A link with its title.
#   denial  A statement that the thing does not exist.
#   slot    A column of a table, or the same place in each card, as a field of the rows.
#   rows    A table or a run of cards, as a kind of row.
#   clue    Text that speaks of a row or a value which could not be cut out of it.
#
# published: a reading is confirmed from this confidence on.
# unsure:    an item with no confirmed reading is `unknown` from this chance on that any of its readings is right.
#            Below that it may be called `not_found`.
published: 0.5
unsure: 0.06
forms: [value, text, link, denial, slot, rows, clue]
bias: [-3.9, -7.5, -7.5, -5.6, -3.3, -1.2, -7.0]
features:
  label: [2.2, 4.4, 4.5, 3.2, 4.8, 0.3, 0.4]
  heading: [1.6, 5.6, 5.9, 0.0, 4.8, 1.1, 0.8]
  statement: [3.5, 9.2, 0.0, 3.3, 0.0, 1.2, 1.0]
  resemblance: [2.4, 0.2, 4.1, 4.2, 0.7, 0.0, 4.5]
  shape: [0.0, 7.7, 4.8, 0.0, 5.7, 0.2, 0.0]
  position: [6.5, 0.0, 0.0, 4.8, 3.8, 0.0, 0.0]
  main: [0.0, 1.4, 0.0, 0.8, 0.0, 0.5, 1.1]
  telling: [0.0, 0.0, 0.0, 0.0, 0.0, 2.4, 0.0]
  regularity: [0.0, 0.0, 0.0, 0.0, 0.1, 0.6, 0.0]
  buried: [-1.6, 0.0, -0.4, -2.7, -1.3, -1.7, 0.0]
  rival: [-4.6, -0.6, -1.2, -1.7, -2.2, -1.2, 0.0]
  misfit: [-1.1, -1.1, -2.2, -1.1, -1.1, -2.3, -1.1]
  promise: [-9.8, -6.7, -4.4, -5.1, -4.4, -4.4, -4.7]
  law: [-4.3, -9.9, -7.8, -5.1, -4.3, -4.3, -4.8]
  party: [-14.0, -6.3, -6.3, -6.8, -6.3, -6.3, -1.9]
  bare_title: [-2.1, -4.8, -2.1, -2.1, -2.1, -2.5, 0.0]
  unexplained: [-0.5, -0.5, -0.5, -0.5, -1.1, -1.1, -0.5]
