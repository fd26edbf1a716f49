# A driving school or a training centre: vocational training and supplementary programmes.
format: 1
name: training
extends: school
conditions:
  general_school: false
  accreditable: false
  uses_standards: unknown  # Most such programmes have no federal standard.
