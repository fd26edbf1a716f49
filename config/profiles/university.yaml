# A university: every condition holds.
format: 1
name: university
