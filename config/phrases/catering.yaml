# The words by which a school's page on meals shows each thing that the order asks of state primary schools.
# They are sought in its text and in its links' addresses, in lower case and without «ё» or punctuation.
no-daily-menu_pattern: ['(?<!диетическое )(?<!диетического )(?<!диетическом )(?<!главное )\bменю\b', '\bfood\b', 'foodmonitoring', '\bрацион']
no-diet-menu_pattern: ['диет', 'лечебн\w+ питани', '(специальн|индивидуальн|специализированн)\w+ (меню|питани)']
no-caterers_pattern: ['услуг\w* (\w+ ){0,3}питани', '(организатор|оператор|комбинат)\w* (\w+ ){0,2}питани', 'организу[ею]т', 'кейтеринг',
                      'питани\w+ (\w+ ){0,5}(ооо|ип|ао|муп|мау|гуп)\b', '(договор|контракт)\w* (\w+ ){0,4}питани', 'собственн\w+ (силами|пищеблок|столов)']
no-suppliers_pattern: ['поставщик', 'поставля', 'поставк', 'реализующ\w+ (\w+ )?продукт']
no-catering-feedback_pattern: ['обратн\w+ связ', 'вопрос\w* (и )?ответ', 'ответ\w* на (\w+ ){0,2}вопрос', '(задать|задайте|задаваем\w+|ваш) (\w+ )?вопрос', 'горяч\w+ лини',
                               '(остав\w+|книга) (\w+ )?отзыв', 'анкет', 'напи[сш]\w+ нам', '\bforms\b', 'feedback']
