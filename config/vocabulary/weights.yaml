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
bias: [-4.1, -7.1, -7.5, -5.8, -3.1, -0.6, -7.0]
features:
  label: [1.6, 4.1, 1.0, 3.4, 4.7, 0.0, 1.0]
  heading: [4.4, 0.5, 7.3, 0.0, 4.7, 1.3, 0.0]
  statement: [5.0, 5.2, 3.2, 3.7, 0.0, 0.9, 1.8]
  resemblance: [1.5, 4.9, 4.3, 4.8, 2.0, 0.0, 4.5]
  shape: [0.0, 7.5, 7.7, 0.0, 4.8, 1.2, 0.0]
  position: [8.1, 0.0, 0.0, 7.5, 4.0, 0.0, 0.0]
  main: [0.0, 1.1, 0.0, 0.0, 0.0, 0.3, 0.6]
  telling: [0.0, 0.0, 0.0, 0.0, 0.0, 1.7, 0.0]
  regularity: [0.0, 0.0, 0.0, 0.0, 1.5, 0.9, 0.0]
  buried: [-2.5, -2.1, -0.5, -2.2, -1.6, -3.3, 0.0]
  rival: [-5.1, -1.9, -1.8, -3.5, -2.5, -1.6, -0.2]
  misfit: [-1.3, -1.3, -2.8, -1.3, -1.3, -2.7, -1.3]
  promise: [-12.1, -7.4, -5.5, -7.6, -5.5, -5.5, -1.5]
  law: [-3.5, -7.7, -6.0, -6.1, -3.5, -3.5, -4.6]
  party: [-13.9, -6.4, -6.4, -7.1, -6.4, -6.4, -3.2]
  bare_title: [-3.1, -5.8, -3.1, -3.1, -3.1, -6.8, -0.6]
