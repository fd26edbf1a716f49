# The words and patterns that no one tag owns. Each key, or each run of like keys, has its comment above it.
# A key that ends in `_pattern` is a list of alternatives, which items.yaml and the code name without that ending.

# The first word of each list stands for all of it.
synonyms:
  - [обучающихся, учащихся, воспитанников, студентов, слушателей, учеников, курсантов, детей, аспирантов]
  - [организация, учреждение, школа, колледж, техникум, училище, лицей, гимназия, университет, институт, академия, автошкола,
     вуз, доу, оу, оо]
  - [наименование, название, наим]
  - [полное, полн]
  - [сокращенное, краткое, короткое, сокращ, сокр]
  - [электронный, эл, электр]
  - [телефон, тел]
  - [количество, численность, число, кол]
  - [ученая, уч]
  - [педагогический, пед]
  - [овз, инвалидов, ограниченными, маломобильных, инвалидностью, приспособленных, адаптированных, слабовидящих, слабослышащих]
  - [физических, физ]
  - [специальности, спец]
  - [текущего, тек]
  - [промежуточной, пром]
  - [внутреннего, внутр, вн]
  - [трудового, труд]
  - [коллективный, кол, колл]
  - [хозяйственной, хоз]
  - [аккредитация, аккредитованных]
  - [самообследование, самообслед, самообсл, самоанализ, самоаттестация]
  - [федеральный, фед]
  - [оборудование, оснащение, оснащенность, оборудованность]
  - [доступ, подключение, выход]
  - [вакантных, свободных, вакансий]
  - [стоимость, цена, тарифы, расценки]
  - [платных, внебюджетных, коммерческой, возмездного]
  - [региональный, обл, областной, краевой, республиканский, субъекта, области, края, республики]
  - [местный, муниципальный, городской, районный, города, района, округа]
  - [договор, соглашение]
  - [иностранными, зарубежными, международными]
  - [порядок, распорядок]
  - [дополнительным, доп]
  - [реестра, реестровая]
# Dropped before anything is compared.
stop_words: [о, об, и, в, во, на, по, за, при, для, с, со, к, от, у, а, или, ее, его, их, том, числе, также, наличии, наличие,
             информация, сведения, данные, которых, котором, которым, которые, г, п, т, ч, рф]
# May stand in a label without changing what it names.
padding: [образовательной, общеобразовательного, организация, центра, детского, сада, нашей, контактный, официальный, номер,
          юридический, фактический, рабочий, российской, федерации, основной, занимаемая, сети, интернет, факс, лет, перечень, список, руб, тыс, всего,
          представительств, филиалов, счет, условия, обеспечение, государственной, актуальный, действующий, сп]
# A title may open with these and still be about what follows them.
title_openers: [бюджетных, ассигнований, места, проведения, осуществления, деятельности, положение, приказ, утверждении, документ, копия, порядок, правила, локальный, нормативный, акт, образец, скачать, форма, файл,
                отчет, результаты, свидетельство, выписка, изменения, формы, периодичность, основания, общая, типовой, новая, редакция, объем, средства, установлении, размера]
# These tell nothing of what a text is about.
common_words: [организация, программа, образования, обучения, деятельности, количество, наименование, условия, адреса, места, работы]
# A title of these words alone may lead to any document.
general_words: [документы, положения, правила, приказы, локальные, нормативные, нормативно, правовые, акты, основные, общие, прочие, иные, другие,
                учредительные, уставные, вопросам, деятельности, регламентирующие, осуществления, архив, пакет, внутренние, приложение, скачать]
# As written, before words are taken apart.
abbreviations: {'\bф\W{0,2}и\W{0,2}о\b\.?': фио, '\b[eе]\W?mail': email, '\bместонахождени': 'место нахождени', '\bкол-во': количество,
                '\bпд?оу(?:\b|(?=скач))': платных услуг, '\bфхд\b': хозяйственной деятельности,
                '\bюр\W{0,2}адрес': юридический адрес, '\bгосаккред': государственная аккред, '\bуч\. ?план': учебный план, '\bкуг\b': календарный график,
                '\bпфхд\b': план хозяйственной деятельности, '\bмедкабинет': медицинский кабинет, '\bфб\b': федеральный бюджет, '\bрод\. ?плат': родительская плат,
                '\bп л а н\b': план, '\bнаправленност\w*': профиль}  # Its stem is that of «направление».

