# The kinds of row that can be recognised, tried in this order.
#
# key       the field that names a record. Outside a table, its value opens one.
# needs     fields that must be found
# any_of    at least one of these must be found
# or_titled phrases of a title that does instead of `any_of`, above a table that has no headings
# or_plain  it is also the kind of a table that has only `needs` and these fields, and no numbers that go unexplained
# heading   phrases, one of which a column's heading must have, or the title of a table that has no headings
# about     phrases, one of which a heading or the title above the table must have
# posts     a person is of this kind if their post has this pattern. Among such people, the rest are of the last kind.
# despite_post  a manager is of this kind only with this field
# names     a row of a mixed table, or a line, is of this kind if its key has one of these patterns
# anchors   labelled fields that each record has once, so that the line above one is a name
# opened_by the field that such a name is, if it is not the key
# listed    the entries of a list under its topic are names
# described_by  the field that the text after a name is
# any_name  a table's first column of text is its name, whatever its heading
# in_prose  the fields of a loose row that may be read from a sentence
# line_pattern  a line that has this pattern, as written, is a row, with a group for each field
# once      rows with the same key and the same value of this field are one
# alone     a name is a record even with no field beside it
# mention   a statement that has this pattern, as written, tells of such a facility
# loose     with no list on the page, two of these labelled fields (or the only one) make one row
# main      a section that only says "none" says so of this kind
# topic     phrases by which a title names the kind, or a sentence denies it
kinds:
  uchredLaw: {key: nameUchred, needs: [nameUchred], about: [учредитель]}
  rucovodstvoFil:
    needs: [nameFil, fio]
    about: [филиал]
    key: fio
    posts: '(директор|заведующ\w+|руководитель|начальник) (\w+ )?филиал'
    topic: [филиалы]
  filInfo: {key: nameFil, needs: [nameFil], any_of: [fioFil, addressFil], about: [филиал], topic: [филиалы]}
  repInfo: {key: nameRep, needs: [nameRep], any_of: [fioRep, addressRep], about: [представительство], topic: [представительства]}
  structOrgUprav:
    key: name
    anchors: [fio]
    listed: true
    needs: [name]
    any_of: [fio, addressStr, email, divisionClauseDocLink]
    alone: true
    topic: [структурные подразделения -филиалы -обособленные, структура управления, органы управления]
  teachingStaff:
    key: fio
    needs: [fio]
    any_of: [teachingDiscipline, teachingLevel, qualification, profDevelopment, specExperience, genExperience]
    or_plain: [post, degree, academStat]
    despite_post: teachingDiscipline
    topic: [педагогический|персональный|преподавательский состав, педагогических работников|коллектив|кадры, =педагоги|преподаватели|учителя|воспитатели|инструкторы|педсостав,
            список педагогов|преподавателей|учителей, мастера производственного обучения, =сотрудники|коллектив]
  rucovodstvo:
    key: fio
    needs: [fio, post]
    posts: '^(и о |врио |исполняющ\w+ обязанности |учредитель (и )?|основатель (и )?)?(генеральн\w+ |исполнительн\w+ )?(ректора?|директора?|заведующ\w+|руководител[ья]|начальник(?= \w*школы))\b(?! (\w+ )?(кафедр|отдел|лаборатор|библиотек|филиал|институт|физ|хоз|учебн\w+ част|практик|музе|метод|шмо|круж|студи|структурн|производств|общежит|столов|склад)| [пм]о\b)'
    topic: [=руководство|администрация|руководитель|директор]
  rucovodstvoZam:
    key: fio
    needs: [fio, post]
    posts: 'проректор|^(и о )?(перв\w+ )?(заместител[ьи]|зам) (\w+ )?(директор|заведующ|зав\b|руководител|ректор|начальник|по\b)|^завуч|^заместитель$|^(зам\w*)?директора? по\b'
    topic: [заместители -обязанности]
  vacant:
    key: eduCourse
    opened_by: eduName
    any_name: true
    anchors: [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant, places]
    needs: []
    any_of: [eduCode, eduName, eduProf, eduCourse]
    topic: [вакантных мест, =вакансий, =мест]
    loose: [places]
    main: true
  graduateJob: {needs: [], any_of: [v1, t1], topic: [трудоустройство выпускников]}
  eduNir: {needs: [eduName], any_of: [perechenNir, resultNir, baseNir], topic: &research [научной|исследовательской деятельности],
           or_titled: *research}
  eduPerevod: {needs: [eduName], any_of: [numberOut, numberTo, numberRes, numberExp], or_titled: [результаты перевода]}
  eduPriem: {needs: [eduName], heading: [результаты приема, средняя сумма, средний балл]}
  eduChislen: {needs: [eduName], heading: [количество обучающихся]}
  eduPOAccred: {needs: [eduName, orgName]}
  eduAdOp: {needs: [eduName], any_of: [opMain, educationPlan], about: [^адаптированные, ^информация адаптированных]}
  eduOp: {key: eduName, needs: [], any_of: [opMain, educationPlan, educationShedule], loose: [opMain], topic: [описание образовательной программы, =программы, учебные планы]}
  eduAccred:
    key: eduName
    anchors: [eduForm, learningTerm, hours]
    any_name: true
    listed: true
    needs: []
    any_of: [learningTerm, hours, dateEnd]
    or_plain: [eduCode, eduName, eduLevel, eduForm]
    topic: [реализуемые|реализует программы|уровни|курсы, =образовательные программы, =программы обучения, =специальности|профессии]
    loose: [eduLevel, eduForm, learningTerm, eduName, eduProf]
  internationalDog:
    key: orgName
    needs: [orgName]
    any_of: [stateName, dogReg]
    line_pattern: '(?:(?P<stateName>(?:Республика )?[А-ЯЁ][а-яё]+) [–—-] )?(?P<orgName>[^,]{8,200}), (?P<dogReg>(?:договор|соглашение|меморандум)\b.*\d.*)'
    topic: [договор иностранными, международное сотрудничество|деятельность, заключенных договоров, иностранными партнерами|организациями, =договоров]
    main: true
  volume: {needs: [], any_of: [finPost, finRas], key: finYear, anchors: [finPost, finRas], loose: [finPost, finRas], in_prose: [finPost, finRas, finYear],
           topic: [поступлении расходовании, отчет исполнении плана]}
  purposeLibr:
    key: objName
    once: objAddress
    needs: [objName]
    names: ['(?:[\w-]+ ){0,2}(?:библиотека|медиатека)\b', 'читальный зал', 'библиотечный центр']
    alone: true
    listed: true
    mention: '(?<!электронная )библиотек(а|ой|е)\b|читальн\w+ зал\w*'
    topic: [библиотека -электронная]
  purposeSport:
    key: objName
    once: objAddress
    needs: [objName]
    names: ['(?:[\w-]+ )?(?:спортивн|тренажерн|физкультурн|гимнастическ|футбольн|волейбольн|баскетбольн|хоккейн|лыжн)\w+ (?:зал|площадк|комплекс|поле|баз|коробк|город)\w*',
            '(?:[\w-]+ )?(?:спортзал|стадион|бассейн|спортплощадка)\b']
    alone: true
    listed: true
    mention: '(спортивн|тренаж[её]рн|физкультурн)\w+ (зал|площадк|комплекс)\w*|спортзал\w*|стадион\w*|бассейн\w*'
    topic: [объекты спорта, спортивные объекты|сооружения|зал]
  meals:
    key: objName
    once: objAddress
    needs: [objName]
    names: ['(?:[\w-]+ )?(?:столовая|буфет|пищеблок|кафе)\b', 'обеденный зал']
    alone: true
    mention: 'столов(ая|ой|ую)\b(?! посуд)|буфет\w*|пищеблок\w*'
    topic: [питание, столовая]
    main: true
  purposePrac: {key: namePrac, needs: [namePrac], alone: true, listed: true, described_by: osnPrac,
                 mention: 'мастерск(ая|ие|их)\b|лаборатори[яий]\b|автодром\w*', topic: [практических занятий, =мастерские|лаборатории]}
  purposeCab: {key: nameCab, needs: [nameCab], alone: true, listed: true, described_by: osnCab,
                mention: '(учебн\w+|оборудованн\w+) (кабинет|класс|аудитори)\w*', topic: [учебные|оборудованные кабинеты|классы|аудитории|помещения, =кабинеты|аудитории]}

