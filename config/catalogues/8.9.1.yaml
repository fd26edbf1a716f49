# Methodical recommendations 8.9.1 (order 1493), in use from 2024-09-01. Read from the regulator's tables.
# Tags that a later version dropped are `optional`: recorded when present, never demanded.
format: 1
version: 8.9.1

tags:
  health: {kind: row, ru: Медицинский объект, en: Health facility}

every_section:
  copy: optional

never_absent: [fullName, regDate, address, uchredLaw/nameUchred, licenseDocLink, ustavDocLink, rucovodstvo/fio]

# The institution's own documents, which must carry an electronic signature.
needs_signature: [
  divisionClauseDocLink,
  localActStud, localActOrder, localActCollec, reportEduDocLink, priemDocLink, modeDocLink, tekKontrolDocLink,
  perevodDocLink, vozDocLink,
  languageEl, eduChislenEl, eduPriemEl, eduPerevodEl,
  opMain, educationPlan, educationRpd, educationShedule, eduPr, methodology,
  eduStandartDoc, eduStandartTreb, paidEdu, paidSt, paidParents, finPlanDocLink,
]

sections:
  common:
    tags:
      fullName: always
      shortName: if_any
      regDate: always
      uchredLaw:
        fields:
          nameUchred: always
          addressUchred: if_any
          telUchred: if_any
          mailUchred: if_any
          websiteUchred: if_any
      address: always
      workTime: always
      telephone: always
      email: always
      licenseDocLink: always
      accreditationDocLink: optional
      addressPlaceSet: always
      addressPlacePrac: always
      addressPlacePodg: always
      addressPlaceGia: always
      addressPlaceDop: continuing
      addressPlaceOppo: vocational_training

  struct:
    tags:
      structOrgUprav:
        fields:
          name: always
          fio: always
          post: always
          addressStr: always
          site: if_any
          email: if_any
          divisionClauseDocLink: if_any
      filInfo:
        when: has_branches
        fields:
          divisionClauseDocLink: if_any
          nameFil: if_any
          fioFil: if_any
          postFil: if_any
          addressFil: if_any
          emailFil: if_any
          websiteFil: if_any
      repInfo:
        when: has_offices
        fields:
          divisionClauseDocLink: if_any
          nameRep: if_any
          fioRep: if_any
          postRep: if_any
          addressRep: if_any
          emailRep: if_any
          websiteRep: if_any

  document:
    tags:
      ustavDocLink: always
      localActStud: always
      localActOrder: always
      localActCollec: if_any
      reportEduDocLink: always
      prescriptionDocLink: if_any
      priemDocLink: always
      modeDocLink: always
      tekKontrolDocLink: always
      perevodDocLink: always
      vozDocLink: always

  education:
    tags:
      eduAccred:
        fields:
          eduCode: coded_programme
          eduName: always
          eduProf: always
          eduLevel: always
          eduForm: not_preschool
          learningTerm: always
          eduPred: not_preschool
          eduPrac: not_preschool
      languageEl: always
      eduChislenEl: always
      eduPriemEl: professional
      eduPerevodEl: always
      eduOp:
        fields:
          eduCode: coded_programme
          eduName: always
          eduProf: always
          eduLevel: always
          eduForm: not_preschool
          opMain: always
          educationPlan: always
          educationRpd: always
          educationShedule: always
          eduPr: always
          methodology: always
      eduAdOp:
        when: optional
        fields:
          eduCode: coded_programme
          eduName: always
          eduProf: always
          eduLevel: always
          eduForm: not_preschool
          opMain: always
          educationPlan: always
          educationRpd: always
          educationShedule: always
          eduPr: always
          methodology: always
      eduNir:
        when: research
        fields:
          eduCode: coded_programme
          eduName: always
          eduProf: always
          eduLevel: always
          perechenNir: always
          napravNir: optional
          resultNir: always
          baseNir: always
      graduateJob:
        when: professional
        fields:
          eduCode: coded_programme
          eduName: always
          eduProf: always
          v1: always
          t1: always

  eduStandarts:
    when: uses_standards
    tags:
      eduFedDoc: uses_standards
      eduStandartDoc: own_standards
      eduFedTreb: uses_fgt
      eduStandartTreb: own_standards

  managers:
    tags:
      rucovodstvo:
        fields:
          fio: always
          post: always
          telephone: always
          email: always
      rucovodstvoZam:
        fields:
          fio: always
          post: always
          telephone: always
          email: always
      rucovodstvoFil:
        when: has_branches
        fields:
          fio: always
          post: always
          telephone: always
          email: always
          nameFil: if_any

  employees:
    tags:
      teachingStaff:
        fields:
          fio: always
          post: always
          teachingDiscipline: always
          teachingLevel: always
          degree: if_any
          academStat: if_any
          qualification: if_any
          profDevelopment: if_any
          specExperience: always
          teachingOp: always

  objects:
    tags:
      purposeCab:
        fields:
          addressCab: always
          nameCab: always
          osnCab: always
          ovzCab: always
      purposePrac:
        fields:
          addressPrac: always
          namePrac: always
          osnPrac: always
          ovzPrac: always
      purposeLibr:
        fields:
          objName: always
          objAddress: always
          objSq: optional
          objCnt: optional
          objOvz: always
      purposeSport:
        fields:
          objName: always
          objAddress: always
          objSq: optional
          objCnt: optional
          objOvz: always
      ovz: always
      purposeFacil: always
      purposeFacilOvz: always
      comNet: always
      comNetOvz: always
      purposeEios: optional
      erList: always
      erListOvz: if_any
      techOvz: if_any
      hostelInfo: has_hostel
      interInfo: has_boarding
      hostelNum: has_hostel
      hostelNumOvz: has_hostel
      interNum: has_boarding
      interNumOvz: has_boarding
      hostelInterOvz: has_housing
      localActObSt: has_hostel

  grants:
    tags:
      localAct: optional
      grant: if_any
      support: if_any
      hostelInfo: optional
      interInfo: optional
      hostelNum: optional
      hostelNumOvz: optional
      interNum: optional
      interNumOvz: optional
      localActObSt: optional

  paid_edu:
    tags:
      paidEdu: always
      paidDog: always
      paidSt: always
      paidParents: childcare

  budget:
    tags:
      finBFVolume: always
      finBRVolume: always
      finBMVolume: always
      finPVolume: always
      volume:
        fields:
          finYear: always
          finPost: always
          finRas: always
      finPlanDocLink: always

  vacant:
    tags:
      vacant:
        when: if_any
        fields:
          eduCode: coded_programme
          eduName: if_any
          eduLevel: if_any
          eduProf: always
          eduCourse: if_any
          eduForm: if_any
          numberBFVacant: if_any
          numberBRVacant: if_any
          numberBMVacant: if_any
          numberPVacant: if_any

  inter:
    tags:
      internationalDog:
        when: if_any
        fields:
          stateName: if_any
          orgName: if_any
          dogReg: if_any

  catering:
    tags:
      meals:
        fields:
          objName: always
          objAddress: always
          objSq: optional
          objCnt: optional
          objOvz: always
      health:
        fields:
          objName: always
          objAddress: always
          objSq: optional
          objCnt: optional
          objOvz: always
