# A driving school or a training centre: vocational training and supplementary programmes.
format: 1
name: training
extends: school
conditions:
  accreditable: false
