# What is known of each field before any site is seen, for reading pages that have no markup.
# All patterns are regular expressions over folded text: lower case, «ё» as «е», punctuation as single spaces.
#
# heading   how the regulator's templates and sites head the field. The one found earliest in a heading wins.
# values    known values or their stems, sought at the start of a word
# shape     a value kind, or `person` for a full name. A column whose values lack it is refused.
# strict    a column that lacks these values is refused
# telling   the values alone are enough to recognise the field
# follows   without headings, the text column after this field is taken for it
# like      the same as another field
fields:
  fio:
    heading: ['ф ?и ?о\b', 'фамилия', '^руководител[ьи]', '^руководящ', '^(преподаватель|педагог|учитель|сотрудник|работник)$',
              '^(сведения|информация) о руководител', '^имя$']
    shape: person
    telling: true
  post:
    heading: ['должност']
    values: [ректор, проректор, президент, директор, заместител, 'зам\b', заведующ, 'зав\b', начальник, руководител,
             председател, декан, профессор, доцент, ассистент, методист,
             'преподавател(?!и|ьс)', 'учител(?!я|ьс)', 'воспитател(?!и)', 'мастер(?!а|ск)', 'педагог(?!и)',
             тьютор, тренер, инструктор, концертмейстер, советник, бухгалтер, инженер, библиотекар, психолог,
             логопед, дефектолог, секретар, лаборант, 'научн\w+ сотрудник', комендант]
    telling: true
  telephone:
    heading: ['(контактн\w+ )?(номер\w* )?телефон', '^тел\b']
    shape: phone
    telling: true
  email:
    heading: ['(адрес\w* )?(электронн\w+|эл) почт', '(электронн\w+|эл) адрес', '\be ?mail', '^почта$']
    shape: email
    telling: true

  teachingDiscipline:
    heading: ['(перечень )?преподаваем', '^(учебн\w+ )?(дисциплин|предмет)', 'читаем\w+ (курс|дисциплин)']
  teachingLevel:
    heading: ['уров\w+ (уровни )?(профессионального )?образован', '^образование\b', '^сведения об образовании']
    values: [высшее, 'средн\w+ (проф|спец)', бакалавр, магистр, специалитет, 'спо\b', 'впо\b']
    telling: true
  teachingQual:
    heading: ['^квалификация( по диплому)?$', '^квалификация при наличии']
  employeeQualification:
    heading: ['(наименование )?направлени\w+ подготовки', '^специальность']
  degree:
    heading: ['(учен\w+ |уч )?степен']
    values: ['(кандидат|доктор|канд|д р)\w* .*\bн(аук)?\b', '(кандидат|доктор) \w+(ия|ры|ии)$', '[кд] (\w{1,6} ){1,2}н\b',
             '[кд]\w{1,3}н$', 'ph ?d']
    telling: true
  academStat:
    heading: ['учен\w+ звани', '^(уч )?звание']
    values: ['(доцент|профессор|старший научный сотрудник)$']
    follows: degree
  qualification:
    heading: ['повышени\w+ квалификаци']
  profDevelopment:
    heading: ['(профессиональн\w+ )?переподготов']
  genExperience:
    heading: ['общ\w+ (трудов\w+ )?стаж', 'стаж (работы )?общ']
    shape: number
  specExperience:
    heading: ['(педагогическ\w+ |пед )?стаж', 'продолжительност\w+ опыта', 'опыт\w* (лет )?работы']
    shape: number
  teachingOp:
    heading: ['наименовани\w+ (обще|основн\w+ )?образовательн\w+ программ', '^образовательн\w+ программ', 'в реализации которых']

  name:
    heading: ['(наименование|название) (органа|структурн|подраздел|отдел)', '^(структурное )?подразделени[ея]$',
              '^орган управления$', '^(наименование|название)$']
    values: [кафедра, факультет, институт, 'отдел\b', отделение, управление, центр, лаборатория, 'совет\b', служба,
             библиотека, бухгалтерия, департамент, комиссия, 'сектор\b', музей, собрание, конференция]
    telling: true
  addressStr:
    heading: ['(почтовый |юридический |фактический )?адрес', 'мест\w* ?нахождени', 'местоположени']
    values: ['ул\b', улица, 'пр( т|осп)', 'пер(еулок)?\b', шоссе, 'наб(ережная)?\b', бульвар, площадь, '\d{6} \w']
    telling: true
  site:
    heading: ['(адрес\w* )?(официальн\w+ )?(веб )?сайт', '^(веб )?страница']
  divisionClauseDocLink:
    heading: ['положени[еяйи]\b']
  nameFil:
    heading: ['(наименование|название) филиал', '^филиал$']
  nameRep:
    heading: ['(наименование|название) представительств', '^представительство$']
  fioFil: {like: fio}
  postFil: {like: post}
  addressFil: {like: addressStr}
  emailFil: {like: email}
  websiteFil: {like: site}
  fioRep: {like: fio}
  postRep: {like: post}
  addressRep: {like: addressStr}
  emailRep: {like: email}
  websiteRep: {like: site}

  eduCode:
    heading: ['^(код|шифр)\b']
    shape: code
    telling: true
  eduName:
    heading: ['(наименование|название) (професси|специальност|направлени)', '^(специальность|профессия)',
              '^направление( подготовки.*)?$', '^(наименование|название)( программы)?$']
    follows: eduCode
  eduProf:
    heading: ['(наименование )?образовательн\w+ программ[аы]\b', 'профил', 'направленность']
  eduLevel:
    heading: ['уров(ень|ни)\b']
    values: [бакалавр, магистрат, специалитет, аспирант, ординатур, докторантур, 'высшее образование', 'спо\b',
             'среднее (профессиональное|общее)', '(начальное|основное) общее', 'дошкольное образование',
             'подготовка кадров', 'дополнительное (профессиональное )?образование', 'профессиональное обучение']
    telling: true
  eduForm:
    heading: ['(реализуем\w+ )?форм[аы] обучения', '^форма$']
    values: ['(за)?очн(ая|о)\b', вечерняя, дистанционная]
    strict: true
    telling: true
  eduCourse:
    heading: ['^курс\b', '^класс$', '^год обучения$']
    shape: number
  learningTerm:
    heading: ['(нормативн\w+ )?срок\w* (обучения|получения|освоения)', 'продолжительность обучения']
    values: ['\d+ (года?|лет|г \d+ м(ес\w*)?)( \d+ мес\w*)?$']
    telling: true
  dateEnd:
    heading: ['срок\w* действия', 'дата окончания']
  language:
    heading: ['язык']
  eduPred:
    heading: ['^(учебные )?(предметы|дисциплины)']
  eduPrac:
    heading: ['^практик']
  opMain:
    heading: ['описани\w+ (основной )?образовательн', '\bоп?оп\b']
  educationPlan:
    heading: ['учебн\w+ план']
  educationAnnotation:
    heading: ['аннотаци']
  educationRpd:
    heading: ['рабочие программы', '\bрпд\b']
  educationShedule:
    heading: ['календарн\w+ (учебн\w+ )?график']
  eduPr:
    heading: ['(рабочие )?программ\w+ практик', 'практик']
  methodology:
    heading: ['методическ']
  eduEl:
    heading: ['^использование', 'электронного обучения']
  perechenNir:
    heading: ['перечень научных направлений']
  napravNir:
    heading: ['(название|наименование) научного направления', 'научн\w+ школ']
  resultNir:
    heading: ['результат\w+ научн']
  baseNir:
    heading: ['научно исследовательск\w+ баз']
  v1:
    heading: ['(количество|численность|число) выпускников']
    shape: number
  t1:
    heading: ['(количество|численность|число) трудоустро', 'трудоустро']
    shape: number
  score:
    heading: ['средн\w+ (сумма|балл)']
    shape: number
  numberBFVacant:
    heading: ['федеральн\w+ бюджет']
    shape: number
  numberBRVacant:
    heading: ['бюджет\w* субъект', '(региональн|областн|краев|республиканск)\w+ бюджет']
    shape: number
  numberBMVacant:
    heading: ['(местн|муниципальн)\w+ бюджет']
    shape: number
  numberPVacant:
    heading: ['по договор', 'средств физических', 'платн', 'внебюджет']
    shape: number
  numberBF: {like: numberBFVacant}
  numberBR: {like: numberBRVacant}
  numberBM: {like: numberBMVacant}
  numberP: {like: numberPVacant}
  numberF:
    heading: ['иностранн']
    shape: number
  numberOut:
    heading: ['переведенных в']
    shape: number
  numberTo:
    heading: ['переведенных из']
    shape: number
  numberRes:
    heading: ['восстановлен']
    shape: number
  numberExp:
    heading: ['отчислен']
    shape: number

  stateName:
    heading: ['государство\b', 'стран[аы]\b']
  orgName:
    heading: ['(наименование|название) (\w+ )?организаци', '^организация', 'партнер']
  dogReg:
    heading: ['реквизиты', '(номер|дата) (и \w+ )?(договора|соглашения)']

  fullName:
    heading: ['^полное (официальное )?(наименование|название)']
  shortName:
    heading: ['^(сокращенное|краткое) (при наличии |официальное )?(наименование|название)']
  regDate:
    heading: ['^(дата|год) (создания|основания)']
    shape: date
  address:
    heading: ['^(юридический |фактический |почтовый )?адрес( мест\w* ?нахождения)?( образовательн\w+ \w+)?$', '^мест\w* ?нахождени\w+( образовательн\w+ \w+)?$']
  workTime:
    heading: ['^(режим|график|время|часы)( и)?( график)? работы']

