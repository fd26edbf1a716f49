# The fields of rows.
#
# labels    phrases by which templates and sites head the field
# values    known values or their stems, sought at the start of a word
# shape     a kind of value, or `person` for a full name. A slot whose values lack it is ruled out.
# strict    a slot that lacks the known values is ruled out
# bare      the values alone are enough to recognise the field
# beside    with no label, the text next to that field may be this one
# links     the field is a document, found by a link's title where there is no table. `true` means by its labels.
# inline_pattern  how the value is written amid other words, as it stands
# in_prose  that pattern counts in any sentence of the page, where there is no list
# shared    a value that a heading or the page states once belongs to all the records
# runs_on   its value goes on over the unlabelled lines after it
# like      the same as another field, but for the keys given beside it
fio:
  labels: [фио, фамилия, =кто возглавляет|руководит, ^руководитель -должность -телефон -почта -email -адрес, ^руководящий, =преподаватель|педагог|учитель|сотрудник|работник|имя,
           =педагогический работник]
  shape: person
  bare: true
post:
  labels: [должность]
  values: [ректор, проректор, президент, директор, заместител, 'зам\b', заведующ, 'зав\b', завуч, начальник, руководител,
           председател, декан, профессор, доцент, ассистент, методист,
           'преподавател(?!и|ьс)', 'учител(?!я|ьс)', 'воспитател(?!и|ьн)', 'мастер(?!а|ск| спорта)', 'педагог(?!и)',
           тьютор, тренер, 'инструктор(?!ы)', концертмейстер, советник, бухгалтер, инженер, библиотекар, 'психолог(?!и)',
           логопед, дефектолог, секретар, лаборант, 'научн\w+ сотрудник', комендант, вожат, хореограф, повар, завхоз,
           администратор, 'медсестра|медицинская сестра', делопроизводител, 'специалист\b', менеджер, автоинструктор,
           лектор, хормейстер, балетмейстер, юрис, экономист, 'замдиректора|замзав|зд ?[ау]?[вх][рч]\b', индивидуальный предприниматель, 'основатель\b', управляющ,
           помощник]
  bare: true
telephone:
  labels: [телефон, =контакты]
  shape: phone
  bare: true
email:
  labels: [электронная почта, электронный адрес, email, =почта|mail]
  shape: email
  bare: true
teachingDiscipline:
  labels: [преподаваемые, ^дисциплины|предмет, ^учебные дисциплины|предмет, читаемые курсы|дисциплины, =преподает|ведет, предмет ведет|преподает]
teachingLevel:
  labels: [уровень образования, ^образование -дополнительное, ^профессиональное образование, учебное заведение, =окончил|окончила,
           учреждение|что|когда|вуз окончил|окончила]
  values: [высшее, 'средн\w+ (проф|спец)', бакалавр, магистр, специалитет, 'спо\b', 'впо\b']
  inline_pattern: '\b(?:о|за)кончила? (?P<value>[^.;]{10,200})'
  bare: true
teachingQual:
  labels: [=квалификация, =квалификация диплому, =наименование квалификации]
employeeQualification:
  labels: [направление подготовки, наименование направления, ^специальность]
degree:
  labels: [степень, ученая степень]
  values: ['(кандидат|доктор|канд|д р)\w* .*\bн(аук)?\b', '(кандидат|доктор) \w+(ия|ры|ии)$', '[кд] (\w{1,6} ){1,2}н\b',
           '[кд]\w{1,3}н$', 'ph ?d']
  inline_pattern: '(?:кандидат|канд\.|доктор) [а-яё.-]+ наук|\b[кд]\. ?[а-я-]{1,6}\. ?н\.'
  bare: true
academStat:
  labels: [ученое звание, ^звание, степень звание]
  values: [доцент, профессор, 'доц\b', 'проф\b', старший научный сотрудник, академик, член корр]
  strict: true
  beside: degree
qualification:
  labels: [повышение квалификации, =курсы|кпк, курсовая подготовка]
  inline_pattern: '(?:курсы|повышени\w квалификации)[^«.]{0,60}(?P<value>«[^»]+»)'
  runs_on: true
profDevelopment:
  labels: [переподготовка, профессиональная переподготовка]
  runs_on: true
genExperience:
  labels: [общий стаж]
  shape: number
specExperience:
  labels: [стаж -вождения -водительский -общий, педагогический стаж, стаж специальности, продолжительность опыта, опыт работы|преподавания, =опыт, педстаж]
  inline_pattern: '(?<!общий )(?:стаж|опыт|работает|преподает|тренирует|в профессии)(?:(?! вожд)[^\d.]){0,40}(?P<value>\b\d\d? (?:года?|лет|[гл]\.))'
  shape: number
teachingOp:
  labels: [наименование программы, ^образовательные программы, реализации участвует]