# A full name in either order, with or without initials, in any case. As written.
person_pattern:
  - '[А-ЯЁ][а-яёА-ЯЁ-]+(?: \([А-ЯЁ][а-яё]+\))?\s[А-ЯЁ][а-яёА-ЯЁ-]+\s[А-ЯЁ][а-яёА-ЯЁ-]*(?i:вич|вна|чна|ич)\b'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+\s[А-ЯЁ][а-яёА-ЯЁ-]*(?i:вич|вна|чна|ич)\s[А-ЯЁ][а-яёА-ЯЁ-]+'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+\s[А-ЯЁ][а-яёА-ЯЁ-]+\s[А-ЯЁ][а-яёА-ЯЁ-]+[ -](?i:оглы|кызы|уулу)'
  - '[А-ЯЁ][а-яёА-ЯЁ-]+ [А-ЯЁ]\. ?[А-ЯЁ](?:\.|(?!\w))(?! ?[А-ЯЁ][а-яё]+(?:ов|ев|ин)а?\b)'
  - '[А-ЯЁ]\. ?[А-ЯЁ]\. ?[А-ЯЁ][а-яёА-ЯЁ-]+'
  - '[А-ЯЁ][а-яё-]+(?:ов|ев|ёв|ин|ын|ова|ева|ёва|ина|ына|ский|ская|ко|ук|юк|ян) [А-ЯЁ][а-яё-]+$'
  - '^[А-ЯЁ][а-яё]+ [А-ЯЁ][а-яё-]+(?:ов|ев|ёв|ин|ова|ева|ёва|ина|енко)$'
# A short name such as «МБОУ СОШ № 1», after the full one. As written.
short_name_pattern: ['(?<=[.(;,/]|\n)\s*\(?(?:(?i:далее\W+\w+, )?(?i:далее|сокр\w*(?: наименование| название| именуется)?|(?:или )?(?:кратко|коротко))\W+)?(?P<name>[А-ЯЁ]{2,8}\b[^()\n]+)']
# The full name of an institution, standing alone. As written.
full_name_pattern:
  - '(?P<value>(?:^|\b(?=[А-Я]))(?i:(?:\S+ филиал |[\w-]+[сц]к(?:ое|ая) )?(?:религиозн|общеобразовательн|федеральн|государственн|муниципальн|частн|автономн|негосударственн|областн|краев|бюджетн|обществ|образовательн|профессиональн)\w+ (?:[\w-]+ ){0,7}(?:учреждение|организация|ответственностью) )(?![^«"“]*(?:является|осуществляет|оказывает))[^:(]*?(?:[»"”](?![\w])(?<!\s.)|№ ?\d+)(?:(?! [а-яё]+(?:[еи]тс?я?|н[аоы]?)\b)[^:(,–—])*)'
  - '^(?:Учреждение|Организация|Фонд) (?:[\w-]+ ){1,3}образования [«"“][^:(]*?[»"”]'
  - '^(?i:(?:[\w-]+(?:ое|ая) ){2,6}(?:учреждение|организация))(?=.* [А-ЯЁ])(?: (?![а-яё]+(?:[еиую]тс?я?|[аеё]н[аоы]?)\b)[\w.-]+){2,16}$'
  - 'Индивидуальный предприниматель [А-ЯЁ]\w+ [А-ЯЁ]\w+ [А-ЯЁ]\w+'
# A full name's first word, which could pass for the end of its label. As written.
name_opening_pattern: ['(?i:(?:государственн|(?:обще)?образовательн)(?:ое|ая)\b)']
# How a statement opens that needs no verb, as «В школе 24 кабинета» does. As written.
counting_pattern: ['(?:(?:В|На|У) \D{0,40})?\d']
# A verb before a full name that leaves it the institution's own. As written, in lower case.
naming_pattern: ['именуе', 'называ', 'переименова', 'преобразова', 'реорганизова', 'созда', 'откры', 'основа', 'зарегистр', 'явля', 'приветств']
# Working hours: a day of the week and a time. As written.
schedule_pattern: ['(?i:\b(?:пн|вт|понедельник|вторник|будн|ежедневно|пятидневк|шестидневк|рабочие дни|дней в неделю)\w*\b.*(?:\d[:.-]\d\d|\d до \d))',
                   '(?i:(?:\d[:.-]\d\d|с \d\d?) ?(?:[-–—]|до) ?\d\d.*\b(?:пн|понедельник|будн|ежедневно|выходн|воскрес))']
