# Methodical recommendations 10.0.0 (order 1493 as amended by order 920), from 2026-09-01.
# Known only second-hand, from third-party notes and two sites: the text may hold other changes.
format: 1
version: 10.0.0
extends: 9.0.0

# Their absence is a notice, and they stay out of the score.
unconfirmed: [hostelNumRooms, localActObPred, eduNir/napravNir]

drop: [copy]

sections:
  common:
    drop: [accreditationDocLink]

  education:
    tags:
      eduNir:
        clause: 10(2)
        when: research
        fields:
          eduCode: {when: coded_programme, due: advised}
          eduName: {due: advised}
          eduProf: {due: advised}
          eduLevel: {due: advised}
          perechenNir: {clause: 10(2)}
          napravNir: {due: advised}
          resultNir: {clause: 10(2)}
          baseNir: {clause: 10(2)}

  objects:
    tags:
      hostelNumRooms: higher_with_hostel
      localActObPred: has_hostel

  grants:
    drop: [hostelInfo, interInfo, hostelNum, hostelNumOvz, interNum, interNumOvz, localActObSt]
