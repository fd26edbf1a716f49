# The stand-alone tags. A tag that is not here is sought by its label in the catalogue.
#
# labels    phrases by which a label, a heading or a document's title names the item
# topic     phrases that name it in a sentence, besides its labels: «общежития нет»
# says      phrases of a sentence that gives the item with no label: «школа основана в 1950 году»
# inline    its value may follow its label with no colon, whatever the value looks like
# bare      a line that has this pattern is the item, if no label names one. `shape` means any line that is a value of its kind.
# as_text   a document that also counts as plain text, or as a table under its title
# as_table  the kind of row whose table gives this document's content
# timed     a sentence gives it only if it has a number
# may_end_with  another item that its value may hold after its own
# collects  any link under its heading is this document
# law       a state's document may be this one
# link_pattern, title_pattern   a link is this document if its address or its title has the pattern
# main      a section that only says "none" says so of this item
fullName:
  labels: [полное наименование -учредителя, =наименование]
  inline: true
  bare: full_name
  may_end_with: shortName
shortName:
  labels: [сокращенное наименование]
  inline: true
regDate:
  labels: [дата|год создания|основания|открытия|образования -уровень, дата регистрации]
  says: [создано|основана|открыта|образована|учреждена|функционирует|зарегистрирована -филиал]
address:
  labels: [адрес -электронный -сайт -email -почты -осуществления -практики, почтовый адрес, место нахождения, местоположение, место расположения]
  says: [находится|расположена адресу]
  bare: shape
workTime:
  labels: [режим|график|время|часы работы, режим функционирования, =режим|график]
  says: [организация работает]
  timed: true
telephone:
  labels: [телефон, =контакты]
  bare: shape
email:
  labels: [электронная почта, электронный адрес, email, =почта|mail]
  bare: shape
licenseDocLink:
  labels: [лицензия -медицинскую, реестра лицензий]
addressPlaceSet:
  labels: [сетевой формы|программ]
addressPlacePrac:
  labels: [места|адреса проведения|прохождения практики, места|адреса практики]
addressPlacePodg:
  labels: [практической подготовки]
addressPlaceGia:
  labels: [итоговой аттестации, проведения гиа]
addressPlaceDop:
  labels: [места|адреса дополнительным программам, осуществления дополнительным программам]
addressPlaceOppo:
  labels: [профессионального обучения]

ustavDocLink:
  labels: [устав]
localActStud:
  labels: [внутреннего распорядка -трудового -работников -общежития, внутреннего распорядка обучающихся -общежития, правила поведения обучающихся, правила распорядка обучающихся]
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
  labels: [правила|порядок|положение приема|зачисления -работу -комиссии -заявление -пищи -зачета -экзаменов -личного]
modeDocLink:
  labels: [режим занятий, режим обучения|учебного, режим образовательной деятельности|процесса]
tekKontrolDocLink:
  labels: [текущего контроля, промежуточной аттестации -график -расписание]
perevodDocLink:
  labels: [перевода отчисления|восстановления, отчисления восстановления, порядок|положение|правила|основания отчисления, порядок|положение перевода обучающихся]
vozDocLink:
  labels: [возникновения|приостановления прекращения, прекращения отношений, возникновения отношений]

languageEl:
  labels: [язык образования|обучения|преподавания|осуществляется -иностранный -английский -программа, =язык]
  says: [русском языке]
  as_text: true
  inline: true
eduChislenEl:
  labels: [количество обучающихся -переведенных -отчисленных -восстановленных -группе, контингент]
  as_table: eduChislen
  as_text: true
eduPriemEl:
  labels: [результаты|итоги приема]
  as_table: eduPriem
  as_text: true
eduPerevodEl:
  labels: [результаты перевода, перевода восстановления отчисления -положение -порядок]
  as_table: eduPerevod
  as_text: true
accreditationDocLink:
  labels: [аккредитация -общественной -международной]