# How a further line of working hours starts. As written.
schedule_line_pattern: ['(?i:(?:с |по )?(?:пн|вт|ср|чт|пт|сб|вск?|понедельник|вторник|сред[аы]|четверг|пятниц|суббот|воскресень|выходн|перерыв|обед|будн|с \d|\d\d?[:.]\d\d)\w{0,3}\b)']
# What working hours and a price must have. As written.
timed_pattern: ['(?<![\d.:-])[012]?\d[:.-] ?[0-5]\d\b(?![.-]\d\d(?![:.]))', '\b[012]?\d[:.-][0-5]\d-[012]?\d[:.-][0-5]\d\b', '(?i:с \d+ до \d+)', '\d[⁰¹²³⁴⁵]{2}', '\d ?час', '\b[012]?\d[–—][012]\d\b',
                '(?i:круглосуточно|днев[нк]|понедельник|\d дней в неделю)']
price_pattern: ['\d ?(?:руб|₽|р\.)']
# The two halves of an address, and the words before the name of a unit's head. As written.
town_pattern: ['\b\d{6}\b', '\b(?:г|с|пос|обл|р-н)\.', '\b(?:област|край|район|[Рр]еспублик)']
street_pattern: ['(?i:\b(?:ул\b|улица|пр-к?т|просп|проезд|пер\.|переулок|пл\.|шоссе|мкр|б-р|бульвар|наб\.|аллея|д\. ?\d|дом \d))']
head_cue_pattern: ['(?i:\b(?:председател|руководител|заведующ|возглавля|начальник|зав\.)\w*)']
# A word that may stand before a post, with its space.
before_post_pattern: ['(?:временно )?исполняющ\w+ обязанности ', '(?!заслуж|почетн|народн|лучш|заведующ|вожат)\w+(?:[ыио]й|[ая]я|ым) ', 'и о ', 'врио ', 'наша? ', '(?:ст|гл|муз|соц) ', 'учредитель (?:и )?']
# A head who is listed among the governing bodies.
head_pattern: ['(генеральный )?(директор|руководитель|заведующ\w+|ректор)(?! (по|отдел\w*|филиал\w*)\b)( \w+){0,5}']
# A line that is only the legal form of an institution, whose own name is on the next line. As written.
legal_form_pattern: ['(?i:(?:[\w-]+ ){1,7}(?:учреждение|организация)(?: [\w-]+){0,5})']
# The label of a second address or phone of one party. As written, in lower case.
second_form_pattern: ['фактич', 'почтов', 'факс']
# Where an address starts in a sentence. As written.
address_opening_pattern: ['\b\d{6}\b', '\bРосси[яй]', '\b(?:Республика )?[А-ЯЁ][\w-]+ (?:обл|край|р-н|район)', '\bРеспублика', '\b(?:г|гор|с|п|пос|ст|д|ул|пр|пер)\. ?[А-ЯЁ\d]',
                          '\b(?:город|сел[ое]|пос[её]л|улиц|проспект)\w* [А-ЯЁ]', '\b(?:Москва|Санкт-Петербург)\b']
# A text that has none of these denies nothing. As written.
negation_pattern: ['(?i:\bне(?:т|ту)?\b|отсутс|\bбез филиал)']
# What parts two sums in one clause: «13 млн от родителей и 2 млн субсидии». As written.
and_a_figure_pattern: [' (?:и|а также|плюс) (?=\d[\d ,.]* ?(?:тыс|млн|руб|₽))']
# The heading of a column of full names.
name_heading_pattern: ['ф ?и ?о( \w+)?', 'фамилия имя отчество( \w+){0,3}']
# The Latin letters of a file's name. Longer spellings first.
transliteration: {shch: щ, sch: щ, zh: ж, kh: х, ts: ц, ch: ч, sh: ш, yu: ю, ju: ю, ya: я, ja: я, yo: е, iy: ий, yy: ый, yj: ый, a: а, b: б, v: в,
                  g: г, d: д, e: е, z: з, i: и, j: й, k: к, l: л, m: м, 'n': н, o: о, p: п, r: р, s: с, t: т, u: у, f: ф, h: х, c: ц, 'y': ы, x: х}
