# The clause of the regulator's order that asks for each section. A catalogue that is not listed shows no clause.
# The numbers are those of the order as amended in 2025. Its amendment of 2026, behind 10.0.0, has not been seen.
- order: '1493'
  catalogues: [8.9.1, 9.0.0, 10.0.0]
  clauses:
    common: 7
    struct: 8
    document: 9
    education: 10
    managers: 11
    employees: 12
    objects: 13
    paid_edu: 14
    budget: 15
    vacant: 16
    grants: 17
    inter: 18
    catering: 19
    eduStandarts: 20
