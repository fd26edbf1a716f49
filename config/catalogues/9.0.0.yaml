# Methodical recommendations 9.0.0 (order 1493), 2025. Read from the regulator's tables.
format: 1
version: 9.0.0
extends: 8.9.1

tags:
  health: {kind: text_or_link, ru: Охрана здоровья обучающихся, en: Student health protection}

sections:
  education:
    drop: [eduAdOp]
    tags:
      accreditationDocLink: {clause: 10(1)(д), when: accreditable}  # Order 1353 moved it here.

  objects:
    drop: [objSq, objCnt, purposeEios]

  grants:
    drop: [localAct]

  catering:
    drop: [objSq, objCnt]
    tags:
      health: {clause: 19(1)}
