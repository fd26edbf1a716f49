# The words and patterns that no one tag owns. Each key, or each run of like keys, has its comment above it.
# A key that ends in `_pattern` is a list of alternatives, which items.yaml and the code name without that ending.

# The first word of each list stands for all of it.
synonyms:
  - [обучающихся, учащихся, воспитанников, студентов, слушателей, учеников, курсантов, детей, аспирантов]
  - [организация, учреждение, школа, колледж, техникум, училище, лицей, гимназия, университет, институт, академия, автошкола,
     вуз, доу, оу, оо]
  - [наименование, название, наим]
  - [полное, полн]
  - [сокращенное, краткое, сокращ]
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
  - [самообследование, самообслед, самоанализ]
  - [федеральный, фед]
  - [оборудование, оснащение, оснащенность, оборудованность]
  - [доступ, подключение, выход]
  - [вакантных, свободных, вакансий]
  - [стоимость, цена, тарифы, расценки]
  - [платных, внебюджетных, коммерческой, возмездного]
  - [региональный, областной, краевой, республиканский, субъекта, области, края, республики]
  - [местный, муниципальный, городской, районный, города, района, округа]
  - [договор, соглашение]
  - [иностранными, зарубежными, международными]
  - [порядок, распорядок]
# Dropped before anything is compared.
stop_words: [о, об, и, в, во, на, по, за, при, для, с, со, к, от, у, а, или, ее, его, их, том, числе, также, наличии, наличие,
             информация, сведения, данные, которых, котором, которым, которые, г, п, т, ч, рф]
# May stand in a label without changing what it names.
padding: [образовательной, общеобразовательного, организация, центра, детского, сада, нашей, контактный, официальный, номер,
          юридический, фактический, рабочий, российской, федерации, основной, занимаемая, сети, интернет, факс, лет, перечень, список, руб, тыс, всего,
          представительств, филиалов, счет, условия, обеспечение, государственной, актуальный, действующий]
# As written, before words are taken apart.
abbreviations: {'\bф\W{0,2}и\W{0,2}о\b\.?': фио, '\b[eе]\W?mail': email, '\bместонахождени': 'место нахождени', '\bкол-во': количество,
                '\bпд?оу\b': платных услуг, '\bфхд\b': хозяйственной деятельности,
                '\bнаправленност\w*': профиль}  # Its stem is that of «направление».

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
short_name_pattern: ['(?<=[.(;,/]|\n)\s*\(?(?:(?i:далее\W+\w+, )?(?i:далее|сокращ\w+(?: наименование| название)?|кратко)\W+)?(?P<name>[А-ЯЁ]{2,8}\b[^()\n]+)']
# The full name of an institution, standing alone. As written.
full_name_pattern:
  - '^(?P<value>(?i:(?:федеральн|государственн|муниципальн|частн|автономн|негосударственн|областн|краев|бюджетн|обществ|образовательн|профессиональн)\w+ (?:[\w-]+ ){0,7}(?:учреждение|организация|ответственностью) )(?![^«"“]*(?:является|осуществляет|оказывает))[^:(]*(?:[»"”]|№ ?\d+)(?:(?! [а-яё]+(?:[еи]тс?я?|н[аоы]?)\b)[^:(,–—])*)'
# Working hours: a day of the week and a time. As written.
schedule_pattern: ['(?i:\b(?:пн|понедельник|будн|ежедневно|рабочие дни)\w*\b.*\d[:.-]\d\d)', '(?i:\d[:.-]\d\d ?(?:[-–—]|до) ?\d\d[:.-]\d\d.*\b(?:пн|понедельник|будн|ежедневно|выходн))']
# How a further line of working hours starts. As written.
schedule_line_pattern: ['(?i:(?:с |по )?(?:пн|вт|ср|чт|пт|сб|вск?|понедельник|вторник|сред[аы]|четверг|пятниц|суббот|воскресень|выходн|перерыв|обед|будн|с \d|\d\d?[:.]\d\d)\w{0,3}\b)']
# What working hours and a price must have. As written.
timed_pattern: ['\d[:.-] ?\d\d\b(?!\.\d)', 'с \d+ до \d+', '\d ?час', '(?i:круглосуточно|дневн|понедельник)']
price_pattern: ['\d ?(?:руб|₽|р\.)']
# The two halves of an address, and the words before the name of a unit's head. As written.
town_pattern: ['\b\d{6}\b', '\b(?:г|с|пос|обл|р-н)\.', '\b(?:област|край|район|[Рр]еспублик)']
street_pattern: ['(?i:\b(?:ул\b|улица|пр-к?т|просп|проезд|пер\.|переулок|пл\.|шоссе|мкр|б-р|бульвар|наб\.|аллея|д\. ?\d|дом \d))']
head_cue_pattern: ['(?i:\b(?:председател|руководител|заведующ|возглавля|начальник|зав\.)\w*)']
# A word that may stand before the name of a unit.
adjective_pattern: ['\w+(?:[ыио]й|[ая]я|[оеы]е|[нк]о)']
# The heading of a column of full names.
name_heading_pattern: ['ф ?и ?о( \w+)?', 'фамилия имя отчество( \w+){0,3}']
# A link with such a title is a document of its own, whatever it stands under.
other_document_pattern: ['заявлени', 'локальн\w+ (нормативн\w+ )?акты', 'бланк', 'согласие', 'меню', 'расписани', 'политика']
# The Latin letters of a file's name. Longer spellings first.
transliteration: {shch: щ, sch: щ, zh: ж, kh: х, ts: ц, ch: ч, sh: ш, yu: ю, ju: ю, ya: я, ja: я, yo: е, iy: ий, yy: ый, yj: ый, a: а, b: б, v: в,
                  g: г, d: д, e: е, z: з, i: и, j: й, k: к, l: л, m: м, 'n': н, o: о, p: п, r: р, s: с, t: т, u: у, f: ф, h: х, c: ц, 'y': ы, x: х}
