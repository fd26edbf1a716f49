# What a catalogue may make a tag or section depend on. Each is true until a profile sets it false.
if_any: the thing may not exist at this institution
has_branches: the institution has branches
has_offices: it has representative offices
has_hostel: it has a hostel
has_boarding: it has a boarding house (интернат)
has_housing: it has a hostel or a boarding house
research: a university or an institution of continuing professional education (ДПО)
professional: it runs college (СПО) or university programmes
coded_programme: the programme has an official code (college and university programmes; school ones have none)
accreditable: 'it runs programmes subject to state accreditation (not preschool, doctoral, vocational-training, supplementary, or for intellectual disability)'
childcare: 'it charges parents for preschool care, boarding or after-school groups'
adapted_programmes: it runs adapted programmes
uses_standards: it uses federal or its own standards or requirements
own_standards: it has standards or requirements of its own
university: a university
higher_with_hostel: a university with a hostel (one site says it applies to universities only)
not_preschool: the programme is not a preschool one
continuing: it runs supplementary / continuing programmes
vocational_training: it runs basic vocational-training programmes
uses_fgt: it uses federal state requirements (ФГТ)
