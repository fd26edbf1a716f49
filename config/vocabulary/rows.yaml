# The kinds of row. Of two that are equally likely, the first is taken.
#
# labels    phrases by which a title names the kind, or a sentence denies it
# topic     phrases that mention it without naming it, as a denial may
# says, things   as in items.yaml. A text with them gives no row, but makes the reader unsure.
# related   words that a text about it often has. They make the reader unsure, and seldom more.
# keys      the field that names a record, and opens its card. Of two, the first that the names fit.
# needs     groups of fields. A record has a field of each group.
# telling   fields that few other lists have
# names     how a record's name begins. For people, the patterns of their posts.
# signs     phrases of a title or a column's heading that tell it from a kind with the same fields
# strict    a record is of this kind only by its `names` or its `signs`
# excludes  how the names begin, or what the posts have, of records that are not of this kind
# despite   a field with which such a person is of this kind after all
# alone     a known name is a record even with no field beside it
# listed    the entries of a list under its title may be names
# anchors   labelled fields that each record has once, so that the line above one is a name
# any_name  a table's first column of text may be its name, whatever the heading
# linked_as the field that a name is too, if it is a link to a file
# sole_is   the kind that its only record is, where the page has none of that kind
# takes_names_of  under its own title, a name of that kind is of this one: «Кабинет химии» among the places of practice
# loose     its fields may be stated once for the whole institution
# mention   a statement that has this pattern, as written, tells of such a facility
# once      a record that has the same in these fields as one of an earlier list is that one again
# may_be_alike  but those of one list are all kept, as its like rooms are
# main      it is what its whole section is about
kinds:
  uchredLaw:
    labels: [учредитель|учредил|учредили]
    says: [учреждена -году -года, полномочия учредителя]
    things: [участник общества]
    related: [собственник, администрация, полномочия]
    keys: [nameUchred]
    needs: [[nameUchred]]
    telling: [addressUchred, telUchred, mailUchred, websiteUchred]
    signs: [учредитель]
    strict: true
  rucovodstvoFil:
    labels: [филиалы]
    keys: [fio]
    needs: [[fio]]
    telling: [nameFil]
    alone: true
    sole_is: rucovodstvo
    names: ['(директор\w*|заведующ\w+|зав|руководител\w+|начальник\w*) (\w+ ){0,2}филиал']
    signs: [наименование филиала, =филиал, руководители|директора филиалов]
    strict: true
    once: [fio]
  filInfo:
    labels: [филиалы]
    keys: [nameFil]
    needs: [[nameFil]]
    telling: [fioFil, addressFil]
    names: ['(?:(?:\w+ )?\w+ )?филиал\b']
    signs: [филиал]
    strict: true
    listed: true
  repInfo:
    labels: [представительства]
    keys: [nameRep]
    needs: [[nameRep]]
    telling: [fioRep, addressRep]
    names: ['представительство\b']
    signs: [представительство]
    strict: true
    listed: true
  structOrgUprav:
    labels: [структурные подразделения -филиалы -обособленные, структура управления, органы управления|самоуправления, коллегиальные органы,
             =подразделения|отделения]
    related: [совет, собрание, отдел, отделение, директор]
    keys: [name]
    needs: [[name]]
    telling: [fio, addressStr, email, divisionClauseDocLink]
    names: ['(?:\w+(?:[ыио]й|[ая]я|[оеы]е|[нк]о) ){0,4}(?:кафедра|факультет|институт|отдел|отделение|управление|центр|лаборатория|совет|служба|библиотека|бухгалтерия|департамент|комиссия|сектор|музей|собрание|совещание|конференция|комитет|объединение|педсовет|комплекс|ректорат|деканат|канцелярия|орган|правление|профком|профсоюз|парламент|консилиум|клуб|приемная|общежитие|пцк|хозяйство)\b',
            '(?:\w+ )?(?:учебная|хозяйственная|воспитательная) часть', 'структурное подразделение \w']
    alone: true
    listed: true
    excludes: [положение, приказ, инструкция, политика, 'структура\b']
    anchors: [fio]
    main: true
  rucovodstvo:
    labels: [=руководство|администрация|руководитель|директор|заведующий|ректор -филиал]
    says: [руководит|возглавляет]
    things: [индивидуальный предприниматель, фио руководителя, директор|ректор -заместитель -зам]
    keys: [fio]
    needs: [[fio], [post]]
    alone: true
    names: ['^(и о |врио |наша? |исполняющ\w+ обязанности |учредитель (и )?|основатель\w* (и )?|индивидуальный предприниматель )?(генеральн\w+ |исполнительн\w+ )?(ректор(а|ом)?|директор(а|ом)?|заведующ\w+|руководител(ь|я|ем)|начальник(?= (\w*школы|(учебного )?центра))|президент|управляющ[аи][яй]$)\b(?! (\w+ ){2}филиал| (\w+ )?(кафедр|отдел|лаборатор|мастерск|библиотек|филиал|институт|физ|хоз|учебн\w+ част|практик|музе|метод|шмо|круж|студи|структурн|производств|общежит|столов|склад|направлен|служб|проект|программ|очн|заочн|канцеляр)| учебно | [пм]о\b)',
            '^индивидуальный предприниматель$']
    strict: true
    once: [fio]
    main: true
  rucovodstvoZam:
    labels: [заместители -обязанности, проректоры]
    keys: [fio]
    needs: [[fio], [post]]
    alone: true
    names: ['проректор', '^(и о )?(перв\w+ )?(заместител[ьи]|зам) (\w+ )?(директор|заведующ|зав\b|руководител|ректор|начальник|по\b)', '^завуч', '^заместител[ьи]$',
            '^(зам\w*)?директора? по\b', '^зам(директора|зав\w*)', '^зд ?[ау]?[вх][рч]$']
    strict: true
    once: [fio]
  teachingStaff:
    labels: [педагогический|персональный|преподавательский|тренерский|кадровый состав, ^педагогах, педагогических работников|коллектив|кадры, мастера производственного обучения,
             =педагоги|преподаватели|учителя|воспитатели|инструкторы|педсостав|тренеры|сотрудники|коллектив|команда|кадры, список педагогов|преподавателей|учителей,
             =учителя|преподаватели|педагоги воспитатели|мастера|специалисты|концертмейстеры]
    things: [преподаватель|учитель|воспитатель|тренер|инструктор -всего]
    related: [стаж, категория, высшее]
    keys: [fio]
    needs: [[fio]]
    telling: [teachingDiscipline, teachingLevel, qualification, profDevelopment, specExperience, genExperience, degree, academStat]
    names: ['учитель|преподаватель|педагог\b|воспитатель(?!н)|тренер|инструктор|мастер\b(?! спорта)|доцент|профессор|ассистент|методист|концертмейстер|логопед|психолог\b|дефектолог|тьютор|вожат|хореограф|муз\w* руководитель|автоинструктор|лектор|зав\w* кафедр']
    excludes: ['^(и о |врио |генеральн\w+ |перв\w+ |\w+тель и )?(ректор|директор|заведующ|руководитель$|руководитель (?!физ|круж|студи|музык)|зам)', проректор, завуч, бухгалтер, завхоз, секретар,
               делопроизводител, 'администратор\b', менеджер, медсестра, медицинская сестра, 'повар\b', инженер, юрис, 'экономист\b', водитель, комендант, кадр]
    despite: teachingDiscipline
    alone: true
    listed: true
    main: true
  vacant:
    labels: [вакантных мест, =вакансий, =мест]
    related: [набор, прием, группа, класс, зачисление]
    keys: [eduCourse, eduName]
    needs: [&places [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant, places]]
    telling: *places
    names: ['\d{1,2}(?: \w{1,2})? (?:класс|курс)', '\d\d? \d\d? классы', '(?:\w+ )?(?:младшая|средняя|старшая|подготовительная|ясельная) (?:группа)?', 'группа (?:раннего|\d)',
            &programme_names '(?:\w+(?:[ая]я|[нк]о) ){0,5}программа\b(?! (?:развития|воспитания))|(?:начальное|основное|среднее(?: полное)?) общее образование|(?:начального|основного|среднего) общего образования|а?о?оп (?:[нос]оо|до|начальн|основн|средн)|(?:ппссз|ппкрс|опоп)\b|дошкольное образование|категория [a-eавсем]\b']
    anchors: *places
    any_name: true
    loose: true
    main: true
  graduateJob:
    labels: [трудоустройство выпускников, =трудоустройство, где работают выпускники]
    related: [выпускники, работают, поступили]
    needs: [[v1, t1]]
    telling: [v1, t1]
  eduNir:
    labels: &research [научной|исследовательской деятельности]
    needs: [[eduName]]
    telling: [perechenNir, resultNir, baseNir]
    signs: [научной|исследовательской деятельности|направлений|база]
    strict: true
  eduPerevod:
    labels: [результаты перевода]
    needs: [[eduName], &moves [numberOut, numberTo, numberRes, numberExp]]
    telling: *moves
    signs: [результаты перевода, переведенных|восстановленных|отчисленных|переведено|восстановлено|отчислено]
    strict: true
  eduPriem:
    labels: [результаты приема]
    needs: [[eduName]]
    telling: [score]
    signs: [результаты приема, средняя сумма, средний балл]
    strict: true
  eduChislen:
    labels: [количество обучающихся]
    needs: [[eduName]]
    telling: [numberF]
    signs: [количество обучающихся -переведенных -восстановленных -отчисленных]
    strict: true
  eduPOAccred:
    needs: [[eduName], [orgName]]
    telling: [orgName]
  eduAdOp:
    needs: [[eduName], [opMain, educationPlan]]
    telling: [opMain, educationPlan]
    signs: [^адаптированные, ^информация адаптированных]
    strict: true
  eduOp:
    labels: [описание образовательной программы, документы образовательных программ, =программы, учебные планы]
    keys: [eduName]
    needs: [&documents [opMain, educationPlan, educationShedule]]
    telling: *documents
    names: [*programme_names]
    linked_as: opMain
    any_name: true
  eduAccred:
    labels: [реализуемые|реализует программы|уровни|курсы, =образовательные программы, =программы обучения, =специальности|профессии|курсы, направления подготовки|обучения]
    related: [срок, очная, форма, часов]
    keys: [eduName]
    needs: [[eduName, eduCode, eduProf, eduLevel, eduCourse]]
    telling: [learningTerm, hours, dateEnd]
    names: [*programme_names]
    listed: true
    anchors: [eduForm, learningTerm, hours]
    any_name: true
    loose: true
    main: true
  internationalDog:
    labels: [договор иностранными, международное сотрудничество|деятельность, заключенных договоров, иностранными партнерами|организациями, =договоров]
    topic: [договор|соглашение]
    related: [меморандум, университет, республика, партнер]
    keys: [orgName]
    needs: [[orgName]]
    telling: [stateName, dogReg]
    anchors: [dogReg, stateName]
    main: true
  volume:
    labels: [поступлении расходовании, отчет исполнении плана, доходы расходы, отчет финансовых результатах]
    related: [поступило, израсходовано, доходы, расходы, получил, потрачено, выделено]
    keys: [finYear]
    needs: [[finPost, finRas]]
    telling: [finPost, finRas]
    anchors: [finPost, finRas]
    loose: true
  purposeLibr:
    labels: [оборудованных библиотек, библиотека -электронная -цифровая -научные -иностранных]
    related: [фонд, книг, экземпляров, учебников, читальный]
    keys: [objName]
    needs: [[objName]]
    names: ['(?:[\w-]+ ){0,2}(?:библиотека|медиатека)\b(?<!электронная библиотека)', 'читальный зал', '(?:[\w-]+ ){0,2}библиотечн(?:ый|о информационный) центр']
    signs: [библиотека]
    excludes: ['(\w+ ){0,2}электронн', эбс, '.* (online|онлайн)', 'мед(?!иа)', цифров]
    strict: true
    alone: true
    listed: true
    mention: '(?<!электронная )(?<!электронной )библиотек(а|ой|е)\b( с читальн\w+ зал\w+)?|читальн\w+ зал\w*|(информационно-)?библиотечн\w+ центр\w*'
    once: &place [objName, objAddress]
  purposeSport:
    labels: [объекты спорта, оборудованных объектов спорта, спортивные объекты|сооружения|зал|база]
    topic: [спортзал|стадион, спорт]
    related: [спортзал, стадион, физкультурный, площадка, тренажерный]
    keys: [objName]
    needs: [[objName]]
    names: ['(?:[\w-]+ ){0,2}(?:спортивн|тренажерн|физкультурн|гимнастическ|футбольн|волейбольн|баскетбольн|хоккейн|лыжн|борцовск|игров(?=ой зал))\w+ (?:зал|площадк|комплекс|поле|баз|коробк|город)\w*',
            '(?:[\w-]+ ){0,2}(?:спортзал|стадион|бассейн|спортплощадка)\b', 'зал (?:борьбы|бокса|единоборств|лфк|офп|аэробики|\w+ боя)']
    signs: [спорта|спортивные -кабинетов -подсобных]  # The forms of a licence name all kinds of rooms in one heading.
    strict: true
    alone: true
    listed: true
    mention: '((музыкально-)?(спортивн|физкультурн)|тренаж[её]рн|гимнастическ|футбольн|волейбольн|баскетбольн|хоккейн)\w+ (зал|площадк|комплекс|пол[еяи]|коробк)\w*|спортплощадк\w+|спортзал\w*|стадион\w*|бассейн\w*'
    once: *place
  meals:
    labels: [питание, столовая]
    related: [обед, завтрак, меню, буфет, пищеблок]
    keys: [objName]
    needs: [[objName]]
    names: ['(?:[\w-]+ )?(?:столовая|буфет|пищеблок|кафе|ресторан|трапезная)\b', 'обеденный зал']
    signs: [питание]
    excludes: [мед, здравпункт, процедурн, изолятор]
    strict: true
    alone: true
    mention: 'столов(ая|ой|ую)\b(?! посуд)|буфет\w*|пищеблок\w*|трапезн\w+|(?<=школьном )ресторане|(?<!с )обеденн\w+ зал\w*'
    once: *place
    main: true
  purposePrac:
    labels: [практических занятий, объекты проведения практических занятий, оборудованных объектов практических занятий, =мастерские|лаборатории, мастерские лаборатории]
    topic: [залы|базы|помещения практики]
    related: [мастерская, лаборатория, полигон, автодром, цех, практика]
    keys: [namePrac]
    needs: [[namePrac]]
    names: ['(?:[\w-]+ ){0,2}(?:мастерская|\w*лаборатория|автодром|полигон|тир|цех|теплица|трактородром|симуляционный центр)\b', '(?:закрытая|учебная) площадка']
    signs: [практических -спорта, мастерские|лаборатории]
    strict: true
    alone: true
    listed: true
    mention: 'мастерск(ая|ие|их)\b|лаборатори[яий]\b|автодром\w*|закрыт\w+ площадк\w+'
    takes_names_of: purposeCab
    once: [namePrac, addressPrac, osnPrac]
    may_be_alike: true
  purposeCab:
    labels: [учебные|оборудованные кабинеты|классы|аудитории|помещения, =кабинеты|аудитории|классы|помещения, перечень кабинетов]
    related: [кабинет, аудитория, групповые]
    keys: [nameCab]
    needs: [[nameCab]]
    names: ['(?:[\w-]+ ){0,2}(?:кабинеты?|класс|(?<!\d )классы|аудитори[яи]|изостудия|лекционная|лекторий)\b(?<!медицинский кабинет)', 'группов(?:ая|ые|ое)\b|игровая\b(?! площадк)']
    signs: [кабинет|аудитория|класс]
    excludes: [медицинск, процедурн, методическ, 'электронн\w+ (журнал|дневник|ресурс|библиотек)', 'кабинет (заведующ|директор|администрац|завхоз)']
    strict: true
    alone: true
    listed: true
    mention: 'кабинеты \([^()]{5,80}\)|(учебн\w+|оборудованн\w+) (кабинет|класс|аудитори)\w*|группов\w+ (помещени|комнат|яче[ей])\w*'
    says: [располагает|имеется|есть|оборудованы аудитория|кабинет -медицинский -методический]
    once: [nameCab, addressCab, osnCab]
    may_be_alike: true

