# The lists that are read from linked files. A page's table belongs to its section, but a file may be anything, so its
# table must also show what it is: by a title, or by its fields.
#
# telling   groups of fields. A table that has a field of each group needs no title.
# heading   phrases, one of which a heading of such a table must also have
# plain     no title is needed either for one that has these fields and no other column
# least     the fewest rows of such a plain table, where a short one is more likely a committee
# titled    the fields of which a table under the kind's title must have one
# title     phrases of such a title, besides the topics in rows.yaml
# same_by   the fields by which a row of the file is known for a row of the page or of an earlier file
kinds:
  teachingStaff:
    telling:
      - [post, teachingDiscipline, degree]
      - [teachingLevel, teachingQual, employeeQualification, qualification, profDevelopment, specExperience, genExperience, academStat]
    plain: [fio, post]
    least: 15
    title: [кадровый состав, кадровое обеспечение, =кадры|ппс, педработники|педколлектив|педкадры,
            список|сведения|информация|данные сотрудников|работников|педагогов|преподавателей|учителей|воспитателей|кадрах]
  rucovodstvo: &managers
    telling: [[post], [telephone, email]]
    plain: [fio, post]
    title: [руководящий|административный состав, руководящие работники, ^руководство|администрация, сведения|информация руководителе|руководстве]
  rucovodstvoZam: *managers
  rucovodstvoFil: {telling: [[nameFil], [post, telephone, email]]}
  vacant:
    telling: [&places [numberBFVacant, numberBRVacant, numberBMVacant, numberPVacant, places]]
    heading: [вакантных|свободных|свободно|вакансий]
    titled: *places
    title: [свободных мест]
    same_by: &programme [eduCode, eduName, eduProf, eduLevel, eduForm, eduCourse]
  eduAccred:
    telling: [[eduCode, eduName, eduProf], [learningTerm, dateEnd], [eduCode, eduLevel, eduForm]]
    titled: [eduCode, eduLevel, eduForm, learningTerm]
    title: [перечень программ|специальностей|направлений|профессий]
    same_by: *programme
  eduChislen: {telling: [[eduName], [numberBF, numberBR, numberBM, numberP]], same_by: *programme}
  eduPriem: {telling: [[eduName], [numberBF, numberBR, numberBM, numberP]], same_by: *programme}
  eduPerevod: {telling: [[eduName], [numberOut, numberTo, numberRes, numberExp]], same_by: *programme}
  graduateJob: {telling: [[eduCode, eduName], [v1], [t1]], same_by: *programme}

# A line above a table, or the text of a link, that has one of these patterns names a paper that is none of those lists,
# though it may have the same names in it.
other_papers:
  - '^(\w+(ый|ий|ой|ая|ое|о) ){0,3}(расписание|график|план|протокол|табель|ведомость|журнал|рейтинг|тарификация)\b'
  - '^(рабочая программа|лист (ознакомления|согласования|регистрации)|контрольные цифры|стоимость|прейскурант)'
  - '^(поименный )?спис(ок|ки) (\w+ )?(обучающ|уча[щс]|учени|студент|воспитанник|детей|выпускник|абитуриент|поступающ|зачисл|лиц\b|победит|призер|родител|член|награжд|\d\d? ?\w? класса)'
  - '^(\w+ )?(состав|члены) (\w+ ){0,3}(комисси|совета|жюри|комитета|рабочей группы|оргкомитета|профкома)'
  - '^(результаты|итоги) (\w+ ){0,2}(олимпиад|конкурс|аттестаци|соревнован)'
  - '^(о зачислении|об отчислении|о награждении|о создании)'
# A column with one of these headings belongs to such a paper.
other_headings: [^мероприятие, наименование|название|содержание мероприятия, ^ответственный, =подпись, подпись ознакомлен, день недели, =время|урок|пара,
                 фио|фамилия ученика|учащегося|обучающегося|студента|ребенка|воспитанника|родителя|участника -преподавателя -учителя]
