# The words by which menus and pagers are understood.
index_titles:
  - Сведения об образовательной организации
  - Сведения об образовательном учреждении
  - Сведения об организации
  - Сведения об ОО
  - Сведения об ОУ
  - Сведения о школе
  - Сведения о колледже
  - Сведения о ДОУ
  - Сведения
# The whole text of a link to the next page, and the arrows that stand for it.
next_pattern: ['след(ующ(ая|ие|ий))?( стр(аница)?| \d+)?', 'далее', 'дальше', 'вперед', 'next( page)?', '(показать|загрузить) еще']
next_arrows: ['»', '›', '→', '>', '>>']
page_parameter_pattern: ['pagen_\d+', '(\w+[_-])?page', 'paged', 'page_?(num|no|number)', 'pg', '(limit)?start', 'offset']
page_path_pattern: ['/page[/_-]?\d+(\.\w+|/)?$']
# A class, id or heading of a block whose pager belongs to the news.
news_pattern: ['news', 'novost', 'blog', 'announc', 'anons', 'новост', 'объявлени', 'анонс', 'события']
# The text of a control that loads more rows, and the class or id of blocks whose controls turn pictures instead.
more_rows_pattern: ['след(ующ(ая|ие))?( стр(аница)?| \d+)?', '(показать|загрузить|смотреть) (еще|больше)( \w+){0,2}', '(load|show) more']
more_rows_words: [След, СЛЕД, ть ещ, ть Ещ, ТЬ ЕЩ, ть больше, ' more', ' More']  # Sought as they stand, before the pattern is.
slider_pattern: ['slide', 'carousel', 'swiper', 'owl-', 'slick', 'gallery', 'lightbox', 'calendar', 'disabled']
# Parameters that change how a page looks, or carry a session, and not which page it is.
look_parameter_pattern: ['special\w*', 'blind', 'bvi', '(low_?)?vision', 'set-aa', 'template', 'mobile', 'utm_\w+']
session_pattern: ['(?:;|(?<=[?&]))(?:jsessionid|phpsessid|sessid)=[\w.,!-]*&?']
