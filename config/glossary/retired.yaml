# Names from editions that have no catalogue here, by the version that dropped them.
# They serve only to tell an obsolete tag from an unknown one.

# Printed in 3.2.0, misprints included.
3.3.0: [
  numbeExpPerevod, numberExpPerevod, adeduOp, ovzl, fullnameUchred, fax, paidEduDogDocLink, paidEduStoimDocLink,
  prescriptionOtchetDocLink, numberToPerevod, adOpMain, adEducationPlan, adEducationAnnotation, adEducationShedule,
  adMethodology, adEduPr, adEduEl, nprNir, studNir, monografNir, articleNir, patentRNir, patentZNir, svidRNir,
  svidZNir, financeNir, mealsDocLink, purposeInternet, purposeEbs, localGrant, federalGrant, finRec, planFinRec,
  nameProgVacant, specialVacant, bachelorVacant, bachelorAppliedVacant, specialityVacant, magistracyVacant,
  postgraduateVacant, eduOP, adeduPr, structUprav, OrgUprav, eduDiscipline, edumethodology, eduProgCopy,
  eduPlanCopy, eduRabProgCopy, eduPracCopy, eduSheduleCopy, hostel,
]

# Printed in 3.3.0, and the tags of the admissions section.
4.4.0: [
  dopSsylka1, dopSsylka2, dopSsylka3, osnovSveden, copyDoc, docLink, eduObrProg, eduSubject, numberBFpriem,
  numberBRpriem, numberBMpriem, numberPpriem, eduProfess, eduPriemSred, scorePriem, numberOutPerevod,
  numberResPerevod, eduDoc, mto, infoEios, typeGrant, finSred, obrVacant, specVacant, naprVacant, profesVacant,
  mtoOvz, purposeCabOvz, purposePracOvz, purposeLibrOvz, purposeSportOvz, mealsOvz, healthOvz, hostelInfoOvz,
  priemKolMest, priemKolMestCommon, priemKolMestContract, priemTime, priemCond, priemKolMestQuota, priemExam,
  priemExamList, priemExamPoints, priemExamForms, priemPrava, priemOsob, priemLang, priemIndivid, priemElDoc,
  priemOvz, priemDistan, priemAppeal, priemMedic, priemProg, priemDoc, priemPost, priemEmail, priemKolTarget,
  priemSchedule, blankNum, priemList, priemListQuota, priemListTarget, priemListCommon, priemListContract,
  priemListNoExam, priemAcceptRefusing, resultVI, priemEnrol, priemAdditional, priemTimeEn, priemListKontr,
  priemListQuotaTargetCommon,
]

# Seen on sites made under order 831, whose own tables were not available.
8.9.1: [
  eduOAccred, numberAll, numberBFF, numberBMF, numberBRF, numberPF, rucovodstvoRep,
]
