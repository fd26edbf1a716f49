# The words by which a value is judged.
# "There is none", at the start or end of a short value.
absent_pattern:
  - 'нет'
  - 'отсутс\w*(ует|уют|овал|овали|овало)'
  - 'не (предусм|име|проход|требу|осуществ|реализ|предостав|установ|выда|использ|провод|заключ|взима)\w*'
  - 'не (производ|примен|планир|оказ|выплач|поступ|вынос|вед[еу]|обуча|утвержд|разраб|был|обязат|принима|выявл)\w*'
# The same, but only as the whole value. A value of dashes alone also counts.
absent_alone: [х, x, non, none, н д, n a, без степени, без звания, без ученой степени, без ученого звания]
# A row that only tells the robot where the real rows are.
pointer_pattern: ['addref', 'optref', 'информация (доступна|размещена|представлена) по ссылк']
# A button that opens the hidden value beside it.
reveal: [показать, подробнее, развернуть, посмотреть, смотреть, открыть, показать все]
stub_link_pattern: ['zaglushk', '^\?+$', '^about:blank$', '^https?:/*$']
# A quantity said without digits.
number_word_pattern: ['(менее|меньше|до|более) (одного )?года', 'полгода', 'од(ин|но|на)', 'дв[ае]', 'три', 'четыре', 'пять', 'ноль',
                      'перв(ый|ого)', 'втор(ой|ого)', 'трет(ий|ьего)', 'четверт(ый|ого)', 'пят(ый|ого)', 'шест(ой|ого)', 'без (стажа|опыта)']
