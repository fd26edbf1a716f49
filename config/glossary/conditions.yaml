# What a catalogue may make a tag or a section depend on. A profile sets a condition true, false or unknown.

# These hold unless the profile says otherwise. Most follow from the kind of institution.
holding:
  legal_entity: it is an organisation, and not a sole trader (ИП)
  university: it is a university
  higher_programmes: it runs programmes of higher education
  research: it is a university or an institution of continuing professional education (ДПО)
  professional: it runs college (СПО) or university programmes
  coded_programme: its programmes have official codes (college and university programmes; school ones have none)
  not_preschool: its programmes are not preschool ones
  accreditable: 'its programmes are subject to state accreditation (not preschool, doctoral, vocational-training, supplementary, or for intellectual disability)'
  uses_standards: it uses federal or its own standards or requirements
  practice: its programmes include practice or practical training
  entrance_exams: it admits by entrance examinations
  final_exams: its programmes end in state examinations (ГИА)
  deputies: its head has deputies

# These cannot be told from outside, so they are unknown unless the profile says otherwise.
unknown:
  if_any: the thing may not exist at this institution
  has_branches: it has branches
  has_offices: it has representative offices
  has_hostel: it has a hostel
  has_boarding: it has a boarding house (интернат)
  has_housing: it has a hostel or a boarding house
  higher_with_hostel: it is a university with a hostel (one site says that the tag is for universities only)
  childcare: it charges parents for preschool care, boarding or after-school groups
  adapted_programmes: it runs adapted programmes
  own_standards: it has standards or requirements of its own
  uses_fgt: it uses federal state requirements (ФГТ)
  continuing: it runs supplementary or continuing programmes
  vocational_training: it runs basic vocational-training programmes
  network_form: it runs programmes jointly with other organisations (сетевая форма)
  programme_in_parts: it publishes a programme as separate parts, and not as one document
  general_school: it is a school of general education
  state_run: its founder is the state or a municipality
