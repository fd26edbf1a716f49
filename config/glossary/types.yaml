# How the fields of `records` are typed. A tag that is not named here is typed by its kind in tags.yaml.

# Sums, which are given in thousands of roubles, and lengths of service, which are given in years.
money: [finBFVolume, finBRVolume, finBMVolume, finPVolume, finPost, finRas]
duration: [specExperience, genExperience]
# The tags whose values come from one of the lists in config/phrases/terms.yaml.
terms: {degree: degree, academStat: title, eduLevel: level, eduForm: form}

# Where the tables of a history take their rows from: the section, the row tag, and the tag of each column.
people:
  section: employees
  row: teachingStaff
  fields: {name: fio, post: post, degree: degree, title: academStat, experience: specExperience, education: teachingLevel}
vacancies:
  section: vacant
  row: vacant
  fields: {code: eduCode, programme: eduName, profile: eduProf, level: eduLevel, form: eduForm, year_of_study: eduCourse}
  places: {federal: numberBFVacant, regional: numberBRVacant, local: numberBMVacant, paid: numberPVacant}
founders:
  section: common
  row: uchredLaw
  fields: {name: nameUchred, address: addressUchred, phone: telUchred, email: mailUchred, website: websiteUchred}