# What a number of students, and a language, must have. As written.
digit_pattern: ['\d']
language_pattern: ['(?i:русск|английск|татарск|башкирск|государственн|родн)']
# Hours of this kind are a person's. As written, in lower case.
reception_pattern: ['при[её]м']
# The units of sums and of people. As written.
money_pattern: ['тыс(?:яч\w*|\.)?', 'мл(?:н|рд)\.?', 'руб(?:л\w+|\.)?', '₽', 'р\.']
people_pattern: ['чел(?:овека?|\.)?(?!\w)', '(?:обучающ|учащ|учени|воспитанни|студент|слушател|дет[ея]|реб[её]н)\w*']
# The word that vouches for a short phone number. As written.
phone_cue_pattern: ['(?i:\bтел(?:ефон\w?)?\b[./]?(?:факс)?:? ?)(?=[\d+(])']
# The units of a hostel's size. As written.
places_pattern: ['мест\w?\b', 'койко-мест\w?', 'комнат\w?\b']
# A mention of the disabled. As written, in lower case.
disability_pattern: ['инвалид', '\bовз\b', 'ограниченными', 'доступная среда', 'слабовидящ', 'приспособлен', 'адаптирован']
# «…в том числе приспособленных»: a title that covers an item and its variant for the disabled. As written, in lower case.
including_adapted_pattern: ['(?:в том числе|в т\. ?ч\.|из них),? (?:приспособл|адаптир|для (?:инвал|лиц|исп))']
# The founder, named in the middle of a paragraph, and where an address starts after the name. As written.
founder_named_pattern: ['\bУчредител\w+ (?:[\w-]+ ){0,4}?(?:явля[ею]тся|выступает|[–—-]) ', '\bучредител\w+ (?:явля[ею]тся|выступает|[–—-]) ']
address_start_pattern: ['[ (,]+(?:\d{6}\b|(?:юридический )?адрес|ОГРН|ИНН|тел\b)']
# What marks a text as a postal address.
address_pattern: ['ул\b', улица, 'пр( т|осп| кт|оезд)', 'пер(еулок)?\b', шоссе, 'наб(ережная)?\b', бульвар, 'мкр', 'микрорайон', 'площадь \D',
                  '\d{6} \w', '(д|дом) \d']
# The words that may follow a year or a number. As written.
year_word: 'г(?:ода?|оду|\.)?'
quantity_words: '(?:тыс\.?|млн\.?|руб(?:л\w+|\.)?|₽|коп\w*\.?|чел\w*\.?|мест\w*|лет|года?)'

# Between a label and its value, where there is no colon.
linking_pattern: ['явля[ею]тся', 'выступает', 'составляет', 'осуществля[ею]т(ся)?']
# A sentence states something if it has one of these, or a word with one of these endings that the dictionary calls a verb.
# A heading or a list of topics has none. As written.
predicate_pattern: [есть, можно, 'доступ(?:ен|н[аоы])', 'возмож(?:ен|н[аоы])']
verb_ending_pattern: ['[еёиуюая]т', 'с[яь]', '[еи]м', 'л[аои]?', '[аеёя]н[аоы]?', 'ыт[аоы]?']
# What may be taken out of a sentence or a label without changing what it does. As written.
aside_pattern: ['\([^()]*\)', '«[^«»]*»', '"[^"]*"', '\b(?:котор\w+|где)\b[^,:;–—]*']
label_aside_pattern: ['\([^()]*\)', '[«"]?Интернет\w*[»"]?', 'Российской Федерации']
# Where a clause ends. As written.
clause_end_pattern: ['; ', ', (?:а(?! также)|но|однако|поэтому|зато) ', ', (?:(?<=\bнет, )|(?<=ству[ею]т, ))(?!а также|как|так|в том)']
# A denial is no statement of absence after these.
condition_pattern: ['если', 'в случае', 'при (отсутствии|условии)', 'за исключением', 'кроме', 'не (менее|более|позднее|только|реже|допуска)',
                    'не име(ющ|вш)', 'лиц(а|ам|о)? не', 'не может', 'пока', 'на (время|период)']
# Denials in a sentence, besides those that config/phrases/values.yaml has for a whole value.
# What the law demands, retold.
quotation_pattern: ['должн[аоы]? (содерж|быть|размещ)', 'должен (содерж|быть|размещ)', 'подраздел\w* .*содерж', 'имеют право', 'признается',
                    'понимается', 'совокупность', 'представляет собой']
