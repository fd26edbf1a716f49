# Methodical recommendations 8.9.1 (order 1493), in use from 2024-09-01. Read from the regulator's tables.
# Tags that a later version dropped are `optional`: recorded when present, never demanded.
#
# `when` says when the robot looks for a tag. `clause` is where order 1493 asks for the information, and `due` narrows
# that: to a condition, or to `advised` where only the recommendations ask for it. The regulator's clarifications of 2024
# let an item be left out only where the order makes an exception, so whatever has none is due, if only as a denial.
format: 1
version: 8.9.1

tags:
  health: {kind: row, ru: Медицинский объект, en: Health facility}

every_section:
  copy: optional

# What every institution that owes it has, so that a denial is no answer.
never_absent: [
  fullName, regDate, uchredLaw, uchredLaw/nameUchred, address, workTime, telephone, email, licenseDocLink,
  structOrgUprav,
  ustavDocLink, localActStud, localActOrder, reportEduDocLink, priemDocLink, modeDocLink, tekKontrolDocLink,
  perevodDocLink, vozDocLink,
  eduAccred, eduOp, languageEl,
  rucovodstvo, rucovodstvo/fio, rucovodstvo/post, teachingStaff, teachingStaff/fio,
  purposeFacil, finPlanDocLink, health,
]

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
      fullName: {clause: 7(а)}
      shortName: {clause: 7(а), when: if_any}
      regDate: {clause: 7(б)}
      uchredLaw:
        clause: 7(в)
        due: legal_entity
        fields:
          nameUchred: {clause: 7(в)}
          addressUchred: {when: if_any, due: advised}
          telUchred: {when: if_any, due: advised}
          mailUchred: {when: if_any, due: advised}
          websiteUchred: {when: if_any, due: advised}
      address: {clause: 7(г)}
      workTime: {clause: 7(д)}
      telephone: {clause: 7(е)}
      email: {clause: 7(е)}
      licenseDocLink: {clause: 7(з)}
      accreditationDocLink: {clause: 7(и), when: optional}
      # Clause 12 of decree 1802 lists these places.
      addressPlaceSet: {clause: 7(ж), due: network_form}
      addressPlacePrac: {clause: 7(ж), due: practice}
      addressPlacePodg: {clause: 7(ж), due: practice}
      addressPlaceGia: {clause: 7(ж), due: final_exams}
      addressPlaceDop: {clause: 7(ж), when: continuing}
      addressPlaceOppo: {clause: 7(ж), when: vocational_training}

  struct:
    tags:
      structOrgUprav:
        clause: 8(а)
        due: legal_entity
        fields:
          name: {clause: 8(а)}
          fio: {clause: 8(б)}
          post: {clause: 8(б)}
          addressStr: {clause: 8(в)}
          site: {clause: 8(г), when: if_any}
          email: {clause: 8(д), when: if_any}
          divisionClauseDocLink: {clause: 8(е)}
      # Branches and offices are units, of which the order asks the same.
      filInfo:
        clause: 8(а)
        when: has_branches
        fields:
          divisionClauseDocLink: {clause: 8(е)}
          nameFil: {clause: 8(а)}
          fioFil: {clause: 8(б)}
          postFil: {clause: 8(б)}
          addressFil: {clause: 8(в)}
          emailFil: {clause: 8(д), when: if_any}
          websiteFil: {clause: 8(г), when: if_any}
      repInfo:
        clause: 8(а)
        when: has_offices
        fields:
          divisionClauseDocLink: {clause: 8(е)}
          nameRep: {clause: 8(а)}
          fioRep: {clause: 8(б)}
          postRep: {clause: 8(б)}
          addressRep: {clause: 8(в)}
          emailRep: {clause: 8(д), when: if_any}
          websiteRep: {clause: 8(г), when: if_any}

  document:
    tags:
      ustavDocLink: {clause: 9(а), due: legal_entity}
      localActStud: {clause: 9(б)}
      localActOrder: {clause: 9(в), due: legal_entity}
      localActCollec: {clause: 9(г), when: if_any}
      reportEduDocLink: {clause: 9(е)}
      prescriptionDocLink: {clause: 9(ж), when: if_any}
      # The clarifications name these five local acts.
      priemDocLink: {clause: 9(д)}
      modeDocLink: {clause: 9(д)}
      tekKontrolDocLink: {clause: 9(д), due: not_preschool}
      perevodDocLink: {clause: 9(д)}
      vozDocLink: {clause: 9(д)}

  education:
    tags:
      eduAccred:
        clause: 10(1)
        fields:
          eduCode: {clause: 10(1)(в), when: coded_programme, due: higher_programmes}
          eduName: {clause: 10(1)(а)}
          eduProf: {due: advised}
          eduLevel: {clause: 10(1)(а)}
          eduForm: {clause: 10(1)(б), when: not_preschool}
          learningTerm: {clause: 10(1)(в), when: not_preschool, due: higher_programmes}
          eduPred: {clause: 10(1), when: not_preschool}
          eduPrac: {clause: 10(1), when: not_preschool, due: practice}
      languageEl: {clause: 10(5)}
      eduChislenEl: {clause: 10(3)}
      eduPriemEl: {clause: 10(6), when: professional, due: entrance_exams}
      eduPerevodEl: {clause: 10(6), due: professional}
      # A programme may be one document, or pages with its parts.
      eduOp:
        clause: 10(1)
        fields: &programme_documents
          eduCode: {clause: 10(1)(в), when: coded_programme, due: higher_programmes}
          eduName: {clause: 10(1)(а)}
          eduProf: {due: advised}
          eduLevel: {clause: 10(1)(а)}
          eduForm: {clause: 10(1)(б), when: not_preschool}
          opMain: {clause: 10(1)}
          educationPlan: {clause: 10(1), due: programme_in_parts}
          educationRpd: {clause: 10(1), when: not_preschool, due: programme_in_parts}
          educationShedule: {clause: 10(1), due: programme_in_parts}
          eduPr: {clause: 10(1), when: not_preschool, due: programme_in_parts}
          methodology: {clause: 10(1), due: programme_in_parts}
      eduAdOp:
        clause: 10(1)
        when: optional
        fields: *programme_documents
      eduNir:
        clause: 10(2)
        when: research
        fields:
          eduCode: {when: coded_programme, due: advised}
          eduName: {due: advised}
          eduProf: {due: advised}
          eduLevel: {due: advised}
          perechenNir: {clause: 10(2)}
          napravNir: optional
          resultNir: {clause: 10(2)}
          baseNir: {clause: 10(2)}
      graduateJob:
        clause: 10(7)
        when: professional
        fields:
          eduCode: {when: coded_programme, due: advised}
          eduName: {clause: 10(7)}
          eduProf: {due: advised}
          v1: {due: advised}
          t1: {clause: 10(7)}

  eduStandarts:
    when: uses_standards
    tags:
      eduFedDoc: {clause: 20(а), when: uses_standards}
      eduStandartDoc: {clause: 20(в), when: own_standards}
      eduFedTreb: {clause: 20(б), when: uses_fgt}
      eduStandartTreb: {clause: 20(г), when: [higher_programmes, own_standards]}

  managers:
    tags:
      rucovodstvo:
        clause: '11'
        fields: &manager
          fio: {clause: 11(а)}
          post: {clause: 11(б)}
          telephone: {clause: 11(в)}
          email: {clause: 11(г)}
      rucovodstvoZam:
        clause: '11'
        due: deputies
        fields: *manager
      rucovodstvoFil:
        clause: '11'
        when: has_branches
        fields:
          fio: {clause: 11(а)}
          post: {clause: 11(б)}
          telephone: {clause: 11(в)}
          email: {clause: 11(г)}
          nameFil: {when: if_any, due: advised}

  employees:
    tags:
      teachingStaff:
        clause: '12'
        fields:
          fio: {clause: 12(а)}
          post: {clause: 12(б)}
          teachingDiscipline: {clause: 12(в)}
          teachingLevel: {clause: 12(г)}
          degree: {clause: 12(д), when: if_any}
          academStat: {clause: 12(е), when: if_any}
          qualification: {clause: 12(ж)}
          profDevelopment: {clause: 12(з), when: if_any}
          specExperience: {clause: 12(и)}
          teachingOp: {clause: 12(к)}

  # The order asks whether there are such rooms, also for people with disabilities, and not for an inventory of them.
  objects:
    tags:
      purposeCab:
        clause: 13(1)(а)
        fields:
          addressCab: {due: advised}
          nameCab: {clause: 13(1)(а)}
          osnCab: {due: advised}
          ovzCab: {clause: 13(1)(а)}
      purposePrac:
        clause: 13(1)(б)
        fields:
          addressPrac: {due: advised}
          namePrac: {clause: 13(1)(б)}
          osnPrac: {due: advised}
          ovzPrac: {clause: 13(1)(б)}
      purposeLibr:
        clause: 13(1)(в)
        fields:
          objName: {clause: 13(1)(в)}
          objAddress: {due: advised}
          objSq: optional
          objCnt: optional
          objOvz: {clause: 13(1)(в)}
      purposeSport:
        clause: 13(1)(г)
        fields:
          objName: {clause: 13(1)(г)}
          objAddress: {due: advised}
          objSq: optional
          objCnt: optional
          objOvz: {clause: 13(1)(г)}
      ovz: {clause: 13(2)(а)}
      purposeFacil: {clause: 13(1)(д)}
      purposeFacilOvz: {clause: 13(1)(д)}
      comNet: {clause: 13(1)(е)}
      comNetOvz: {clause: 13(1)(е)}
      purposeEios: optional
      erList: {clause: 13(1)(ж)}
      erListOvz: {clause: 13(1)(ж)}
      techOvz: {clause: 13(2)(б)}
      hostelInfo: {clause: 13(1)(з), when: has_hostel}
      interInfo: {clause: 13(1)(з), when: has_boarding}
      hostelNum: {clause: 13(1)(з), when: has_hostel}
      hostelNumOvz: {clause: 13(1)(з), when: has_hostel}
      interNum: {clause: 13(1)(з), when: has_boarding}
      interNumOvz: {clause: 13(1)(з), when: has_boarding}
      hostelInterOvz: {clause: 13(2)(а), when: has_housing}
      localActObSt: {clause: 13(1)(з), when: has_hostel}

  grants:
    tags:
      localAct: optional
      grant: {clause: 17(а)}
      support: {clause: 17(б)}
      hostelInfo: {clause: 17(в), when: optional}
      interInfo: {clause: 17(в), when: optional}
      hostelNum: {clause: 17(г), when: optional}
      hostelNumOvz: {clause: 17(г), when: optional}
      interNum: {clause: 17(г), when: optional}
      interNumOvz: {clause: 17(г), when: optional}
      localActObSt: {clause: 17(д), when: optional}

  paid_edu:
    tags:
      paidEdu: {clause: 14(а)}
      paidDog: {clause: 14(а)}
      paidSt: {clause: 14(б)}
      paidParents: {clause: 14(в), when: childcare}

  budget:
    tags:
      finBFVolume: {clause: 15(а)}
      finBRVolume: {clause: 15(а)}
      finBMVolume: {clause: 15(а)}
      finPVolume: {clause: 15(а)}
      volume:
        clause: 15(б)
        fields:
          finYear: {clause: 15(б)}
          finPost: {clause: 15(б)}
          finRas: {clause: 15(в)}
      finPlanDocLink: {clause: '15', due: legal_entity}

  vacant:
    tags:
      vacant:
        clause: '16'
        # The order does not ask for a count from a source that pays for no places.
        any_of: [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant]
        fields:
          eduCode: {when: coded_programme, due: advised}
          eduName: {clause: '16'}
          eduLevel: {when: if_any, due: advised}
          eduProf: {due: advised}
          eduCourse: {when: if_any, due: advised}
          eduForm: {when: if_any, due: advised}
          numberBFVacant: {clause: 16(а)}
          numberBRVacant: {clause: 16(а)}
          numberBMVacant: {clause: 16(а)}
          numberPVacant: {clause: 16(б)}

  inter:
    tags:
      internationalDog:
        clause: '18'
        fields:
          stateName: {when: if_any, due: advised}
          orgName: {clause: '18'}
          dogReg: {when: if_any, due: advised}

  catering:
    tags:
      meals:
        clause: 19(1)
        fields: &facility
          objName: {clause: 19(1)}
          objAddress: {due: advised}
          objSq: optional
          objCnt: optional
          objOvz: {due: advised}
      health:
        clause: 19(1)
        fields: *facility
