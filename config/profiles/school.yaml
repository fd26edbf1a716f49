# A school of general education.
format: 1
name: school
extends: college
conditions:
  general_school: true
  professional: false
  coded_programme: false
  practice: unknown
  final_exams: unknown  # A primary school holds none.
  deputies: unknown