# Headings of columns that no tag is for, so that they are not taken for the nearest field.
other_headings: ['категори', 'место работы', 'наград', '^дата\b', '^режим', '^год\b', '^объем', 'учредител', '^фото',
                 '^ссылка на (страницу|перечень)', '^(количество|численность) (\w+ )?(нпр|студентов|изданных|патентов|свидетельств)']

# One column often holds both of these. In version 4.4.0 the second tag stands for both.
joint_fields: [qualification, profDevelopment]

# The kinds of row that can be recognised, tried in this order.
#
# needs     fields that must be found
# any_of    at least one of these must be found
# heading   a pattern that some heading must have
# or_plain  is also the kind of a table that has only `needs` and these fields, and no numbers that go unexplained
# posts     a person is of this kind if their post has this pattern. Among such people, the rest are of the last kind.
# despite_post  a manager is of this kind only with this field
# about     a pattern for the last title above the table
rows:
  rucovodstvoFil: {needs: [nameFil, fio]}
  filInfo: {needs: [nameFil], any_of: [fioFil, addressFil]}
  repInfo: {needs: [nameRep], any_of: [fioRep, addressRep]}
  structOrgUprav: {needs: [name], any_of: [fio, addressStr, email, divisionClauseDocLink]}
  teachingStaff:
    needs: [fio]
    any_of: [teachingDiscipline, teachingLevel, qualification, profDevelopment, specExperience, genExperience]
    or_plain: [post, degree, academStat]
    despite_post: teachingDiscipline
  rucovodstvo:
    needs: [fio, post]
    posts: '^(и о |врио |исполняющ\w+ обязанности )?(генеральн\w+ )?(ректора?|директора?|заведующ\w+|руководител[ья])\b(?! (кафедр|отдел|лаборатор|библиотек|центр|филиал|институт|физ|хоз|учебн|практик|музе|по\b))'
  rucovodstvoZam:
    needs: [fio, post]
    posts: 'проректор|^(и о )?(перв\w+ )?(заместитель|зам) (\w+ )?(директор|заведующ|руководител|ректор)|^завуч'
  vacant: {needs: [], any_of: [eduCode, eduName, eduProf]}
  graduateJob: {needs: [eduName], any_of: [v1, t1]}
  eduNir: {needs: [eduName], any_of: [perechenNir, resultNir, baseNir]}
  eduPerevod: {needs: [eduName], any_of: [numberOut, numberTo, numberRes, numberExp]}
  eduPriem: {needs: [eduName], heading: 'результаты приема|средн\w+ (сумма|балл)'}
  eduChislen: {needs: [eduName], heading: 'численность обучающихся'}
  eduPOAccred: {needs: [eduName, orgName]}
  eduAdOp: {needs: [eduName], any_of: [opMain, educationPlan], about: '^(?!.*в том числе).*адаптирован'}
  eduOp: {needs: [], any_of: [opMain, educationPlan, educationShedule]}
  eduAccred: {needs: [], any_of: [learningTerm, dateEnd], or_plain: [eduCode, eduName, eduLevel, eduForm]}
  internationalDog: {needs: [orgName], any_of: [stateName, dogReg]}

