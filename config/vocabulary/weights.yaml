# How sure the reader of unmarked pages is that a candidate is an item.
# `python -m benchmarks.fitting --write` writes this file. It keeps the two thresholds, which are set by hand.
#
# Each feature (eduscrape/unmarked/features.py) is from 0 to 1. The bias plus the features times their weights is the
# log-odds that the reading is right, and its confidence is 1 / (1 + exp(-log-odds)).
# Each form of candidate has its own column:
#   value   A short value, such as a phone number.
#   text    A passage of text.
#   link    A link with its title.
#   denial  A statement that the thing does not exist.
#   slot    A column of a table, or the same place in each card, as a field of the rows.
#   rows    A table or a run of cards, as a kind of row.
#   clue    Text that speaks of a row or a value which could not be cut out of it.
#
# published: a reading is confirmed from this confidence on.
# usual:     the share of the labelled sites that publish each item, of those that have its section or its rows.
# unsure:    for an item with no confirmed reading, take the confidence of its best one, times the odds of its
#            `usual` share. From this value on it is `unknown`, and below that it may be called `not_found`.
published: 0.5
unsure: 0.02
forms: [value, text, link, denial, slot, rows, clue]
bias: [-4.4, -7.3, -7.3, -5.0, -3.0, -0.7, -6.8]
features:
  label: [2.3, 3.1, 1.1, 3.4, 3.7, 0.5, 1.8]
  heading: [4.6, 3.6, 7.5, 0.0, 3.7, 0.8, 0.0]
  statement: [6.1, 7.5, 2.9, 3.6, 0.0, 0.7, 1.6]
  resemblance: [0.7, 2.8, 3.6, 3.8, 3.4, 0.2, 4.6]
  shape: [0.0, 7.9, 7.5, 0.0, 4.7, 0.5, 0.0]
  position: [7.9, 0.0, 0.0, 5.9, 3.9, 0.0, 0.0]
  main: [0.0, 0.0, 0.0, 0.0, 0.0, 0.3, 0.0]
  telling: [0.0, 0.0, 0.0, 0.0, 0.0, 2.2, 0.0]
  regularity: [0.0, 0.0, 0.0, 0.0, 1.2, 0.5, 0.0]
  buried: [-2.7, -1.8, 0.0, -3.0, -1.5, -2.4, -2.1]
  rival: [-4.8, -1.8, -1.7, -3.6, -2.3, -1.3, -0.2]
  misfit: [-1.5, -1.5, -0.1, -1.5, -1.5, -3.1, -1.5]
  promise: [-11.8, -4.3, -5.3, -7.2, -5.3, -5.3, -1.8]
  law: [-3.7, -8.1, -6.2, -5.4, -3.7, -3.7, -4.7]
  party: [-17.6, -8.0, -8.0, -8.2, -8.0, -8.1, -8.7]
  bare_title: [-2.9, -3.5, -2.9, -2.9, -2.9, -6.3, -0.8]
  unexplained: [-0.4, -0.4, -0.4, -0.4, -0.9, -0.4, -0.4]
