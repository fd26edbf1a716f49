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
bias: [-4.1, -7.0, -7.2, -5.5, -3.0, -0.6, -6.7]
features:
  label: [2.0, 3.4, 1.0, 3.7, 3.3, 0.0, 1.1]
  heading: [4.6, 0.9, 6.9, 0.0, 3.3, 1.2, 0.1]
  statement: [5.6, 5.0, 2.9, 4.0, 0.0, 0.7, 1.3]
  resemblance: [1.0, 4.8, 4.5, 4.2, 4.7, 0.2, 4.7]
  shape: [0.0, 7.0, 7.4, 0.0, 4.7, 0.8, 0.0]
  position: [7.8, 0.0, 0.0, 8.0, 4.1, 0.0, 0.0]
  main: [0.0, 0.8, 0.0, 0.0, 0.0, 0.5, 0.2]
  telling: [0.0, 0.0, 0.0, 0.0, 0.0, 1.8, 0.0]
  regularity: [0.0, 0.0, 0.0, 0.0, 1.4, 0.9, 0.0]
  buried: [-2.8, -2.1, 0.0, -2.1, -1.4, -2.8, -1.4]
  rival: [-4.7, -2.2, -2.1, -3.4, -2.3, -1.4, -0.3]
  misfit: [-1.4, -1.4, 0.0, -1.4, -1.4, -2.8, -1.4]
  promise: [-12.0, -4.7, -5.4, -7.6, -5.4, -5.4, -1.8]
  law: [-3.4, -7.4, -6.3, -6.1, -3.4, -3.4, -4.6]
  party: [-18.4, -8.5, -8.5, -8.7, -8.5, -8.5, -9.0]
  bare_title: [-3.0, -3.6, -3.0, -3.0, -3.0, -6.5, -0.7]
  unexplained: [-0.4, -0.4, -0.4, -0.4, -0.8, 0.0, -0.4]
