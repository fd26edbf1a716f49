# The stand-alone tags. A tag that is not here is sought by its label in the catalogue.
#
# labels    phrases by which a label, a heading or a document's title names the item
# topic     phrases that name it in a sentence, besides its labels: «общежития нет»
# says      phrases of a sentence that gives the item with no label: «школа основана в 1950 году»
# inline    its value may follow its label with no colon, whatever the value looks like
# bare      a line that has this pattern is the item, if no label names one. `shape` means any line that is a value of its kind.
# as_text   a document that also counts as plain text, or as a table under its title
# as_table  the kind of row whose table gives this document's content
# things    phrases that give the item wherever they stand, with a verb or without: «пандус»
# broad     its title may head other items, so a text that has only their `things` is not this one
# counted   phrases beside a number that make it the item, besides its labels
# unit      the pattern in words.yaml that must follow such a number
# needs_pattern  a text gives it only if it has this pattern of words.yaml
# continues the lines after the value are part of it while they have this pattern
# one_sentence, many   the value is only the first sentence under its title, or all the values under it
# adapted   its variant for the disabled
# rather_than  the items that a title does not name if it names this one
# may_end_with  another item that its value may hold after its own
# collects  any link under its heading is this document
# law       a state's document may be this one
# link_pattern, title_pattern   a link is this document if its address or its title has the pattern
# main      a section that only says "none" says so of this item
fullName:
  labels: [полное наименование -учредителя, =наименование|полное]
  inline: true
  bare: full_name
  may_end_with: shortName
shortName:
  labels: [сокращенное наименование, =сокращенно]
  inline: true
regDate:
  labels: [дата|год создания|основания|открытия|образования -уровень, дата регистрации, =основана|создана|зарегистрирована]
  says: [создано|основана|открыта|образована|учреждена|зарегистрирована -филиал, работает|функционирует|существует|действует года, введен эксплуатацию, открыла двери]
address:
  labels: [адрес -электронный -сайт -email -почты -осуществления -практики -банка, почтовый адрес, место нахождения, местоположение, место расположения,
           =где мы|находимся, =где мы находимся, =как нас найти]
  says: [находится|расположена|располагается|размещается адресу]
  bare: shape
workTime:
  labels: [режим|график|время|часы работы, режим функционирования, =режим|график, =когда работаем, режим пребывания]
  says: [организация|мы|офис работает|открыты|функционирует]
  needs_pattern: timed
  bare: schedule
  continues: schedule_line
telephone:
  labels: [телефон, =контакты]
  bare: shape
email:
  labels: [электронная почта, электронный адрес, email, =почта|mail]
  bare: shape
licenseDocLink:
  labels: [лицензия -медицинскую, реестра лицензий, выписка реестра -аккредитация -юридических]
addressPlaceSet:
  labels: [сетевой формы|программ|реализации]
  many: true
  rather_than: [address]
addressPlacePrac:
  labels: [места|адреса проведения|прохождения практики, места|адреса практики]
  many: true
  rather_than: [address]
addressPlacePodg:
  labels: [практической подготовки]
  many: true
  rather_than: [address]
addressPlaceGia:
  labels: [итоговой аттестации, гиа]
  many: true
  rather_than: [address]
addressPlaceDop:
  labels: [места|адреса|где дополнительным программам, осуществления дополнительным программам]
  many: true
  rather_than: [address]
addressPlaceOppo:
  labels: [профессионального обучения]
  many: true
  rather_than: [address]

ustavDocLink:
  labels: [устав -изменения -изменений, ^устав, изменения устав]
localActStud:
  labels: [внутреннего распорядка -трудового -работников -общежития, внутреннего распорядка обучающихся -общежития, =правила поведения обучающихся, правила распорядка обучающихся, пвр -работников]
localActOrder:
  labels: [трудового распорядка, внутреннего распорядка работников|сотрудников, пвтр]
localActCollec:
  labels: [коллективный договор, колдоговор]
reportEduDocLink:
  labels: [самообследование -положение -порядок -проведении, отчет|результаты самообследования]
  collects: true
