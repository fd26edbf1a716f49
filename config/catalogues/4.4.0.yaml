# Methodical recommendations 4.4.0 (order 785), October 2020. Read from the regulator's tables.
format: 1
version: 4.4.0

tags:
  health: {kind: row, ru: Медицинский объект, en: Health facility}
  profDevelopment: {kind: text, ru: Повышение квалификации и переподготовка, en: Upskilling and retraining}

every_section:
  copy: always

never_absent: [
  regDate, uchredLaw, uchredLaw/nameUchred, address, workTime, telephone, email, structOrgUprav,
  ustavDocLink, licenseDocLink, finPlanDocLink, reportEduDocLink, priemDocLink,
  eduOp, rucovodstvo, rucovodstvo/fio, teachingStaff, teachingStaff/fio,
]

sections:
  common:
    tags:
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
      filInfo:
        when: has_branches
        fields:
          nameFil: if_any
          addressFil: if_any
          workTimeFil: if_any
          telephoneFil: if_any
          emailFil: if_any
          websiteFil: if_any
      repInfo:
        when: has_offices
        fields:
          nameRep: if_any
          addressRep: if_any
          workTimeRep: if_any
          telephoneRep: if_any
          emailRep: if_any
          websiteRep: if_any
      addressPlace: always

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

  document:
    tags:
      ustavDocLink: always
      licenseDocLink: always
      accreditationDocLink: accreditable
      finPlanDocLink: always
      priemDocLink: always
      modeDocLink: always
      tekKontrolDocLink: always
      perevodDocLink: always
      vozDocLink: always
      localActStud: always
      localActOrder: always
      localActCollec: if_any
      reportEduDocLink: always
      paidEduDocLink: always
      paidParents: childcare
      prescriptionDocLink: if_any

  education:
    tags:
      eduAccred:
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          learningTerm: always
          dateEnd: always
          language: always
      eduPOAccred:
        when: if_any
        fields:
          eduCode: coded_programme
          eduName: always
          dateEnd: always
          orgName: always
      eduChislen:
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          numberBF: always
          numberBR: always
          numberBM: always
          numberP: always
          numberF: always
      eduPriem:
        when: professional
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          numberBF: always
          numberBR: always
          numberBM: always
          numberP: always
          score: always
      eduPerevod:
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          numberOut: always
          numberTo: always
          numberRes: always
          numberExp: always
      eduOp:
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          opMain: always
          educationPlan: always
          educationAnnotation: always
          educationShedule: always
          methodology: always
          eduPr: always
          eduEl: if_any
      eduAdOp:
        when: adapted_programmes
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          eduForm: always
          opMain: always
          educationPlan: always
          educationAnnotation: always
          educationShedule: always
          methodology: always
          eduPr: always
          eduEl: if_any
      eduNir:
        when: research
        fields:
          eduCode: coded_programme
          eduName: always
          eduLevel: always
          perechenNir: always
          resultNir: always
          baseNir: always

  eduStandarts:
    title: {ru: Образовательные стандарты, en: Educational standards}
    tags:
      eduFedDoc: uses_standards
      eduStandartDoc: own_standards

  employees:
    title: {ru: Руководство. Педагогический (научно-педагогический) состав, en: Management and teaching staff}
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
      teachingStaff:
        fields:
          fio: always
          post: always
          teachingDiscipline: always
          teachingLevel: always
          teachingQual: if_any
          degree: if_any
          academStat: if_any
          employeeQualification: always
          profDevelopment: if_any
          genExperience: always
          specExperience: always

  objects:
    title: {ru: Материально-техническое обеспечение и оснащённость образовательного процесса, en: Facilities and equipment}
    tags:
      addressPlace: always
      purposeCab:
        fields:
          addressCab: always
          nameCab: always
          osnCab: always
      purposePrac:
        fields:
          addressPrac: always
          namePrac: always
          osnPrac: always
      purposeLibr:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
      purposeSport:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
      meals:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
      health:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
      purposeFacil: always
      comNet: always
      purposeEios: university
      eoisOwn: always
      eoisSide: always
      bdec: always
      erList: always

  grants:
    title: {ru: Стипендии и иные виды материальной поддержки, en: Scholarships and other material support}
    tags:
      localAct: if_any
      grant: if_any
      support: if_any
      hostelInfo: has_hostel
      interInfo: has_boarding
      hostelTS: has_hostel
      interTS: has_boarding
      hostelLS: has_hostel
      interLS: has_boarding
      hostelNum: has_hostel
      interNum: has_boarding
      hostelInv: has_hostel
      interInv: has_boarding
      hostelFd: has_hostel
      interFd: has_boarding
      localActObSt: has_hostel
      graduateJob:
        when: professional
        fields:
          eduCode: coded_programme
          eduName: always
          v1: always
          t1: always
          v2: always
          t2: always
          v3: always
          t3: always

  paid_edu:
    tags:
      paidEdu: if_any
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

  vacant:
    title: {ru: Вакантные места для приёма (перевода), en: Vacant places}
    tags:
      vacant:
        when: if_any
        fields:
          eduCode: coded_programme
          eduName: if_any
          eduLevel: if_any
          eduCourse: if_any
          eduForm: if_any
          numberBFVacant: if_any
          numberBRVacant: if_any
          numberBMVacant: if_any
          numberPVacant: if_any

  ovz:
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
          objSq: always
          objCnt: always
          objOvz: always
      purposeSport:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
          objOvz: always
      meals:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
          objOvz: always
      health:
        fields:
          objName: always
          objAddress: always
          objSq: always
          objCnt: always
          objOvz: always
      purposeFacilOvz: always
      ovz: always
      comNetOvz: always
      erListOvz: if_any
      techOvz: if_any
      hostelInterOvz: has_housing
      hostelNumOvz: has_hostel
      interNumOvz: has_boarding

  inter:
    tags:
      internationalDog:
        when: if_any
        fields:
          stateName: if_any
          orgName: if_any
          dogReg: if_any
      internationalAccr:
        when: if_any
        fields:
          orgName: if_any
          eduCode: coded_programme
          eduName: if_any
          dateEnd: if_any
