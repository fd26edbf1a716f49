# Old names that have exactly one successor, which holds the same information: `old: new`.
# An entry applies only under a catalogue that lacks the old name and has the new one. A name that was split, or whose
# table gave way to a document, is not here. The pairs are model-labelled, from the names and their use on real sites.

# struct
structUprav: structOrgUprav
OrgUprav: structOrgUprav

# document, paid_edu and budget
prescriptionOtchetDocLink: prescriptionDocLink
paidEduDogDocLink: paidDog
paidEduStoimDocLink: paidSt
planFinRec: finPlanDocLink

# education: programmes, adapted ones included
eduAdOp: eduOp
adeduOp: eduOp
adOpMain: opMain
adEducationPlan: educationPlan
adEducationShedule: educationShedule
adMethodology: methodology
adEduPr: eduPr
adeduPr: eduPr
edumethodology: methodology
eduProgCopy: opMain
eduPlanCopy: educationPlan
eduRabProgCopy: educationRpd
eduPracCopy: eduPr
eduSheduleCopy: educationShedule

# education: the tables of admissions and transfers, which only 4.4.0 has
numberBFpriem: numberBF
numberBRpriem: numberBR
numberBMpriem: numberBM
numberPpriem: numberP
scorePriem: score
numberOutPerevod: numberOut
numberToPerevod: numberTo
numberResPerevod: numberRes
numberExpPerevod: numberExp
numbeExpPerevod: numberExp
