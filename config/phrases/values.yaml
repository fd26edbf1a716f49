# The words by which a value is judged.
# "There is none", at the start or end of a short value.
absent_pattern:
  - 'нет'
  - 'отсутс\w*(ует|уют|овал|овали|овало)'
  - 'не (предусм|име|проход|требу|осуществ|реализ|предостав|установ|выда|использ|провод|заключ|взима)\w*'
  - 'не (производ|примен|планир|оказ|выплач|поступ|вынос|вед[еу]|обуча|утвержд|разраб|был|обязат|принима|выявл)\w*'
# Other denials, which count in running text and where a link or a number was due.
denial_pattern: ['не (явля|распол|занима|нужда|получа|выдел|функцион|созда|организ|назнач|обеспеч|ведетс|работает|открыт|имел)\w*', 'не было', 'без филиалов', 'не \w{3,}[еюия]тся',
                 'не (входит|участву|сотруднича|относ|финансир|выступа|налаж|подлеж|установл|оборудован|приспособлен)\w*']
# "There is none" only as the whole value. A value of dashes alone also counts.
absent_alone: [х, x, non, none, н д, n a, без степени, без звания, без ученой степени, без ученого звания]
# One answer in a list of them, which makes the whole no denial: «Пандусы: да. Лифты: нет».
affirmed_pattern: ['[:–—-] ?(да|есть|име[ею]тся)\b']
# A row that only tells the robot where the real rows are.
pointer_pattern: ['addref', 'optref', 'информация (доступна|размещена|представлена) по ссылк']
# A button that opens the hidden value beside it.
reveal: [показать, подробнее, развернуть, посмотреть, смотреть, открыть, показать все]
stub_link_pattern: ['zaglushk', '^\?+$', '^about:blank$', '^https?:/*$']
# The path of a home page, which is no document.
home_path_pattern: ['/?', '/(index|default)\.(s?html?|php|aspx?)']
# A quantity said without digits.
number_word_pattern: ['(менее|меньше|до|более) (одного )?года', 'полгода', 'од(ин|но|на)', 'дв[ае]', 'три', 'четыре', 'пять', 'ноль',
                      'перв(ый|ого)', 'втор(ой|ого)', 'трет(ий|ьего)', 'четверт(ый|ого)', 'пят(ый|ого)', 'шест(ой|ого)', 'без (стажа|опыта)']
# Who may be said to have none: «У организации нет филиалов».
institution_pattern: ['(организаци|учреждени|университет|институт|академи|колледж|техникум|училищ|школ|лице|гимнази|вуз|сад|центр)\w*']

# Filler stands where a value is yet to be written. These are matched against the text as it is:
# dots or a blank, a template's prompt, a variable that was not substituted, and a dummy word. Each is the whole value.
filler_pattern:
  - '^[\s.…?*]*[.…?*][\s.…?*]*$'
  - '^_{3,}[\s_]*[^\W\d_][^\d_]{0,11}$'
  - '^[\[<{(]+\s*(укажите|впишите|введите|вставьте|заполните)\b[^\]]*[\]>})]$'
  - '^(\{\{[^{}]*\}\}|\$\{[^{}]*\}|undefined|null|nan|array|\[object object\]|todo|tbd)$'
  - '^(lorem|заглушка|placeholder)\W*$'
# Dummy text is filler wherever it stands in a value. These are plain words in lower case.
dummy_text: [lorem ipsum, dolor sit amet, лорем ипсум, текст рыба, текст-рыба, рыбный текст, текст текст]
filler_link_pattern: ['(^|[/:])(…|%e2%80%a6|\.{3,})(\.\w+)?$']
# A promise of a value. It is filler at the start of a short text, or after one of the subjects below.
promise_pattern:
  - '(в|на) ((стадии|процессе|этапе) )?(разработк|доработк|наполнени|заполнени|реконструкци|обновлени|подготовки|формировани)[еия]?'
  - '(разрабатыва|дорабатыва|наполня|заполня|уточня|обновля|формиру|редактиру|ожида)[ею]тся|готов[ия]тся'
  - '(буд[еу]т|скоро) (\w+ ){0,3}(добавлен|размещен|опубликован|заполнен|доступ[ен]|представлен|загружен)\w*'
  - '(скоро )?появ[ия]тся|(скоро )?(здесь|тут) (скоро )?(буд[еу]т|появ[ия]тся)( \w+){0,4}|скоро( буд[еу]т)?'
  - '(пока|еще) не (добавлен|размещен|опубликован|заполнен|загружен|готов)\w*|не (заполнен|загружен)\w*'
  - '((в|на) (этом|данном|этой|данной) )?((под)?разделе|странице|блоке|категории|рубрике) (пока )?(нет|отсутству[ею]т) (информаци|материал|документ|запис|файл|данн)\w+'
  - 'нет (данных|записей|материалов|элементов) для отображения|пока нет (информации|материалов|документов|записей)|((под)?раздел|элемент|страница) не найдена?'
  - 'under (construction|development)|coming soon|to be (added|announced|done)'