name:
  labels: [наименование органа|структурного|подразделения|отдела -руководителя, =подразделение|отделение|кафедра|отдел, =структурное подразделение,
           =орган управления, коллегиальный|совещательный|высший орган, =наименование]
  values: [кафедра, факультет, институт, 'отдел\b', отделение, 'управление\b', 'центр\b', лаборатория, 'совет\b', служба,
                  библиотека, бухгалтерия, департамент, комиссия, 'сектор\b', музей, собрание, конференция, 'комитет\b',
                  'объединение\b', 'педсовет\b', 'комплекс\b', 'учебная часть', 'ректорат\b', 'деканат\b', 'канцелярия', 'орган\b', 'правление\b']
  bare: true
addressStr:
  labels: [адрес -электронный -сайт -email -почты, почтовый адрес, место нахождения, местоположение, место расположения, =где находится]
  shape: address
  bare: true
site:
  labels: [сайт, адрес сайта, ^страница]
  values: ['https? \w', 'www \w']
  bare: true
divisionClauseDocLink:
  labels: [положение]
  links: true
nameFil:
  labels: [наименование филиала, =филиал|наименование]
  beside: fio
nameRep:
  labels: [наименование представительства, =представительство|наименование]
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

nameUchred:
  labels: [^учредитель, =наименование, =организация, наименование учредителя, функции полномочия учредителя, фио учредителя]
addressUchred: {like: addressStr}
telUchred: {like: telephone}
mailUchred: {like: email}
websiteUchred: {like: site, shape: url}

eduCode:
  labels: [^код|шифр]
  shape: code
  bare: true
eduName:
  labels: [наименование профессии|специальности, наименование направления -научного, ^специальность|профессия, =направление, ^направление подготовки, =наименование,
           =наименование программы|курса, =программа -рабочие, вид спорта, =программа обучения|подготовки, =категория]
  beside: eduCode
eduProf:
  labels: [образовательная программа -описание -уровень -срок -форма -ооп -опоп, наименование образовательной программы, профиль]
eduLevel:
  labels: [уровень -предшествующего -базового]
  values: [бакалавр, магистрат, специалитет, аспирант, ординатур, докторантур, 'высшее образование', 'спо\b',
           'среднее профессиональное', '(начальное|основное|среднее) общее(?!( образование)? (9|11) кл)', 'дошкольное образование',
           'подготовка кадров', 'дополнительное (профессиональное )?образование', 'профессиональное обучение', 'повышение квалификации$',
           'профессиональная (пере)?подготовка$']
  shared: true
  bare: true
eduForm:
  labels: [форма обучения, форма получения, =форма|формат|учимся, =реализуемые формы]
  values: ['(за)?очн(ая|о|ой)\b', вечерняя, дистанционн, онлайн]
  inline_pattern: '\b(?:очно-заочн(?:ая|ой|о)|(?:за)?очн(?:ая|ой|о))\b(?!-)'
  strict: true
  bare: true
  shared: true
  in_prose: true
eduCourse:
  labels: [^курс, =класс|классы|параллель, =год обучения, =группа, возрастная группа]
  shape: number
  strict: false
learningTerm:
  labels: [срок обучения|получения|освоения|реализации, нормативный срок, продолжительность обучения|курса|программы, =срок|длительность|продолжительность|учиться]
  inline_pattern: '(?<![–-])(?<!от )(?<!до )\b\d\d?(?:[.,]\d| ?\(\d\d?\))? (?:года?|лет|недел[ьи])\b(?:(?: и)? \d+ мес[а-я.]*)?|\d+(?:[.,]\d)? мес[а-я.]*|\d+ (?:ак[а-я.]* ?)?ч(?:ас[а-я]*|\b)'
  values: ['\d+ (года?|лет|г \d+ м(ес\w*)?|мес\w*)( (и )?\d+ мес\w*)?( (очно )?(за)?очная( форма)?)?$']
  bare: true
# No tag: the hours of a course.
hours:
  labels: [=часы|часов|объем, количество|объем часов|ак, =объем программы|курса|обучения]
  values: ['^\d', '\d+ ?(ак\w* )?ч']
  strict: true
dateEnd:
  labels: [срок действия, дата окончания]
language:
  labels: [язык]
eduPred:
  labels: [^предметы|дисциплины, ^учебные предметы|дисциплины]
eduPrac:
  labels: [^практика]
opMain:
  labels: [описание образовательной|программы, =описание, ооп|опоп|аооп|оп|ппссз|ппкрс, =образовательная программа ссылка|скачать]
  links: [образовательная|общеобразовательная|общеразвивающая программа -рабочая -аннотация, ооп|опоп|аооп|аоп, программа обучения|подготовки|переподготовки -рабочая,
          ^оп, =читать|скачать|смотреть|открыть|текст программу, ^ппссз|ппкрс, описание ппссз|ппкрс, описание программы, ^программа -развития -воспитания -практики -аккредитация]
educationPlan:
  labels: [учебный план, =уп]
  links: true
educationAnnotation:
  labels: [аннотация]
  links: true
educationRpd:
  labels: [рабочие программы -аннотация, рабочие программы аннотациями приложением, рпд, ^программы учебных предметов]
  links: true
educationShedule:
  labels: [календарный график, календарный учебный график, =график]
  links: true
