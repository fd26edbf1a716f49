# What the law asks beyond the tags. Such findings cite their clause and cost no points.

# By finding code. An act is named in config/messages/*/readiness.yaml.
clauses:
  sveden-not-linked: {act: order_1493, clause: 3}
  link-text-unclear: {act: order_1493, clause: 4}
  picture-only: {act: order_1493, clause: 23}
  document-no-text: {act: order_1493, clause: 24}
  document-copying-forbidden: {act: order_1493, clause: 24}
  ministry-not-linked: {act: decree_1802, clause: 17}
  document-unsigned: {act: decree_1802, clause: 18}

# What state schools with primary classes must say of their meals, by finding code. phrases/catering.yaml has the words.
school_meals:
  section: catering
  act: order_1493
  clause: 19(2)
  clauses:
    no-daily-menu: 19(2)(а)
    no-diet-menu: 19(2)(б)
    no-caterers: 19(2)(в)
    no-suppliers: 19(2)(г)
    no-catering-feedback: 19(2)(д)

# Each ministry's hosts, the present one first.
ministries:
  - [minobrnauki.gov.ru, минобрнауки.рф]
  - [edu.gov.ru]

# From the day `due` of each year, the newest year that the value names must be at most `age` years back.
# Before that day it may be a year older. The rules give no day for the first two, so these are ours: annual accounts
# are made by April, and a plan is approved by the end of January. The report's day is that of order 462 of 2013.
freshness:
  finYear: {age: 1, due: 04-01, act: order_1493, clause: 15}
  finPlanDocLink: {age: 0, due: 02-01, act: order_1493, clause: 15}
  reportEduDocLink: {age: 1, due: 04-21, act: order_1493, clause: 9}