usual: {
  accreditationDocLink: 0.45, address: 0.99, addressPlaceDop: 0.24, addressPlaceGia: 0.21, addressPlaceOppo: 0.15,
  addressPlacePodg: 0.11, addressPlacePrac: 0.28, addressPlaceSet: 0.22, comNet: 0.83, comNetOvz: 0.12,
  eduAccred: 0.99, eduAccred/eduCode: 0.25, eduAccred/eduForm: 0.87, eduAccred/eduLevel: 0.23,
  eduAccred/eduName: 0.99, eduAccred/eduPrac: 0.02, eduAccred/eduPred: 0.09, eduAccred/eduProf: 0.03,
  eduAccred/learningTerm: 0.99, eduChislenEl: 0.81, eduFedDoc: 0.87, eduFedTreb: 0.16, eduOp: 0.78,
  eduOp/eduCode: 0.12, eduOp/eduForm: 0.05, eduOp/eduLevel: 0.01, eduOp/eduName: 0.99, eduOp/eduPr: 0.05,
  eduOp/eduProf: 0.03, eduOp/educationPlan: 0.72, eduOp/educationRpd: 0.23, eduOp/educationShedule: 0.43,
  eduOp/methodology: 0.03, eduOp/opMain: 0.97, eduPerevodEl: 0.14, eduPriemEl: 0.22, eduStandartDoc: 0.24,
  eduStandartTreb: 0.09, email: 0.93, erList: 0.68, erListOvz: 0.14, filInfo: 0.62, filInfo/addressFil: 0.9,
  filInfo/divisionClauseDocLink: 0.1, filInfo/emailFil: 0.35, filInfo/fioFil: 0.75, filInfo/nameFil: 0.95,
  filInfo/postFil: 0.2, filInfo/websiteFil: 0.05, finBFVolume: 0.41, finBMVolume: 0.48, finBRVolume: 0.55,
  finPVolume: 0.45, finPlanDocLink: 0.54, fullName: 0.98, graduateJob: 0.12, graduateJob/eduCode: 0.3,
  graduateJob/eduName: 0.95, graduateJob/eduProf: 0.1, graduateJob/t1: 0.95, graduateJob/v1: 0.95, grant: 0.94,
  health: 0.7, hostelInfo: 0.54, hostelInterOvz: 0.12, hostelNum: 0.26, hostelNumOvz: 0.14, interInfo: 0.36,
  interNum: 0.15, interNumOvz: 0.1, internationalDog: 0.72, internationalDog/dogReg: 0.95,
  internationalDog/orgName: 0.95, internationalDog/stateName: 0.95, languageEl: 0.89, licenseDocLink: 0.49,
  localActCollec: 0.48, localActObSt: 0.15, localActOrder: 0.55, localActStud: 0.75, meals: 0.92,
  meals/objAddress: 0.55, meals/objName: 0.98, meals/objOvz: 0.07, modeDocLink: 0.4, ovz: 0.71, paidDog: 0.82,
  paidEdu: 0.74, paidParents: 0.25, paidSt: 0.76, perevodDocLink: 0.55, prescriptionDocLink: 0.57,
  priemDocLink: 0.87, purposeCab: 0.88, purposeCab/addressCab: 0.23, purposeCab/nameCab: 0.99,
  purposeCab/osnCab: 0.75, purposeCab/ovzCab: 0.05, purposeFacil: 0.92, purposeFacilOvz: 0.23, purposeLibr: 0.7,
  purposeLibr/objAddress: 0.2, purposeLibr/objName: 0.99, purposeLibr/objOvz: 0.04, purposePrac: 0.62,
  purposePrac/addressPrac: 0.33, purposePrac/namePrac: 0.99, purposePrac/osnPrac: 0.76, purposePrac/ovzPrac: 0.06,
  purposeSport: 0.8, purposeSport/objAddress: 0.18, purposeSport/objName: 0.99, purposeSport/objOvz: 0.03,
  regDate: 0.96, repInfo: 0.33, repInfo/addressRep: 0.88, repInfo/divisionClauseDocLink: 0.12,
  repInfo/emailRep: 0.38, repInfo/fioRep: 0.75, repInfo/nameRep: 0.88, repInfo/postRep: 0.12,
  repInfo/websiteRep: 0.12, reportEduDocLink: 0.66, rucovodstvo: 0.98, rucovodstvo/email: 0.7,
  rucovodstvo/fio: 0.99, rucovodstvo/post: 0.99, rucovodstvo/telephone: 0.91, rucovodstvoFil: 0.15,
  rucovodstvoFil/email: 0.26, rucovodstvoFil/fio: 0.95, rucovodstvoFil/nameFil: 0.05, rucovodstvoFil/post: 0.74,
  rucovodstvoFil/telephone: 0.79, rucovodstvoZam: 0.77, rucovodstvoZam/email: 0.38, rucovodstvoZam/fio: 0.99,
  rucovodstvoZam/post: 0.99, rucovodstvoZam/telephone: 0.86, shortName: 0.92, structOrgUprav: 0.98,
  structOrgUprav/addressStr: 0.27, structOrgUprav/divisionClauseDocLink: 0.56, structOrgUprav/email: 0.2,
  structOrgUprav/fio: 0.81, structOrgUprav/name: 0.99, structOrgUprav/post: 0.48, structOrgUprav/site: 0.02,
  support: 0.87, teachingStaff: 0.96, teachingStaff/academStat: 0.07, teachingStaff/degree: 0.2,
  teachingStaff/fio: 0.99, teachingStaff/post: 0.88, teachingStaff/profDevelopment: 0.01,
  teachingStaff/qualification: 0.51, teachingStaff/specExperience: 0.84, teachingStaff/teachingDiscipline: 0.67,
  teachingStaff/teachingLevel: 0.9, teachingStaff/teachingOp: 0.03, techOvz: 0.44, tekKontrolDocLink: 0.55,
  telephone: 0.99, uchredLaw: 0.99, uchredLaw/addressUchred: 0.67, uchredLaw/mailUchred: 0.33,
  uchredLaw/nameUchred: 0.99, uchredLaw/telUchred: 0.66, uchredLaw/websiteUchred: 0.36, ustavDocLink: 0.94,
  vacant: 0.78, vacant/eduCode: 0.21, vacant/eduCourse: 0.26, vacant/eduForm: 0.11, vacant/eduLevel: 0.02,
  vacant/eduName: 0.99, vacant/eduProf: 0.01, vacant/numberBFVacant: 0.1, vacant/numberBMVacant: 0.2,
  vacant/numberBRVacant: 0.24, vacant/numberPVacant: 0.52, volume: 0.32, volume/finPost: 0.97, volume/finRas: 0.97,
  volume/finYear: 0.97, vozDocLink: 0.26, workTime: 0.96
}