# What a number of students, and a language, must have. As written.
digit_pattern: ['\d']
language_pattern: ['(?i:русск|английск|татарск|башкирск|государственн|родн)']
# The units of sums. As written.
money_pattern: ['тыс(?:яч\w*|\.)?', 'мл(?:н|рд)\.?', 'руб(?:л\w+|\.)?', '₽', 'р\.']
# The word that vouches for a short phone number. As written.
phone_cue_pattern: ['(?i:\b(?:тел(?:ефон\w?)?\b|т\.)[./]?(?:факс)?:? ?)(?=[\d+(])']
# A line that is only a figure, with any unit. As written.
figure_pattern: ['[+(]?\d[\d ()+,.–-]*(?<![.)])(?: ?(?:тыс|млн|руб\w*|₽|%|чел\w*|мест\w?|лет|года?|г)\.?)*']
# The words that announce a phone or an e-mail address, at the end of a text. As written.
contact_cue_pattern: ['(?i:[\s,;(–—-]*(?:\b(?:контактн|рабоч|служебн|мобильн|электронн|раб|моб|эл)\w*[. ]*)?(?:\b(?:тел(?:ефон\w?)?|т|факс|почта|e-?mail)\b[./: ]*)*$)']
# The units of a hostel's size. As written.
places_pattern: ['мест\w?\b', 'койко-мест\w?', 'комнат\w?\b']
# A mention of the disabled. As written, in lower case.
disability_pattern: ['инвалид', '\bовз\b', 'ограниченными', 'доступная среда', 'слабовидящ', 'незряч', 'слабослыш', 'приспособлен(?!и)', 'адаптирован',
                     'нарушени\w+ (?:слуха|зрения|речи|опорно)', 'маломобильн', 'логопедическ', '\b(?:тнр|зпр)\b', 'брайл']
disability_word: овз
# «…в том числе приспособленных»: a title that covers an item and its variant for the disabled. As written, in lower case.
including_adapted_pattern: ['(?:в том числе|в т\. ?ч\.|из них),? (?:приспособл|адаптир|для (?:инвал|лиц|исп))']
# The title of the whole section, in which access for the disabled is only one part. As written, in lower case.
joint_title_pattern: ['^(?:материальн|мто|оснащ).*доступная среда']
# The founder, named in the middle of a paragraph, and where an address starts after the name. As written.
founder_named_pattern: ['\bУчредител\w+ (?:\S+ ){0,6}?(?:явля[ею]тся|выступает|[–—-]) ', '\bучредител\w+ (?:явля[ею]тся|выступает|[–—-]) ']
address_start_pattern: ['[ (,]+(?:\d{6}\b|(?:юридический )?адрес|ОГРН|ИНН|тел\b|https?:|[a-z][a-z\d-]*\.[a-z]{2}|в лице\W*$)']
# Where a name ends and its address starts on one line, and where that address ends. As written.
before_address_pattern: ['(?:,| \() ?(?=\d{6}\b|(?:г|с|д|п|пос|р\. ?п|ул|пр|пер|мкр|наб|пл)\. ?[А-ЯЁ]|[А-ЯЁ][а-яё]+ (?:проезд|шоссе|пер|бульвар|проспект|ул|тракт)\b)']
after_opening_address_pattern: [' [-–—] ', '\)[,:.]?(?: |$)', ': ', '(?<=\d)[,.] (?=[А-ЯЁа-яё]{7}|тел)']
# The official numbers that follow an address. As written.
after_address_pattern: ['[ ,;]+(?:ИНН|ОГРН|КПП|ОКПО)\b']
# What marks a text as a postal address.
address_pattern: ['ул\b', улица, 'пр( т|осп| кт|оезд)', 'пер(еулок)?\b', шоссе, 'наб(ережная)?\b', бульвар, 'мкр', 'микрорайон', '(?<!общая )площадь (?!\d|территории|здани|земельн|участка|помещени|составля)',
                  '\d{6} \w', '(д|дом) \d']
# The words that may follow a year or a number. As written.
year_word: 'г(?:ода?|оду|\.)?'
quantity_pattern: ['тыс\.?', 'млн\.?', 'руб(?:л\w+|\.)?', '₽', 'коп\w*\.?', 'чел\w*\.?', 'мест\w*', 'лет', 'года?']

