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

# What may follow a sum or a length of service, and by how much each multiplies it.
money_units: {млрд: 1000000, млн: 1000, миллион: 1000, тыс: 1, т р: 1, руб: 0.001, р: 0.001}
duration_units: {мес: 12, м: 12, дн: 365, д: 365}