# Kinds that look alike. A table of one is not taken for another, even where its own kind is not sought.
families:
  - [graduateJob, eduNir, eduPerevod, eduPriem, eduChislen, eduPOAccred, eduOp, eduAccred]
  - [purposeLibr, purposeSport, meals, purposePrac, purposeCab]
# A record may be of both kinds of a pair at once, if it has the telling fields of each.
compatible: [[eduOp, eduAccred], [eduChislen, eduAccred], [eduChislen, eduOp], [eduChislen, eduPerevod]]
# The titles of lists that no tag is for.
other_lists: [победители|призеры|выпускники|медалисты -трудоустройство, награждены|награды, состав комиссии|совета]

# The fields that the code for people, programmes and the founder is about.
roles: {person: fio, post: post, unit: name, code: eduCode, programme: eduName, programme_title: eduProf, level: eduLevel, form: eduForm,
        term: learningTerm, course: eduCourse, phone: telephone, email: email, places: places, founder: nameUchred}
# Fields that are no tags, by the kind of row that they help to recognise.
helpers: {vacant: [places], eduAccred: [hours, eduCourse], eduOp: [eduCourse]}
# What a field is taken from where a page does not give it: a school's programme has one name, and a course has hours for a term.
stand_ins: {eduName: [eduProf, eduCourse, eduLevel], learningTerm: [hours]}
# The fields of older versions that a later one takes into another.
absorbed: {teachingLevel: [employeeQualification, teachingQual]}
# Where a section names just one source of funding, a bare number of places is that source's.
funded_places: [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant]
# One column often holds both fields of a pair. In version 4.4.0 the second tag of the first pair stands for both.
joint_fields: [[qualification, profDevelopment], [fio, post], [eduCode, eduName], [genExperience, specExperience],
               [telephone, email], [degree, academStat]]
# A line with no colon is not a label if it is a known value of one of these fields.
never_labels: [post, name, teachingLevel, degree]

# The phrases that make a line the founder's, someone else's, or the institution's own.
parties:
  founder: [учредитель|учредил|учредили]
  branch: [филиал]
  other: [представительство, головной организации, управление|отдел|департамент|министерство|комитет образования, банк|банковские, платежные реквизиты, надзор|контролирующие, горячая линия]
  own: [организация|центр|мы|наш|работаем|находимся, детский сад]
# The shapes of a party's contacts. The last is told only by a label.
contact_shapes: [address, phone, email, timed]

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
