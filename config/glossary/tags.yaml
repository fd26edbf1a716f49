# What each tag means, once for every catalogue. A catalogue may redefine a tag under its own `tags`.
#
# kind: row, text, text_or_link, document, date, year, number, phone, email, url, address or code.
# Kinds and labels are model-labelled readings of the regulator's tables and templates.

# common
copy: {kind: text, ru: Переключатель режима для слабовидящих, en: Low-vision mode switch}
fullName: {kind: text, ru: Полное название, en: Full name}
shortName: {kind: text, ru: Краткое название, en: Short name}
regDate: {kind: date, ru: Когда создана, en: Founding date}
uchredLaw: {kind: row, ru: Учредитель, en: Founder}
nameUchred: {kind: text, ru: 'Учредитель: название или имя', en: Founder's name}
addressUchred: {kind: address, ru: 'Учредитель: адрес', en: Founder's address}
telUchred: {kind: phone, ru: 'Учредитель: телефоны', en: Founder's phones}
mailUchred: {kind: email, ru: 'Учредитель: эл. почта', en: Founder's e-mail}
websiteUchred: {kind: url, ru: 'Учредитель: сайт', en: Founder's web site}
address: {kind: address, ru: Адрес организации, en: Institution's address}
workTime: {kind: text, ru: Часы работы, en: Opening hours}
telephone: {kind: phone, ru: Телефоны, en: Phones}
email: {kind: email, ru: Эл. почта, en: E-mail}
licenseDocLink: {kind: document, ru: Лицензия (выписка или копия), en: Licence (register extract or copy)}
accreditationDocLink: {kind: document, ru: Госаккредитация (выписка или копия), en: State accreditation (register extract or copy)}
addressPlaceSet: {kind: address, ru: Адреса сетевых программ, en: Locations of network programmes}
addressPlacePrac: {kind: address, ru: Адреса практик, en: Internship locations}
addressPlacePodg: {kind: address, ru: Адреса практической подготовки, en: Practical-training locations}
addressPlaceGia: {kind: address, ru: Адреса итоговой аттестации (ГИА), en: Final state exam locations}
addressPlaceDop: {kind: address, ru: Адреса дополнительных программ, en: Locations of continuing-education programmes}
addressPlaceOppo: {kind: address, ru: Адреса профобучения, en: Vocational-training locations}

# struct
structOrgUprav: {kind: row, ru: Подразделение или орган управления, en: Unit or governing body}
name: {kind: text, ru: Название подразделения, en: Unit name}
fio: {kind: text, ru: ФИО, en: Person's full name}
post: {kind: text, ru: Должность, en: Job title}
addressStr: {kind: address, ru: Адрес подразделения, en: Unit address}
site: {kind: url, ru: Сайт подразделения, en: Unit web site}
divisionClauseDocLink: {kind: document, ru: Положение (документ), en: 'Statute of the unit, branch or office'}
filInfo: {kind: row, ru: Филиал, en: Branch}
nameFil: {kind: text, ru: 'Филиал: название', en: Branch name}
fioFil: {kind: text, ru: 'Филиал: ФИО руководителя', en: Branch head's name}
postFil: {kind: text, ru: 'Филиал: должность руководителя', en: Branch head's title}
addressFil: {kind: address, ru: 'Филиал: адрес', en: Branch address}
emailFil: {kind: email, ru: 'Филиал: эл. почта', en: Branch e-mail}
websiteFil: {kind: url, ru: 'Филиал: сайт', en: Branch web site}
repInfo: {kind: row, ru: Представительство, en: Representative office}
nameRep: {kind: text, ru: 'Представительство: название', en: Office name}
fioRep: {kind: text, ru: 'Представительство: ФИО руководителя', en: Office head's name}
postRep: {kind: text, ru: 'Представительство: должность руководителя', en: Office head's title}
addressRep: {kind: address, ru: 'Представительство: адрес', en: Office address}
emailRep: {kind: email, ru: 'Представительство: эл. почта', en: Office e-mail}
websiteRep: {kind: url, ru: 'Представительство: сайт', en: Office web site}

# document
ustavDocLink: {kind: document, ru: Устав, en: Charter}
localActStud: {kind: document, ru: Распорядок для обучающихся, en: Student conduct rules}
localActOrder: {kind: document, ru: Трудовой распорядок, en: Staff work rules}
localActCollec: {kind: document, ru: Колдоговор, en: Collective agreement}
reportEduDocLink: {kind: document, ru: Отчёт о самообследовании, en: Self-evaluation report}
prescriptionDocLink: {kind: document, ru: Предписания надзора и отчёты по ним, en: Inspectors' orders and compliance reports}
priemDocLink: {kind: document, ru: Правила приёма, en: Admission rules}
modeDocLink: {kind: document, ru: Режим занятий, en: Class schedule rules}
tekKontrolDocLink: {kind: document, ru: Правила текущего контроля и аттестации, en: Ongoing and interim assessment rules}
perevodDocLink: {kind: document, ru: 'Правила перевода, отчисления, восстановления', en: 'Transfer, expulsion and reinstatement rules'}
vozDocLink: {kind: document, ru: Правила начала и прекращения отношений с обучающимся, en: 'Rules for starting, pausing and ending enrolment'}

# education
eduAccred: {kind: row, ru: 'Программа: уровень, форма, срок', en: 'Programme summary (level, form, length)'}
eduCode: {kind: code, ru: Код или шифр, en: Programme code}
eduName: {kind: text, ru: Название специальности или программы, en: Speciality or programme name}
eduProf: {kind: text, ru: 'Программа, профиль', en: Programme profile}
eduLevel: {kind: text, ru: Уровень, en: Education level}
eduForm: {kind: text, ru: Форма обучения, en: Mode of study}
learningTerm: {kind: text, ru: Длительность обучения, en: Length of study}
eduPred: {kind: text_or_link, ru: Предметы и дисциплины, en: Subjects taught}
eduPrac: {kind: text_or_link, ru: Практики, en: Internships}
languageEl: {kind: document, ru: Документ о языках обучения, en: Document on languages of instruction}
eduChislenEl: {kind: document, ru: Документ о числе обучающихся, en: Document on student numbers}
eduPriemEl: {kind: document, ru: Документ об итогах приёма, en: Document on admission results}
eduPerevodEl: {kind: document, ru: Документ о переводах и отчислениях, en: Document on transfers and expulsions}
eduOp: {kind: row, ru: 'Программа: комплект документов', en: Programme document set}
opMain: {kind: document, ru: Текст программы, en: Programme description}
educationPlan: {kind: document, ru: Учебный план, en: Curriculum}
educationRpd: {kind: document, ru: Программы дисциплин (РПД), en: Course syllabi}
educationShedule: {kind: document, ru: Календарный график, en: Academic calendar}
eduPr: {kind: document, ru: Программы практик, en: Internship syllabi}
methodology: {kind: document, ru: Методические и воспитательные материалы, en: Teaching and upbringing materials}
eduAdOp: {kind: row, ru: 'Адаптированная программа: комплект документов', en: Adapted programme document set}
eduNir: {kind: row, ru: Научная работа по программе, en: Research for a programme}
perechenNir: {kind: text, ru: Направления исследований, en: Research areas}
napravNir: {kind: text, ru: Научное направление или школа, en: Research line or school}
resultNir: {kind: text_or_link, ru: Итоги исследований, en: Research results}
baseNir: {kind: text_or_link, ru: База для исследований, en: Research facilities}
graduateJob: {kind: row, ru: Трудоустройство выпускников программы, en: Graduate employment for a programme}
v1: {kind: number, ru: Выпускников за год, en: Graduates in the year}
t1: {kind: number, ru: Из них трудоустроено, en: Of whom employed}

# eduStandarts
eduFedDoc: {kind: document, ru: ФГОС, en: Federal state standards}
eduStandartDoc: {kind: document, ru: Собственные стандарты, en: Institution's own standards}
eduFedTreb: {kind: document, ru: ФГТ, en: Federal state requirements}
eduStandartTreb: {kind: document, ru: Собственные требования, en: Institution's own requirements}

# managers
rucovodstvo: {kind: row, ru: Руководитель, en: Head of the institution}
rucovodstvoZam: {kind: row, ru: Заместитель руководителя, en: Deputy head}
rucovodstvoFil: {kind: row, ru: Руководитель филиала, en: Branch head}

# employees
teachingStaff: {kind: row, ru: Педагог, en: Teacher}
teachingDiscipline: {kind: text, ru: Что преподаёт, en: Subjects taught}
teachingLevel: {kind: text, ru: Образование педагога, en: Teacher's education}
degree: {kind: text, ru: Учёная степень, en: Academic degree}
academStat: {kind: text, ru: Учёное звание, en: Academic rank}
qualification: {kind: text, ru: Повышение квалификации за три года, en: Upskilling in the last three years}
profDevelopment: {kind: text, ru: Переподготовка, en: Professional retraining}
specExperience: {kind: number, ru: 'Стаж по профилю, лет', en: Years of work in the field}
teachingOp: {kind: text, ru: В каких программах участвует, en: Programmes the teacher works in}

# objects
purposeCab: {kind: row, ru: Учебный кабинет, en: Classroom}
addressCab: {kind: address, ru: 'Кабинет: адрес', en: Classroom address}
nameCab: {kind: text, ru: 'Кабинет: название', en: Classroom name}
osnCab: {kind: text, ru: 'Кабинет: оснащение', en: Classroom equipment}
ovzCab: {kind: text, ru: 'Кабинет: доступность при ОВЗ', en: Classroom accessibility}
purposePrac: {kind: row, ru: Помещение для практических занятий, en: Practical-class facility}
addressPrac: {kind: address, ru: 'Помещение для практики: адрес', en: Practical facility address}
namePrac: {kind: text, ru: 'Помещение для практики: название', en: Practical facility name}
osnPrac: {kind: text, ru: 'Помещение для практики: оснащение', en: Practical facility equipment}
ovzPrac: {kind: text, ru: 'Помещение для практики: доступность при ОВЗ', en: Practical facility accessibility}
purposeLibr: {kind: row, ru: Библиотека, en: Library}
objName: {kind: text, ru: 'Объект: название', en: Facility name}
objAddress: {kind: address, ru: 'Объект: адрес', en: Facility address}
objSq: {kind: number, ru: 'Объект: площадь, кв. м', en: 'Facility area, sq. m'}
objCnt: {kind: number, ru: 'Объект: число мест', en: Facility capacity}
objOvz: {kind: text, ru: 'Объект: доступность при ОВЗ', en: Facility accessibility}
purposeSport: {kind: row, ru: Спортивный объект, en: Sports facility}
ovz: {kind: text, ru: Безбарьерный вход в здания, en: Barrier-free access to buildings}
purposeFacil: {kind: text, ru: Учебное оборудование и пособия, en: Teaching aids}
purposeFacilOvz: {kind: text, ru: Оборудование и пособия при ОВЗ, en: Adapted teaching aids}
comNet: {kind: text, ru: Доступ к сетям и информсистемам, en: Network and IT access}
comNetOvz: {kind: text, ru: Доступ к сетям и информсистемам при ОВЗ, en: Adapted network and IT access}
purposeEios: {kind: text_or_link, ru: Электронная среда обучения (ЭИОС), en: Digital learning environment}
erList: {kind: url, ru: Электронный учебный ресурс, en: E-learning resource}
erListOvz: {kind: url, ru: Электронный ресурс для лиц с ОВЗ, en: Adapted e-learning resource}
techOvz: {kind: text, ru: Специальная техника для лиц с ОВЗ, en: Assistive technology}
hostelInfo: {kind: number, ru: Общежитий, en: 'Hostels, count'}
interInfo: {kind: number, ru: Интернатов, en: 'Boarding houses, count'}
hostelNum: {kind: number, ru: Мест в общежитиях, en: Hostel places}
hostelNumOvz: {kind: number, ru: Комнат общежития для лиц с ОВЗ, en: Accessible hostel rooms}
interNum: {kind: number, ru: Мест в интернатах, en: Boarding places}
interNumOvz: {kind: number, ru: Комнат интерната для лиц с ОВЗ, en: Accessible boarding rooms}
hostelInterOvz: {kind: text, ru: 'Безбарьерный вход в общежитие, интернат', en: Barrier-free access to housing}
localActObSt: {kind: text_or_link, ru: Плата за общежитие, en: Hostel fee}
hostelNumRooms: {kind: number, ru: Комнат общежития для студенческих семей, en: Hostel rooms for student families}
localActObPred: {kind: document, ru: Порядок заселения в общежитие, en: Rules for allocating hostel rooms}

# grants
localAct: {kind: document, ru: Локальный акт о стипендиях, en: Internal scholarship rules}
grant: {kind: text_or_link, ru: Стипендии, en: Scholarships}
support: {kind: text_or_link, ru: Соцподдержка, en: Social support}

# paid_edu
paidEdu: {kind: document, ru: Правила платного обучения, en: Paid-tuition rules}
paidDog: {kind: document, ru: Типовой договор, en: Sample contract}
paidSt: {kind: document, ru: Утверждённые цены, en: Approved tuition fees}
paidParents: {kind: document, ru: Родительская плата за присмотр и уход, en: Childcare fee document}

# budget
finBFVolume: {kind: number, ru: 'Федеральное финансирование, тыс. руб.', en: 'Federal funding, thousand roubles'}
finBRVolume: {kind: number, ru: 'Региональное финансирование, тыс. руб.', en: 'Regional funding, thousand roubles'}
finBMVolume: {kind: number, ru: 'Местное финансирование, тыс. руб.', en: 'Local funding, thousand roubles'}
finPVolume: {kind: number, ru: 'Доход от платного обучения, тыс. руб.', en: 'Tuition income, thousand roubles'}
volume: {kind: row, ru: Доходы и расходы за год, en: Income and spending for a year}
finYear: {kind: year, ru: Отчётный год, en: Reporting year}
finPost: {kind: text_or_link, ru: Поступило, en: Funds received}
finRas: {kind: text_or_link, ru: Израсходовано, en: Funds spent}
finPlanDocLink: {kind: document, ru: План ФХД или смета, en: Financial plan or budget estimate}

# vacant
vacant: {kind: row, ru: Свободные места по программе, en: Vacant places for a programme}
eduCourse: {kind: number, ru: Курс, en: Year of study}
numberBFVacant: {kind: number, ru: 'Свободно: федеральный бюджет', en: 'Vacant, federal budget'}
numberBRVacant: {kind: number, ru: 'Свободно: региональный бюджет', en: 'Vacant, regional budget'}
numberBMVacant: {kind: number, ru: 'Свободно: местный бюджет', en: 'Vacant, local budget'}
numberPVacant: {kind: number, ru: 'Свободно: платно', en: 'Vacant, fee-paying'}

# inter
internationalDog: {kind: row, ru: Договор с зарубежным партнёром, en: Agreement with a foreign partner}
stateName: {kind: text, ru: Страна, en: Country}
orgName: {kind: text, ru: Название организации, en: Organisation name}
dogReg: {kind: text, ru: Реквизиты договора, en: Agreement details}

# catering
meals: {kind: row, ru: Пункт питания, en: Catering facility}
health: {kind: text_or_link, ru: Охрана здоровья обучающихся, en: Student health protection}

# common, version 4.4.0 only
workTimeFil: {kind: text, ru: 'Филиал: часы работы', en: Branch opening hours}
telephoneFil: {kind: phone, ru: 'Филиал: телефоны', en: Branch phones}
workTimeRep: {kind: text, ru: 'Представительство: часы работы', en: Office opening hours}
telephoneRep: {kind: phone, ru: 'Представительство: телефоны', en: Office phones}
addressPlace: {kind: address, ru: 'Адрес, где ведётся обучение', en: Teaching location}

# document, version 4.4.0 only
paidEduDocLink: {kind: document, ru: Документы о платном обучении, en: Paid-tuition documents}

# education, version 4.4.0 only
dateEnd: {kind: date, ru: Аккредитация действует до, en: Accreditation expiry}
language: {kind: text, ru: Языки обучения, en: Languages of instruction}
eduPOAccred: {kind: row, ru: Профессионально-общественная аккредитация, en: Accreditation by a professional body}
eduChislen: {kind: row, ru: Число обучающихся по программе, en: Student numbers for a programme}
numberBF: {kind: number, ru: 'Человек: федеральный бюджет', en: 'Persons, federal budget'}
numberBR: {kind: number, ru: 'Человек: региональный бюджет', en: 'Persons, regional budget'}
numberBM: {kind: number, ru: 'Человек: местный бюджет', en: 'Persons, local budget'}
numberP: {kind: number, ru: 'Человек: платно', en: 'Persons, fee-paying'}
numberF: {kind: number, ru: Иностранцев, en: Foreign students}
eduPriem: {kind: row, ru: Итоги приёма по программе, en: Admission results for a programme}
score: {kind: number, ru: Средний балл поступивших, en: Mean entrance score}
eduPerevod: {kind: row, ru: Движение обучающихся по программе, en: Student movement for a programme}
numberOut: {kind: number, ru: Перевелись в другие организации, en: Transferred out}
numberTo: {kind: number, ru: Перевелись из других организаций, en: Transferred in}
numberRes: {kind: number, ru: Восстановлены, en: Reinstated}
numberExp: {kind: number, ru: Отчислены, en: Expelled}
educationAnnotation: {kind: document, ru: Аннотации дисциплин, en: Course abstracts}
eduEl: {kind: text_or_link, ru: Электронное и дистанционное обучение, en: Use of e-learning}

# employees, version 4.4.0 only
teachingQual: {kind: text, ru: Квалификация по диплому, en: Diploma qualification}
employeeQualification: {kind: text, ru: Специальность педагога, en: Teacher's field of training}
genExperience: {kind: number, ru: 'Общий стаж, лет', en: Total years of work}

# objects, version 4.4.0 only
eoisOwn: {kind: number, ru: Своих электронных ресурсов, en: 'Own e-resources, count'}
eoisSide: {kind: number, ru: Внешних электронных ресурсов, en: 'Third-party e-resources, count'}
bdec: {kind: number, ru: Баз электронного каталога, en: 'Catalogue databases, count'}

# grants, version 4.4.0 only
hostelTS: {kind: number, ru: 'Общежития: вся площадь', en: 'Hostels, total area'}
interTS: {kind: number, ru: 'Интернаты: вся площадь', en: 'Boarding houses, total area'}
hostelLS: {kind: number, ru: 'Общежития: жилая площадь', en: 'Hostels, living area'}
interLS: {kind: number, ru: 'Интернаты: жилая площадь', en: 'Boarding houses, living area'}
hostelInv: {kind: text, ru: 'Общежития: обеспеченность инвентарём', en: 'Hostels, furnishing'}
interInv: {kind: text, ru: 'Интернаты: обеспеченность инвентарём', en: 'Boarding houses, furnishing'}
hostelFd: {kind: text, ru: 'Общежития: есть ли питание', en: 'Hostels, meals available'}
interFd: {kind: text, ru: 'Интернаты: есть ли питание', en: 'Boarding houses, meals available'}
v2: {kind: number, ru: 'Выпускников, второй год таблицы', en: 'Graduates, second year shown'}
t2: {kind: number, ru: 'Трудоустроено, второй год таблицы', en: 'Employed, second year shown'}
v3: {kind: number, ru: 'Выпускников, третий год таблицы', en: 'Graduates, third year shown'}
t3: {kind: number, ru: 'Трудоустроено, третий год таблицы', en: 'Employed, third year shown'}

# inter, version 4.4.0 only
internationalAccr: {kind: row, ru: Международная аккредитация, en: International accreditation}