# Between a label and its value, where there is no colon.
linking_pattern: ['явля[ею]тся', 'выступа[ею]т', 'составляет', 'осуществля[ею]т(ся)?', 'выполняет']
# A sentence states something if it has one of these, or a word with one of these endings that the dictionary calls a verb.
# A heading or a list of topics has none. As written.
predicate_pattern: [есть, можно, 'доступ(?:ен|н[аоы])', 'возмож(?:ен|н[аоы])']
verb_ending_pattern: ['[еёиуюая]т', 'с[яь]', '[еи]м', 'л[аои]?', '[аеёя]н[аоы]?', 'ыт[аоы]?']
# What may be taken out of a sentence or a label without changing what it does. As written.
aside_pattern: ['\([^()]*\)', '«[^«»]*»', '"[^"]*"', '\b(?:котор\w+|где)\b[^,:;–—]*']
subordinate_pattern: [', (?:которы[йех]|котор[ао][яе]|кто) не [^,.;]*']
label_aside_pattern: ['\([^()]*\)', '[«"]?Интернет\w*[»"]?', 'Российской Федерации']
# Where a clause ends. As written.
clause_end_pattern: ['; ', ', (?:а(?! также)|но|однако|поэтому|зато) ', ', (?:(?<=\bнет, )|(?<=ству[ею]т, ))(?!а также|как|так|в том)']
# A denial is no statement of absence after these.
condition_pattern: ['если', 'в случае', 'при (отсутствии|условии)', 'за исключением', 'кроме', 'не (менее|более|позднее|только|реже|допуска)',
                    'не име(ющ|вш)', 'лиц(а|ам|о)? не', 'не мо(жет|гут)', 'не (отвеча|нес[еу]т|вправе)', 'пока (не (готов|утвержд|получ|размещ|разраб|оформ)|отсутств)', 'не (превыша|уступа|должн|огранич|позволя)',
                    'на (время|период)']
# A word that denies something if the dictionary calls it a verb.
negated_word_pattern: ['\bне (\w{4,})']
# What the law demands, retold.
quotation_pattern: ['должн[аоы]? (содерж|быть|размещ)', 'должен (содерж|быть|размещ)', 'подраздел\w* .*содерж', 'имеют право', 'признается', 'указыва[ею]тся',
                    'обязан[аы]? (разме|опублик)',
                    'понима[ею]тся', 'совокупность', 'представляет собой']
# Information that is yet to come, or is to be had elsewhere.
later_pattern: ['буд[еу]т (\w+ ){0,2}(размещ|опублик|добавл|загруж)', 'по запросу', 'на (согласовании|утверждении)', '(размеща|публику|обновля)\w+ по мере', 'в процессе (оформлени|получени|подготовк)',
                '(тут|здесь) буд[еу]т', 'скоро (\w+ ){0,3}появ', 'text here',
                'планиру[ею]т(ся)? (\w+ )?(строительств|постро|установ|откры|оборудова|приобре|созда)', 'буд[еу]т (\w+ ){0,2}(построен|установлен|открыт|оборудован|приобретен)']
# The title of a state's document, which is no document of the institution.
law_pattern: ['^(федеральн\w+ )?закон', '^фз\b', '^\d+ фз', '(постановлени|распоряжени)\w+ правительства', '^указ ', '^санпин',
              '^(приказ|письмо)\w* (мин|рособрнадзор|федеральной)', '^конвенци', '^о внесении изменений в (приказ|федеральн|постановлен)', '^конституци']
# Words of a link that say nothing of the document. A title made of these alone is sought beside the link.
blank_title_pattern: ['скача\w+', 'откры\w+', '(по|про)?смотр\w*', 'загруз\w+', 'ссылк\w+', 'здесь', 'тут', 'подробнее', 'перейти', 'читать',
                      'ознакоми\w+', 'файл\w*', 'документ\w*', 'текст\w*', 'копи\w+', 'скан\w*', 'электронн\w+', 'подпис\w+', 'э?ц?п', 'размер', 'стр\w{0,6}',
                      'часть', 'лист', 'посмотреть', 'прикреплен\w*', 'вложени\w', 'прочитать', 'полн\w+', 'окне', 'вкладке', 'оригинал', 'png', 'odt', 'image', 'pdf', 'docx?', 'xlsx?', 'jpe?g', 'zip', 'rar', 'rtf', 'sig', '[кмkm]i?[бb]', '\d+\w{0,2}', 'год\w*', 'уч\w*',
                      'формат\w*', 'верси\w', 'редакци\w+', 'нов(ая|ой|ую|ом|ый)', 'download', 'view', 'open', 'icon', 'действующ\w+', '\w{1,2}',
                      'серия', 'номер', '\w?\d\w*', '(январ|феврал|апрел|ию[нл]|сентябр|октябр|ноябр|декабр)я', 'марта', 'мая', 'августа']