prescriptionDocLink:
  labels: [предписание]
  topic: [предписание, проверки надзора|надзорных]
  collects: true
priemDocLink:
  labels: [правила|порядок|положение|условия приема|зачисления -работу -комиссии -заявление -пищи -зачета -экзаменов -личного]
modeDocLink:
  labels: [режим занятий, режим обучения|учебного, режим образовательной деятельности|процесса, режим пребывания|дня]
tekKontrolDocLink:
  labels: [текущего контроля, промежуточной аттестации -график -расписание]
perevodDocLink:
  labels: [перевода отчисления|восстановления, отчисления восстановления, порядок|положение|правила|основания отчисления, порядок|положение перевода обучающихся]
vozDocLink:
  labels: [возникновения|приостановления прекращения, прекращения отношений, возникновения отношений, оформления отношений]

languageEl:
  labels: [язык образования|обучения|преподавания|осуществляется -иностранный -английский -программа, =язык]
  says: [русском языке, государственном языке]
  needs_pattern: language
  as_text: true
  inline: true
  one_sentence: true
eduChislenEl:
  labels: [количество обучающихся -переведенных -отчисленных -восстановленных -группе, контингент -движение]
  says: [обучается|учатся|посещают|воспитывается|насчитывается обучающихся|человек|ребенка]
  needs_pattern: digit
  unit: people
  as_table: eduChislen
  as_text: true
eduPriemEl:
  labels: [результаты|итоги приема]
  as_table: eduPriem
  as_text: true
eduPerevodEl:
  labels: [результаты перевода, движение контингента|обучающихся, перевода восстановления отчисления -положение -порядок]
  as_table: eduPerevod
  as_text: true
accreditationDocLink:
  labels: [аккредитация -общественной -международной -реализуемых]

eduFedDoc:
  labels: [фгос, федеральный стандарт, федеральные государственные образовательные стандарты, стандарт общего|дошкольного|профессионального|высшего,
           стандарты -самостоятельно -собственные -утвержденные -профессиональные]
  topic: [=стандарты]
  link_pattern: 'fgos'
  title_pattern: '^\d\d \d\d \d\d\b'
  collects: true
  law: true
  main: true
eduStandartDoc:
  labels: [самостоятельно стандарты -требования, собственные|утвержденные стандарты -федеральные, суос]
  topic: [самостоятельно стандарты, стандарты образовательные стандарты]
  collects: true
eduFedTreb:
  labels: [фгт, федеральные государственные требования]
  collects: true
  law: true
eduStandartTreb:
  labels: [самостоятельно требования, собственные требования]
  collects: true

ovz:
  labels: [доступ здания -общежитие, беспрепятственного доступ, безбарьерная, =доступная среда, доступность здания|объекта, =людей|лиц овз]
  says: [доступ здания, вход оборудован|приспособлен, вход здание уровне земли]
  things: [вход без ступеней, пандус, кнопка вызова, поручни, подъемник]
  broad: true
purposeFacil:
  labels: [средства обучения воспитания -овз, средства обучения -специальные -овз, техническое|учебное оборудование -овз -материально -кабинеты, =оборудование]
  says: [используются|оснащены|оборудованы|имеются компьютеры|ноутбуки|проектор|доска|тренажеры|пособия|мультимедиа -овз]
  adapted: purposeFacilOvz
purposeFacilOvz:
  labels: [средства обучения воспитания овз, средства обучения овз -технические]
comNet:
  labels: [доступ информационным системам|сетям -овз, доступ интернет -овз, телекоммуникационным сетям -овз, =интернет]
  says: [доступ|подключены интернет -овз, подключены сети -овз, локальная сеть -овз]
  things: [wi fi]
  adapted: comNetOvz
comNetOvz:
  labels: [информационным|телекоммуникационным системам|сетям овз]
  says: [сайт слабовидящих -ресурсы]