# Kinds that look alike. A table of one is not taken for another, even where its own kind is not sought.
families:
  people: [teachingStaff, rucovodstvo, rucovodstvoZam]
  programmes: [graduateJob, eduNir, eduPerevod, eduPriem, eduChislen, eduPOAccred, eduOp, eduAccred]
  facilities: [purposeLibr, purposeSport, meals, purposePrac, purposeCab]
# One table or card may be of all of these kinds at once.
compatible: [eduOp, eduAccred]

# The fields that the rules for people and programmes are about.
roles: {person: fio, post: post, unit: name, code: eduCode, programme: eduName, programme_title: eduProf, programme_text: opMain,
        level: eduLevel, form: eduForm, phone: telephone, email: email, places: places, year: finYear}
# Fields that are no tags, by the kind of row that they help to recognise.
helpers: {vacant: [places], eduAccred: [hours]}
# What a field is taken from where a page does not give it: a school's programme has one name, and a course has hours for a term.
stand_ins: {eduName: [eduProf, eduCourse, eduLevel], learningTerm: [hours]}
# Where a section names just one source of funding, a bare number of places is that source's.
funded_places: [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant]
# One column often holds both fields of a pair. In version 4.4.0 the second tag of the first pair stands for both.
joint_fields: [[qualification, profDevelopment], [fio, post], [eduCode, eduName], [genExperience, specExperience],
               [telephone, email]]
# A line with no colon is not a label if it is a known value of one of these fields.
never_labels: [post, name, teachingLevel, degree]
# A post that shows a manager to teach as well, and a head who is listed among the governing bodies.
teaching_post_pattern: 'учитель|преподаватель|педагог\b|воспитатель(?!н)|тренер|инструктор|мастер|доцент|профессор'
head_as_unit_pattern: '(генеральный )?(директор|руководитель|заведующ\w+|ректор)( школы| организации| учреждения)?'

# Whose address or phone a line gives.
parties:
  # The founder's kind of row.
  founder: uchredLaw
  # The institution's tag for each of the founder's fields.
  contacts: {addressUchred: address, telUchred: telephone, mailUchred: email, websiteUchred: null}
  # The phrases that make a line the founder's, someone else's, or the institution's own.
  founder_words: [учредитель]
  other_words: [филиал|представительство, управление|отдел|департамент|министерство|комитет образования, реквизиты|банк, надзор|контролирующие, горячая линия]
  own_words: [организация]
  # These may stand among a party's contacts without ending them.
  shared: [workTime]

# The titles of a link that may hold any of a section's items.
whole_sections:
  common: [места осуществления образовательной деятельности]
  struct: [структура, органы управления, подразделения]
  document: [локальные акты, учредительные|уставные|нормативные документы]
  education: [образовательные программы, реализуемые программы]
  eduStandarts: [образовательные стандарты]
  managers: [=руководство|администрация, руководящий состав]
  objects: [материально технического, доступная среда]
  budget: [объем образовательной деятельности]
  vacant: [вакантные места]
  catering: [организация питания -положение -приказ, условия питания]
