# A college of secondary vocational education.
format: 1
name: college
conditions:
  higher_programmes: false
  research: false
  higher_with_hostel: false
  entrance_exams: unknown