# More words that say nothing of a file: those of the names that scanners and cameras give, and of requests to click.
blank_name_pattern: ['file', 'img', 'scan\w*', 'skan', 'document', 'dokument', 'dsc\w?', 'photo', 'page', 'upload\w*', 'link', 'here', 'click', 'odt', 'ods',
                     '[a-f]+', 'tiff?', 'pptx?', 'нажмите', 'сюда', 'это[йм]?', 'можно', 'для', 'далее', 'безымянный', 'изображение']
# How a line starts that describes a file or its signature, and is not its title.
file_detail_pattern: ['дата (публикации|размещения|подписания|создания файла|загрузки|изменения)', '(опубликован|размещен|добавлен|обновлен|утвержден)[аоы]?( \d|$)',
                      '(документ )?подписан[ао]?\b', 'подписант', 'владелец', 'сертификат( \w*\d\w*)?$', 'действител(ен|ьн[ао]) ', 'должность', '(серийный )?номер ',
                      'уникальный (программный )?ключ', '(простая )?электронная подпись', 'сведения о (сертификате|подписи)', 'размер файла', '[0-9a-f]{10,}$']
# The whole text of a link that only moves about the site.
navigation_pattern: ['назад( \w+){0,3}', '(на )?главн(ая|ую)( страниц\w)?', 'наверх', 'вернуться( \w+){0,4}', 'к (списку|разделам)', 'версия для \w+', '((перейти )?в )?корзин[ау]', 'поделиться', 'печать', 'закрыть', '[хx]']
# The parts of a line that only tells when a page was written, by whom, or how often it was read.
page_stamp_pattern: ['(опубликовано|обновлено|дата последнего (обновления|изменения)( страницы)?)( \w\w)? \d+( [а-я]+[яа](?= \d))?( \d+)*', 'просмотров \d+',
                     '(автор|пользователем)( [a-z]+){1,2}']
# How a title may start with a small letter, as in a list that goes on from its heading. As written.
small_title_pattern: ['мест[ао]\b', 'об? ', 'по ']
# A link to a document's signature, and not to the document.
signature_link_pattern: ['\.(sig|p7s|sgn)$']
# How a table's row of totals starts.
total_pattern: ['^(итого|всего|в том числе|из них)\b']
# The headings of a name that is split over three columns.
name_parts: [фамилия, имя, отчество]
# A line that starts so is a title or a document, and not the name of a unit, a programme or a room.
not_a_name_pattern: ['(сведения|информация|положение|приказ|протокол|план|рабоч\w+|аннотаци\w+|перечень|список|скачать|о|об|в|на|для|по|при|из)\b',
                     'управление (\w+ )?\w+(ой|ей|ем|ом)\b(?! работ| политик)', '(органы|структура) управления', '(\w+ )+орган\w* управления$', '(медицинский|процедурный|личный|электронный) кабинет', '(оборудованные |учебные )*(кабинеты|классы|аудитории)$',
                     '(образовательная |учебная )?программа( курса| обучения)?$', '(о?ооп|опоп|ппссз|ппкрс)$', 'программа (с|и|согласованная|утвержденная)\b',
                     '\w+ (кабинет|класс)\w* (всего|в том числе)']
# A page that has none of these lists no scientific speciality. As written.
postgraduate_pattern: ['[Аа](?:спиран|дъюнкт)', '[Нн]аучн\w+ специальност']
# A teacher's category, which sites also call a qualification.
category_pattern: ['(высшая|первая|вторая|без)( \w+)?( категори\w+)?( \d.*)?$', соответств]
# How a title starts that only names a topic. As written, in lower case.
topic_opening_pattern: ['(?:сведения|информация|данные) об?\s(?!.*(?:размещ|представл))', 'об?\s', '(?:здесь|в (?:этом|данном) разделе) (?:вы )?(?:можно|можете)']
# A body that acts for the founder, and the words of a founder's name. As written, in lower case.
acts_for_founder_pattern: ['функции и полномочия', 'полномочия учредителя', 'от имени']
founder_body_pattern: ['администраци', 'министерств', 'департамент', 'комитет', 'управлени', 'правительств', 'общество', '\b(?:ооо|[пз]?ао)\b', 'фонд']
# The words before an address in a sentence. As written.
address_cue_pattern: ['по адресу:?']
# A denial about these is not about the section's main items.
side_topic_pattern: ['международн\w+ аккредитаци', 'квот', 'контрольн\w+ цифр']