usual: {
  accreditationDocLink: 0.44, address: 0.99, addressPlaceDop: 0.24, addressPlaceGia: 0.24, addressPlaceOppo: 0.15,
  addressPlacePodg: 0.11, addressPlacePrac: 0.27, addressPlaceSet: 0.25, comNet: 0.79, comNetOvz: 0.16,
  eduAccred: 0.98, eduAccred/eduCode: 0.23, eduAccred/eduForm: 0.88, eduAccred/eduLevel: 0.22,
  eduAccred/eduName: 0.99, eduAccred/eduPrac: 0.01, eduAccred/eduPred: 0.06, eduAccred/eduProf: 0.02,
  eduAccred/learningTerm: 0.99, eduChislenEl: 0.75, eduFedDoc: 0.86, eduFedTreb: 0.17, eduOp: 0.76,
  eduOp/eduCode: 0.13, eduOp/eduForm: 0.08, eduOp/eduLevel: 0.01, eduOp/eduName: 0.99, eduOp/eduPr: 0.05,
  eduOp/eduProf: 0.04, eduOp/educationPlan: 0.71, eduOp/educationRpd: 0.25, eduOp/educationShedule: 0.45,
  eduOp/methodology: 0.04, eduOp/opMain: 0.97, eduPerevodEl: 0.15, eduPriemEl: 0.21, eduStandartDoc: 0.23,
  eduStandartTreb: 0.11, email: 0.92, erList: 0.68, erListOvz: 0.15, filInfo: 0.61, filInfo/addressFil: 0.86,
  filInfo/divisionClauseDocLink: 0.07, filInfo/emailFil: 0.21, filInfo/fioFil: 0.64, filInfo/nameFil: 0.93,
  filInfo/postFil: 0.14, filInfo/websiteFil: 0.07, finBFVolume: 0.42, finBMVolume: 0.47, finBRVolume: 0.54,
  finPVolume: 0.44, finPlanDocLink: 0.59, fullName: 0.96, graduateJob: 0.11, graduateJob/eduCode: 0.33,
  graduateJob/eduName: 0.92, graduateJob/eduProf: 0.17, graduateJob/t1: 0.92, graduateJob/v1: 0.92, grant: 0.92,
  health: 0.65, hostelInfo: 0.53, hostelInterOvz: 0.13, hostelNum: 0.26, hostelNumOvz: 0.14, interInfo: 0.38,
  interNum: 0.17, interNumOvz: 0.12, internationalDog: 0.7, internationalDog/dogReg: 0.92,
  internationalDog/orgName: 0.92, internationalDog/stateName: 0.92, languageEl: 0.84, licenseDocLink: 0.48,
  localActCollec: 0.43, localActObSt: 0.15, localActOrder: 0.55, localActStud: 0.71, meals: 0.89,
  meals/objAddress: 0.55, meals/objName: 0.97, meals/objOvz: 0.06, modeDocLink: 0.39, ovz: 0.67, paidDog: 0.8,
  paidEdu: 0.71, paidParents: 0.28, paidSt: 0.69, perevodDocLink: 0.54, prescriptionDocLink: 0.51,
  priemDocLink: 0.83, purposeCab: 0.86, purposeCab/addressCab: 0.2, purposeCab/nameCab: 0.98,
  purposeCab/osnCab: 0.66, purposeCab/ovzCab: 0.06, purposeFacil: 0.91, purposeFacilOvz: 0.26, purposeLibr: 0.71,
  purposeLibr/objAddress: 0.18, purposeLibr/objName: 0.98, purposeLibr/objOvz: 0.06, purposePrac: 0.61,
  purposePrac/addressPrac: 0.33, purposePrac/namePrac: 0.98, purposePrac/osnPrac: 0.67, purposePrac/ovzPrac: 0.07,
  purposeSport: 0.77, purposeSport/objAddress: 0.15, purposeSport/objName: 0.98, purposeSport/objOvz: 0.04,
  regDate: 0.94, repInfo: 0.32, repInfo/addressRep: 0.8, repInfo/divisionClauseDocLink: 0.2, repInfo/emailRep: 0.2,
  repInfo/fioRep: 0.6, repInfo/nameRep: 0.8, repInfo/postRep: 0.2, repInfo/websiteRep: 0.2, reportEduDocLink: 0.67,
  rucovodstvo: 0.96, rucovodstvo/email: 0.65, rucovodstvo/fio: 0.99, rucovodstvo/post: 0.98,
  rucovodstvo/telephone: 0.88, rucovodstvoFil: 0.17, rucovodstvoFil/email: 0.15, rucovodstvoFil/fio: 0.92,
  rucovodstvoFil/nameFil: 0.08, rucovodstvoFil/post: 0.85, rucovodstvoFil/telephone: 0.77, rucovodstvoZam: 0.73,
  rucovodstvoZam/email: 0.36, rucovodstvoZam/fio: 0.99, rucovodstvoZam/post: 0.99, rucovodstvoZam/telephone: 0.82,
  shortName: 0.9, structOrgUprav: 0.98, structOrgUprav/addressStr: 0.26,
  structOrgUprav/divisionClauseDocLink: 0.53, structOrgUprav/email: 0.19, structOrgUprav/fio: 0.83,
  structOrgUprav/name: 0.99, structOrgUprav/post: 0.48, structOrgUprav/site: 0.02, support: 0.86,
  teachingStaff: 0.94, teachingStaff/academStat: 0.05, teachingStaff/degree: 0.17, teachingStaff/fio: 0.99,
  teachingStaff/post: 0.84, teachingStaff/profDevelopment: 0.01, teachingStaff/qualification: 0.42,
  teachingStaff/specExperience: 0.8, teachingStaff/teachingDiscipline: 0.62, teachingStaff/teachingLevel: 0.86,
  teachingStaff/teachingOp: 0.04, techOvz: 0.41, tekKontrolDocLink: 0.49, telephone: 0.99, uchredLaw: 0.98,
  uchredLaw/addressUchred: 0.64, uchredLaw/mailUchred: 0.36, uchredLaw/nameUchred: 0.99,
  uchredLaw/telUchred: 0.65, uchredLaw/websiteUchred: 0.33, ustavDocLink: 0.91, vacant: 0.8, vacant/eduCode: 0.17,
  vacant/eduCourse: 0.23, vacant/eduForm: 0.11, vacant/eduLevel: 0.04, vacant/eduName: 0.98, vacant/eduProf: 0.02,
  vacant/numberBFVacant: 0.11, vacant/numberBMVacant: 0.23, vacant/numberBRVacant: 0.25,
  vacant/numberPVacant: 0.53, volume: 0.28, volume/finPost: 0.95, volume/finRas: 0.95, volume/finYear: 0.95,
  vozDocLink: 0.27, workTime: 0.95
}