eduPr:
  labels: [программы практик, рабочие программы практик, практики]
  links: true
methodology:
  labels: [методические, ^учебные материалы, программа воспитания]
  links: true
eduEl:
  labels: [^использование, электронного обучения]
perechenNir:
  labels: [перечень научных направлений]
napravNir:
  labels: [наименование научного направления -специальности, научной школы -перечень]
resultNir:
  labels: [результаты научной]
baseNir:
  labels: [исследовательская база]
v1:
  labels: [количество выпускников -трудоустроенных, ^выпуск, =выпускников|выпущено]
  shape: number
t1:
  labels: [количество трудоустроенных, трудоустроены|трудоустроенных|трудоустройство, =работают]
  shape: number
score:
  labels: [средняя сумма, средний балл]
  shape: number
numberBFVacant:
  labels: [федерального бюджета]
  shape: number
numberBRVacant:
  labels: [региональный бюджет]
  shape: number
numberBMVacant:
  labels: [местный бюджет]
  shape: number
numberPVacant:
  labels: [договорам, средств|счет физических, платных|внебюджет|платно|оплатой|контракт]
  shape: number
# No tag: a number of places whose source of funding the column does not name.
places:
  labels: [вакантных мест, количество мест, =вакантных|мест|свободно, свободно|есть|осталось мест, =вакантно, =бюджет|бюджетных, бюджетных мест]
  inline_pattern: '\b\d{1,3}(?:(?: [а-я]+)? мест[а-я]*| чел[а-я.]*)|^\d{1,3}(?=[.;]?$)|мест нет|нет(?: [а-я]+)? мест'
  shape: number
numberBF: {like: numberBFVacant}
numberBR: {like: numberBRVacant}
numberBM: {like: numberBMVacant}
numberP: {like: numberPVacant}
numberF:
  labels: [иностранных]
  shape: number
numberOut:
  labels: [переведенных другие -из]
  shape: number
numberTo:
  labels: [переведенных из]
  shape: number
numberRes:
  labels: [восстановленных|восстановление]
  shape: number
numberExp:
  labels: [отчисленных|отчисление]
  shape: number

stateName:
  labels: [государство, страна]
orgName:
  labels: [наименование организации, ^организация, партнер]
dogReg:
  labels: [реквизиты, номер|дата|срок договора, =договор|меморандум]

nameCab:
  labels: &room_names [наименование -оборудования -средств -адрес -документа -специальности -дисциплины -программы,
                       наименование оборудованного кабинета|помещения|объекта,
                       =кабинет|помещение|объект|аудитория|класс|лаборатория|мастерская, ^кабинеты лаборатории, =учебный кабинет, =комната, =вид|тип помещения|объекта, назначение помещения|объекта]
addressCab: {like: addressStr}
osnCab:
  labels: [оборудование, наименование оборудования, =что имеется|есть]
  beside: nameCab
ovzCab:
  labels: [приспособленность|доступность, овз]
namePrac:
  labels: *room_names
addressPrac: {like: addressStr}
osnPrac: {like: osnCab, beside: namePrac}
ovzPrac: {like: ovzCab}
objName:
  labels: *room_names
objAddress: {like: addressStr}
objSq:
  labels: [площадь]
  shape: number
objCnt:
  labels: [количество мест, посадочных мест, вместимость, =мест]
  shape: number
objOvz: {like: ovzCab}

finYear:
  labels: [=год, отчетный|финансовый год -поступлении -расходовании]
  inline_pattern: '(?:итогам|итоги|за|в) (?P<value>20\d\d) г'
  shape: year
  bare: true
  in_prose: true
finPost:
  labels: [поступление|поступило|поступившие|доходы -субсидий]
  inline_pattern: '(?:поступило|выделено|получил[аи]?\b|доходы?\b(?! от))\D{0,40}(?P<value>(?:\d[\d ,.]*(?:тыс\.?|мл(?:н|рд)\.?|руб\w*\.?|₽)(?: руб\w*\.?| ₽)?(?: (?=\d+ тыс))?)+)'
  values: &sums ['\d']
  in_prose: true
  strict: true
finRas:
  labels: [расходование|израсходовано|расходы|расходованные|потрачено]
  inline_pattern: '(?:израсходова|потра[чт]|расходы?\b(?! на))\D{0,40}(?P<value>(?:\d[\d ,.]*(?:тыс\.?|мл(?:н|рд)\.?|руб\w*\.?|₽)(?: руб\w*\.?| ₽)?(?: (?=\d+ тыс))?)+)'
  values: *sums
  in_prose: true
  strict: true

# Headings that no tag is for, so that they are not taken for the nearest field.
other:
  labels: [категория, наименование документа, место работы, место осуществления, награды, ^дата, ^цель, ^режим, ^год, ^объем, учредитель, ^фото, ^ссылка страницу|перечень, стаж вождения|водительский,
           ^количество нпр|изданных|патентов|свидетельств, часы|график|дни приема, =факс|инн|огрн|кпп]