eduFedDoc:
  labels: [фгос, федеральный стандарт, федеральные государственные образовательные стандарты, стандарт общего|дошкольного|профессионального|высшего]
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
  labels: [доступ здания, беспрепятственного доступ, безбарьерная, =доступная среда]
  says: [пандус, кнопка вызова, доступ здания]
purposeFacil:
  labels: [средства обучения воспитания -овз -приспособленных, средства обучения -специальные -овз, техническое|учебное оборудование -овз -материально]
purposeFacilOvz:
  labels: [средства обучения воспитания овз|приспособленных]
comNet:
  labels: [доступ информационным системам|сетям -овз -приспособленных, доступ интернет -овз, телекоммуникационным сетям -овз -приспособленных]
  says: [доступ интернет -овз, локальная сеть -овз]
comNetOvz:
  labels: [информационным|телекоммуникационным системам|сетям овз|приспособленных]
erList:
  labels: [электронные ресурсы -овз -приспособленных, эор -овз, образовательные ресурсы|порталы -овз -приспособленных -доступ, электронная библиотека|библиотечная]
erListOvz:
  labels: [электронные ресурсы овз|приспособленных]
techOvz:
  labels: [специальные технические средства, технические средства коллективного|индивидуального пользования]
hostelInfo:
  labels: [=общежитие, количество общежитий -мест -помещений, =общежитие интернат]
  topic: [общежитие]
interInfo:
  labels: [=интернат, количество интернатов -мест -помещений, =общежитие интернат]
  topic: [интернат]
hostelNum:
  labels: [количество мест|помещений общежитии -овз]
hostelNumOvz:
  labels: [количество мест|помещений общежитии овз]
interNum:
  labels: [количество мест|помещений интернате -овз]
interNumOvz:
  labels: [количество мест|помещений интернате овз]
hostelInterOvz:
  labels: [доступ общежитие|интернат]
localActObSt:
  labels: [плата|стоимость проживание, плата общежитии]
hostelNumRooms:
  labels: [семейных|семей общежитии]
localActObPred:
  labels: [порядок предоставления общежитии]

grant:
  labels: [стипендия|стипендиальном -иные -меры, положение стипендия|стипендиальном, условия предоставления стипендий]
  topic: [стипендия|стипендиальное]
  says: [стипендия выплачивается|назначается|предоставляется|получают|составляет]
  main: true
support:
  labels: [социальной|материальной поддержки -стипендии, меры поддержки -стипендии, материальная помощь, положение поддержки, льготы]
  topic: [поддержки, иные выплаты, материальная помощь]
  says: [социальной|материальной поддержка|помощь, бесплатным|льготное питанием|проезд, компенсация платы]
  main: true

paidEdu:
  labels: [порядок|положение|правила платных услуг -стоимости -договор, порядок|положение|правила оказания|предоставления платных -стоимости]
  topic: &no_paid_services [платных услуги|обучение]
  main: true
paidDog:
  labels: [договор -коллективный -стоимости, образец|форма|бланк договора, оферта]
  topic: *no_paid_services
  main: true
paidSt:
  labels: [стоимость -снижения -присмотр, прейскурант|прайс|калькуляция]
  topic: *no_paid_services
  main: true
paidParents:
  labels: [присмотр уход -договор, родительская плата, платы взимаемой родителей]

finBFVolume:
  labels: [федерального бюджета]
finBRVolume:
  labels: [региональный бюджет]
finBMVolume:
  labels: [местный бюджет]
finPVolume:
  labels: [договорам платных, договорам образовании, средств физических, платных услуг|средства|деятельность|источники, приносящей доход]
finPlanDocLink:
  labels: [план хозяйственной -отчет -исполнении, план фхд -отчет, пфхд -отчет, смета -отчет -исполнении, финансовый план]
  collects: true

health:
  labels: [охрана здоровья, медицинское обслуживание|обеспечение|кабинет|пункт, медпункт|здравпункт]
  says: [охрана здоровья, медицинское обслуживание|кабинет|пункт|работник, медпункт]
