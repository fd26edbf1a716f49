# The fixed lists of typed values. Each pattern is sought as whole words in the folded text, and what it matches is not
# searched again, so a longer wording comes first.

# Of several degrees or titles, the first in the list is taken.
degree:
  phd_pattern: ['ph ?d', 'доктор философии']
  doctor_pattern: ['доктора?( \w+){0,4} наук', 'доктор (архитектуры|искусствоведения|культурологии|теологии|богословия)', '^(д|докт|д р)( [а-я]{1,11}){1,3} (н|наук)',
                   'докт (\w+ ){0,3}наук', 'д( [а-я]{1,7}){1,3} н', '^(д|докт|д р) (арх|иск|культ)\w*', '^доктор$', '^д(ф?м|[тпэюибхгфс]|пс|сх|фил)н$']
  candidate_pattern: ['кандидата?( \w+){0,4} наук', 'кандидат (архитектуры|искусствоведения|культурологии|теологии|богословия)',
                      '^(к|канд?|к т)( [а-я]{1,11}){1,3} (н|наук)', 'канд (\w+ ){0,3}наук', 'к( [а-я]{1,7}){1,3} н', '^(к|канд) (арх|иск|культ)\w*',
                      '^кандидат$', '^к(ф?м|[тпэюибхгфс]|пс|сх|фил)н$']
title:
  professor_pattern: ['про?ф\w{0,3}сс?ора?', 'проф']
  associate_professor_pattern: ['доцента?', 'доц']
  senior_researcher_pattern: ['старш\w+ научн\w+ сотрудника?', 'с ?н ?с', 'ст науч\w* сотр\w*']
level:
  preschool_pattern: ['дошкольн\w+']
  primary_general_pattern: ['начальн\w+ общ\w+', 'ноо']
  basic_general_pattern: ['основн\w+ общ\w+', 'ооо']
  secondary_general_pattern: ['средн\w+ (полн\w+ )?общ\w+', 'соо']
  secondary_vocational_pattern: ['средн\w+ (профессиональн|специальн)\w+', 'спо', 'ппссз', 'ппкрс', 'специалистов среднего звена', 'квалифицированных рабочих']
  bachelor_pattern: ['бакалавр\w*']
  specialist_pattern: ['специалитет\w*', 'специалист']
  master_pattern: ['магистр\w*']
  residency_pattern: ['(кадров высшей квалификации )?(\w+ ){0,3}ординатур\w+']
  postgraduate_pattern: ['аспирантур\w+', 'адъюнктур\w+', 'ассистентур\w+', 'кадров высшей квалификации']
  vocational_training_pattern: ['профессиональн\w+ (обучени|подготовк)\w']
  additional_pattern: ['дополнительн\w+', 'дпо']
form:
  part_time_pattern: ['очно ?заочн\w+', 'вечерн\w+', 'озо?']
  extramural_pattern: ['заочн\w+']
  full_time_pattern: ['очн\w+', 'дневн\w+']

# Words that void a degree or a title, and words after which a level is the one that applicants must have.
not_held_pattern: ['^(без|нет|не)\b', 'соискател\w+', 'отсутству\w+', 'не име\w+']
entry_level_pattern: ['на базе .*']

# The units of sums. As written, in any case, and a full stop may follow each.
multipliers: {'тыс(?:яч\w{0,3})?': 1000, 'млн|миллион\w{0,3}': 1000000, 'млрд|миллиард\w{0,3}': 1000000000}
roubles_pattern: ['(?:рос(?:сийских|\.) ?)?руб(?:л[а-я]{1,3})?(?: РФ)?', 'р', '₽', 'rub', 'rur']
thousand_roubles_pattern: ['т[. ]{0,2}р(?:уб(?:л[а-я]{1,3})?)?']
foreign_currency_pattern: ['[$€]', 'долл(?:ар\w{0,3})?', 'евро', 'usd', 'eur']
# A note under a table that gives the unit of its sums. As written.
note_on_sums_pattern: ['^\W*(?:все )?(?:суммы|данные|показатели|значения|единица измерения|примечание)\b', '^\*']

# The units of a length of service, and how many of each make a year.
duration_units: {'лет|год(а|ов)?|гг?|л': 1, 'мес(яц\w*)?|м': 12, 'нед(ел\w+)?|н': 52.14, 'день|дн(я|ей)?|д|сут(ок|ки)?': 365}
# What makes the number before it a bound, a share or a part. As written.
inexact_pattern: ['^\s*[%+]\s*$', '^\s*%', '\b(?:и|или) (?:более|больше|выше|менее|меньше)', '\bс (?:половиной|лишним)', '^\s*процент']

# The months in their order, whole or shortened, and what may follow a day's number. As written, in any case.
months: ['янв(?:ар[ьяе])?', 'фев(?:р|рал[ьяе])?', 'мар(?:т[ае]?)?', 'апр(?:ел[ьяе])?', 'ма[йяе]', 'июн[ьяе]?', 'июл[ьяе]?', 'авг(?:уст[ае]?)?',
         'сен(?:т|тяб|тябр[ьяе]?)?', 'окт(?:яб|ябр[ьяе]?)?', 'ноя(?:б|бр[ьяе]?)?', 'дек(?:аб|абр[ьяе]?)?']
day_ending: '-?(?:о?го|о?е)'

# Numbers that stand among phones and are none, with their labels. As written.
other_number_pattern: ['\b(?:инн|кпп|огрн(?:ип)?|окпо|октмо|окато|бик|снилс|индекс|[ркл]/сч?)\b[^\d\n]{0,20}\d[\d/-]*',
                       '(?:\bдоб(?:авочный)?|\bвн(?:утр(?:енний)?)?|\bext|\bкаб(?:инет)?)[.: ]{0,3}\d{1,5}\b']