usual: {
  accreditationDocLink: 0.44, address: 0.99, addressPlaceDop: 0.23, addressPlaceGia: 0.22, addressPlaceOppo: 0.15,
  addressPlacePodg: 0.12, addressPlacePrac: 0.28, addressPlaceSet: 0.22, comNet: 0.86, comNetOvz: 0.13,
  eduAccred: 0.99, eduAccred/eduCode: 0.26, eduAccred/eduForm: 0.86, eduAccred/eduLevel: 0.22,
  eduAccred/eduName: 0.99, eduAccred/eduPrac: 0.02, eduAccred/eduPred: 0.11, eduAccred/eduProf: 0.03,
  eduAccred/learningTerm: 0.99, eduChislenEl: 0.82, eduFedDoc: 0.88, eduFedTreb: 0.16, eduOp: 0.79,
  eduOp/eduCode: 0.12, eduOp/eduForm: 0.04, eduOp/eduLevel: 0.01, eduOp/eduName: 0.99, eduOp/eduPr: 0.06,
  eduOp/eduProf: 0.02, eduOp/educationPlan: 0.71, eduOp/educationRpd: 0.24, eduOp/educationShedule: 0.45,
  eduOp/methodology: 0.02, eduOp/opMain: 0.98, eduPerevodEl: 0.13, eduPriemEl: 0.22, eduStandartDoc: 0.24,
  eduStandartTreb: 0.11, email: 0.94, erList: 0.71, erListOvz: 0.17, filInfo: 0.64, filInfo/addressFil: 0.92,
  filInfo/divisionClauseDocLink: 0.16, filInfo/emailFil: 0.4, filInfo/fioFil: 0.8, filInfo/nameFil: 0.96,
  filInfo/postFil: 0.28, filInfo/websiteFil: 0.04, finBFVolume: 0.42, finBMVolume: 0.48, finBRVolume: 0.55,
  finPVolume: 0.46, finPlanDocLink: 0.56, fullName: 0.98, graduateJob: 0.12, graduateJob/eduCode: 0.25,
  graduateJob/eduName: 0.96, graduateJob/eduProf: 0.08, graduateJob/t1: 0.96, graduateJob/v1: 0.96, grant: 0.95,
  health: 0.72, hostelInfo: 0.54, hostelInterOvz: 0.13, hostelNum: 0.25, hostelNumOvz: 0.15, interInfo: 0.35,
  interNum: 0.14, interNumOvz: 0.09, internationalDog: 0.73, internationalDog/dogReg: 0.96,
  internationalDog/orgName: 0.96, internationalDog/stateName: 0.96, languageEl: 0.91, licenseDocLink: 0.47,
  localActCollec: 0.49, localActObSt: 0.17, localActOrder: 0.58, localActStud: 0.75, meals: 0.94,
  meals/objAddress: 0.51, meals/objName: 0.98, meals/objOvz: 0.05, modeDocLink: 0.41, ovz: 0.74, paidDog: 0.83,
  paidEdu: 0.75, paidParents: 0.25, paidSt: 0.79, perevodDocLink: 0.55, prescriptionDocLink: 0.6,
  priemDocLink: 0.89, purposeCab: 0.9, purposeCab/addressCab: 0.23, purposeCab/nameCab: 0.99,
  purposeCab/osnCab: 0.77, purposeCab/ovzCab: 0.04, purposeFacil: 0.93, purposeFacilOvz: 0.24, purposeLibr: 0.73,
  purposeLibr/objAddress: 0.2, purposeLibr/objName: 0.99, purposeLibr/objOvz: 0.03, purposePrac: 0.66,
  purposePrac/addressPrac: 0.33, purposePrac/namePrac: 0.99, purposePrac/osnPrac: 0.79, purposePrac/ovzPrac: 0.04,
  purposeSport: 0.82, purposeSport/objAddress: 0.18, purposeSport/objName: 0.99, purposeSport/objOvz: 0.02,
  regDate: 0.96, repInfo: 0.36, repInfo/addressRep: 0.9, repInfo/divisionClauseDocLink: 0.1, repInfo/emailRep: 0.4,
  repInfo/fioRep: 0.8, repInfo/nameRep: 0.9, repInfo/postRep: 0.1, repInfo/websiteRep: 0.1, reportEduDocLink: 0.69,
  rucovodstvo: 0.98, rucovodstvo/email: 0.72, rucovodstvo/fio: 0.99, rucovodstvo/post: 0.99,
  rucovodstvo/telephone: 0.92, rucovodstvoFil: 0.15, rucovodstvoFil/email: 0.21, rucovodstvoFil/fio: 0.96,
  rucovodstvoFil/nameFil: 0.04, rucovodstvoFil/post: 0.79, rucovodstvoFil/telephone: 0.83, rucovodstvoZam: 0.8,
  rucovodstvoZam/email: 0.4, rucovodstvoZam/fio: 0.99, rucovodstvoZam/post: 0.99, rucovodstvoZam/telephone: 0.85,
  shortName: 0.92, structOrgUprav: 0.98, structOrgUprav/addressStr: 0.29,
  structOrgUprav/divisionClauseDocLink: 0.57, structOrgUprav/email: 0.23, structOrgUprav/fio: 0.8,
  structOrgUprav/name: 0.99, structOrgUprav/post: 0.5, structOrgUprav/site: 0.01, support: 0.88,
  teachingStaff: 0.97, teachingStaff/academStat: 0.08, teachingStaff/degree: 0.19, teachingStaff/fio: 0.99,
  teachingStaff/post: 0.88, teachingStaff/profDevelopment: 0.02, teachingStaff/qualification: 0.54,
  teachingStaff/specExperience: 0.87, teachingStaff/teachingDiscipline: 0.66, teachingStaff/teachingLevel: 0.89,
  teachingStaff/teachingOp: 0.03, techOvz: 0.47, tekKontrolDocLink: 0.57, telephone: 0.99, uchredLaw: 0.99,
  uchredLaw/addressUchred: 0.68, uchredLaw/mailUchred: 0.33, uchredLaw/nameUchred: 0.99,
  uchredLaw/telUchred: 0.67, uchredLaw/websiteUchred: 0.38, ustavDocLink: 0.95, vacant: 0.79, vacant/eduCode: 0.22,
  vacant/eduCourse: 0.26, vacant/eduForm: 0.1, vacant/eduLevel: 0.02, vacant/eduName: 0.99, vacant/eduProf: 0.01,
  vacant/numberBFVacant: 0.1, vacant/numberBMVacant: 0.19, vacant/numberBRVacant: 0.24,
  vacant/numberPVacant: 0.52, volume: 0.34, volume/finPost: 0.98, volume/finRas: 0.98, volume/finYear: 0.98,
  vozDocLink: 0.26, workTime: 0.97
}
