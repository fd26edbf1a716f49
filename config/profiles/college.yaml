# A college of secondary vocational education.
format: 1
name: college
conditions:
  research: false
  higher_with_hostel: false
