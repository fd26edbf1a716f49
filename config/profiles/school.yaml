# A school of general education.
format: 1
name: school
extends: college
conditions:
  professional: false
  coded_programme: false