promise_subject_pattern: ['(под)?раздел|страница|сайт|информация|данные|сведения|документы?|файлы?|материалы?|текст|контент|page|section']
# Words that add nothing to a promise.
promise_padding_pattern:
  - 'данн(ый|ая)|эт(от|а)|наход[ия]тся|пока|еще|сейчас|временно|скоро|позже|позднее|здесь|тут|и|this|is'
  - 'извините|к сожалению|в (ближайшее|настоящее) время|(на|в) данный момент|на сайте|(зайдите|загляните) позже'
  - 'приносим (свои )?извинения( за( \w+)? неудобства)?|следите за обновлениями'
# A value that is kept from visitors. It is filler where every other word is one of the padding.
withheld_pattern:
  - 'авториз\w+|(за)?регистр\w+|аутентифик\w+|залогин\w+|во(йти|йдите|шли)|вход\w*|парол\w+|логин\w*|(log|sign) ?in'
  - 'по (\w+ )?(запросу|требованию)|скрыт\w*|закрыт\w*|огранич\w+|запрещ\w+|недоступ\w+|конфиденциальн\w+|недостаточно прав|нет (прав|доступа)'
withheld_padding_pattern:
  - 'для|на|в|к|и|или|с|у|под|после|при|без|не|только|лишь|чтобы|вы|вам|вас|пожалуйста|сначала|свой|своим|своей|ваш\w*|эт\w+|данн\w+|всех'
  - '(про|по)?смотр\w+|(у)?вид\w+|получ\w+|скач\w+|откр\w+|продолж\w+|ознаком\w+|прочит\w+|чтения|доступ\w*|предостав\w+|выда\w+|возмож\w+'
  - 'необходим\w*|нужн\w+|требу\w+|следует|должны|надо|пройти|пройдите|выполн\w+|введите|ввести|быть|может|могут'
  - 'информаци\w+|сведени\w+|документ\w*|материал\w*|файл\w*|содержим\w+|содержани\w+|контент\w*|текст\w*|ссылк\w+|раздел\w*|страниц\w+'
  - 'сайт\w*|портал\w*|систем\w+|личн\w+|кабинет\w*|учетн\w+|запис\w+|аккаунт\w*|пользовател\w+|посетител\w+|гост\w+|сотрудник\w*|please|to|view'
# The notice that stands in place of an e-mail address until a script writes it.
cloak_pattern: ['спам ?(ро)?бот', 'spam ?bot', 'email protected', '(адрес|почта|e ?mail)( \w+){0,4} (защищен|скрыт)\w* от спама',
                '(включ|enable)\w*( \w+){0,4} java ?script( \w+){0,4} (адрес|почт|e ?mail)']
# Sample values, which are filler only where everything beside them is filler too.
samples: ['01.09.1990', '2025', '12', '+7 (000) 000-00-00', info@uni.example, uni.example, '09.03.01']

# Words that begin a heading of any tag, and words that any heading may hold.
heading_openers: [наименование, название, сведения, информация, количество]
heading_padding: [о, об, и, или, в, на, по, с, для, при, наличии, образовательной, организации, учреждения, обучающихся,
                  использования, ограниченными, возможностями, здоровья, лицами]

# The later years that a plan's title names beside its own.
planning_period_pattern: ['планов\w+\s+период\w*(\s*(\d{4}|и|[-–—,]|год\w*|гг?\.?))+']