# Information that is yet to come, or is to be had elsewhere.
later_pattern: ['буд[еу]т (\w+ ){0,2}(размещ|опублик|добавл|загруж)', 'по запросу', 'на (согласовании|утверждении)', '(тут|здесь) буд[еу]т', 'скоро появ']
# The title of a state's document, which is no document of the institution.
law_pattern: ['^(федеральн\w+ )?закон', '^фз\b', '^\d+ фз', '(постановлени|распоряжени)\w+ правительства', '^указ ', '^санпин',
              '^(приказ|письмо)\w* (мин|рособрнадзор|федеральной)', '^конвенци', '^о внесении изменений в (приказ|федеральн|постановлен)', '^конституци']
# Words of a link that say nothing of the document. A title made of these alone is sought beside the link.
blank_title_pattern: ['скача\w+', 'откры\w+', '(по|про)?смотр\w*', 'загруз\w+', 'ссылк\w+', 'здесь', 'тут', 'подробнее', 'перейти', 'читать',
                      'ознакоми\w+', 'файл\w*', 'документ\w*', 'текст\w*', 'копи\w+', 'скан\w*', 'электронн\w+', 'подпис\w+', 'э?ц?п', 'размер', 'стр\w{0,6}',
                      'часть', 'лист', 'посмотреть', 'прикреплен\w*', 'вложени\w', 'прочитать', 'полн\w+', 'окне', 'вкладке', 'оригинал', 'png', 'odt', 'image', 'pdf', 'docx?', 'xlsx?', 'jpe?g', 'zip', 'rar', 'rtf', 'sig', '[кмkm]i?[бb]', '\d+\w{0,2}', 'год\w*', 'уч\w*',
                      'формат\w*', 'версия', 'редакци\w+', 'нов\w+', 'download', 'view', 'open', 'icon', 'действующ\w+', '\w{1,2}']
# More words that say nothing of a file: those of the names that scanners and cameras give, and of requests to click.
blank_name_pattern: ['file', 'img', 'scan\w*', 'skan', 'document', 'dokument', 'dsc\w?', 'photo', 'page', 'upload\w*', 'link', 'here', 'click', 'odt', 'ods',
                     '[a-f]+', 'tiff?', 'pptx?', 'нажмите', 'сюда', 'это[йм]?', 'можно', 'для', 'далее', 'безымянный', 'изображение']
# How a line starts that describes a file or its signature, and is not its title.
file_detail_pattern: ['дата (публикации|размещения|подписания|создания файла|загрузки|изменения)', '(опубликован|размещен|добавлен|обновлен|утвержден)[аоы]?( \d|$)',
                      '(документ )?подписан[ао]?\b', 'подписант', 'владелец', 'сертификат( \w*\d\w*)?$', 'действител(ен|ьн[ао]) ', 'должность', '(серийный )?номер ',
                      'уникальный (программный )?ключ', '(простая )?электронная подпись', 'сведения о (сертификате|подписи)', 'размер файла', '[0-9a-f]{10,}$']
# The whole text of a link that only moves about the site.
navigation_pattern: ['назад( \w+){0,3}', '(на )?главн(ая|ую)( страниц\w)?', 'наверх', 'вернуться( \w+){0,4}', 'к (списку|разделам)', 'версия для \w+', 'поделиться', 'печать']
# A link to a document's signature, and not to the document.
signature_link_pattern: ['\.(sig|p7s|sgn)$']
# How a table's row of totals starts.
total_pattern: ['^(итого|всего|в том числе|из них)\b']
# The headings of a name that is split over three columns.
name_parts: [фамилия, имя, отчество]
# A line that starts so is a title or a document, and not the name of a unit, a programme or a room.
not_a_name_pattern: ['(сведения|информация|положение|приказ|протокол|план|рабоч\w+|аннотаци\w+|перечень|список|скачать|о|об|в|на|для|по|при|из)\b',
                     'управление (\w+ )?\w+(ой|ей|ем|ом)\b(?! работ| политик)', '(органы|структура) управления', '(медицинский|процедурный|личный|электронный) кабинет', '(оборудованные |учебные )+(кабинеты|классы)$',
                     '(образовательная |учебная )?программа( курса| обучения)?$',
                     '\w+ (кабинет|класс)\w* (всего|в том числе)']
# How a title starts that only names a topic. As written, in lower case.
topic_opening_pattern: ['(?:сведения|информация|данные) об?\s(?!.*(?:размещ|представл))', 'об?\s']
# A body that acts for the founder, and the words of a founder's name. As written, in lower case.
acts_for_founder_pattern: ['функции и полномочия', 'полномочия учредителя', 'от имени']
founder_body_pattern: ['администраци', 'министерств', 'департамент', 'комитет', 'управлени', 'правительств', 'общество', '\bооо\b', 'фонд']
# The words before an address in a sentence. As written.
address_cue_pattern: ['по адресу:?']
# A denial about these is not about the section's main items.
side_topic_pattern: ['международн\w+ аккредитаци']