erList:
  labels: [электронные ресурсы -овз, эор|цор|эбс -овз, образовательные|интернет|цифровые ресурсы|порталы -овз -доступ,
           электронная библиотека|библиотечная -овз]
  says: [доступ системе|платформе дистанционного -овз, доступ сдо|видеолекциям|онлайн -овз]
  adapted: erListOvz
erListOvz:
  labels: [электронные ресурсы овз, эор овз]
  things: [субтитры]
techOvz:
  labels: [специальные технические средства, технические средства коллективного|индивидуального пользования, технические средства обучения овз]
  things: [индукционная петля|система, звукоусиливающая]
hostelInfo:
  labels: [=общежитие, количество общежитий -мест -помещений, =общежитие интернат]
  topic: [общежитие]
interInfo:
  labels: [=интернат, количество интернатов -мест -помещений, =общежитие интернат]
  topic: [интернат]
hostelNum:
  labels: [мест|помещений общежитии -овз -предоставления -плата]
  adapted: hostelNumOvz
  unit: places
hostelNumOvz:
  labels: [мест|помещений|комнат общежитии овз]
  unit: places
interNum:
  labels: [мест|помещений интернате -овз -предоставления -плата]
  adapted: interNumOvz
  unit: places
interNumOvz:
  labels: [мест|помещений|комнат интернате овз]
  unit: places
hostelInterOvz:
  labels: [доступ|доступность общежитие|интернат]
  rather_than: [ovz]
localActObSt:
  labels: [плата|стоимость проживание, плата общежитии]
hostelNumRooms:
  labels: [семейных|семей общежитии|помещений]
localActObPred:
  labels: [порядок предоставления общежитии]

grant:
  labels: [стипендия|стипендиальном -иные -меры, =вид выплаты, положение стипендия|стипендиальном, условия предоставления стипендий]
  topic: [стипендия|стипендиальное]
  says: [стипендия выплачивается|назначается|предоставляется|получают|составляет]
  main: true
support:
  labels: [социальной|материальной поддержки -стипендии, меры поддержки -стипендии, материальная помощь, положение поддержки, льготы]
  topic: [поддержки, иные выплаты, материальная помощь]
  says: [социальной|материальной поддержка|помощь, бесплатным|льготное питанием|проезд, компенсация платы, полное государственное обеспечение]
  things: [скидка многодетным|малоимущим|семьям|студентам|пенсионерам]
  main: true

paidEdu:
  labels: [порядок|положение|правила платных услуг -стоимости -договор, порядок|положение|правила оказания|предоставления платных -стоимости]
  topic: &no_paid_services [платных услуги|обучение]
  main: true
paidDog:
  labels: [договор -коллективный -стоимости, образец|форма|бланк договора, оферта, образец оказании платных]
  topic: *no_paid_services
  main: true
paidSt:
  labels: [стоимость -снижения -присмотр, прейскурант|прайс|калькуляция]
  as_text: true
  needs_pattern: price
  topic: *no_paid_services
  main: true
paidParents:
  labels: [присмотр уход -договор, родительская плата, платы взимаемой родителей]

finBFVolume:
  topic: &no_budget [бюджетного финансирования|средств|ассигнований -федерального -регионального -местного]
  labels: [федерального бюджета]
  unit: money
finBRVolume:
  topic: *no_budget
  labels: [региональный бюджет, =счет субъектов]
  unit: money
finBMVolume:
  topic: *no_budget
  labels: [местный бюджет]
  unit: money
finPVolume:
  labels: [договорам платных, договорам образовании, средств|счет физических, платных услуг|средства|деятельность|источники|обучения, ^договорам, приносящей доход]
  unit: money
finPlanDocLink:
  labels: [план хозяйственной -отчет -исполнении, план фхд -отчет, пфхд -отчет, смета -отчет -исполнении, финансовый план]
  collects: true

health:
  labels: [охрана здоровья, медицинское обслуживание|обеспечение|кабинет|пункт, медпункт|здравпункт|медкабинет|медблок, медицинский блок]
  says: [охрана здоровья, медицинское обслуживание|кабинет|пункт|работник|блок|помощь|осмотр|обследование|сестра, медпункт|медсестра|фельдшер|аптечка]
