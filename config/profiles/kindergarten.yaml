# A kindergarten.
format: 1
name: kindergarten
extends: school
conditions:
  general_school: false
  not_preschool: false
  accreditable: false
  childcare: true