# Kinds that look alike. A table of one is not taken for another, even where its own kind is not sought.
families:
  - [teachingStaff, rucovodstvo, rucovodstvoZam]
  - [graduateJob, eduNir, eduPerevod, eduPriem, eduChislen, eduPOAccred, eduOp, eduAccred]

# The fields that open a record on a page of cards, and the stand-alone tags that are read from «label: value» lines.
card_openers: [fio, name, eduCode]
labelled_tags: [fullName, shortName, regDate, address, workTime, telephone, email]
# Just below a mention of another party, these may be that party's, and are not taken.
contact_tags: [address, telephone, email]
other_party_pattern: 'учредител|филиал|представительств'
# A label that turns back to the institution itself.
own_party_pattern: 'образовательн\w+ (организаци|учреждени)'

# A full name in either order, with or without initials, in any case. Matched against the text as written.
person_pattern:
  - '[А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ][а-яёА-ЯЁ-]*(?i:вич|вна|чна|ич)\b'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ][а-яёА-ЯЁ-]*(?i:вич|вна|чна|ич) [А-ЯЁ][а-яёА-ЯЁ-]+'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ][а-яёА-ЯЁ-]+[ -](?i:оглы|кызы|уулу)'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ]\. ?[А-ЯЁ]\.?(?!\w)'
  - '[А-ЯЁ]\. ?[А-ЯЁ]\. ?[А-ЯЁ][а-яёА-ЯЁ-]+'
  - '[А-ЯЁ][а-яё-]+(ов|ев|ин|ова|ева|ина|ский|ская|ко) [А-ЯЁ][а-яё-]+$'

# A line with no colon is not a label if it is a known value of one of these fields.
never_labels: [post, name, teachingLevel, degree]
