# A kindergarten.
format: 1
name: kindergarten
extends: school
conditions:
  not_preschool: false
  accreditable: false
