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
page_parameter_pattern: ['pagen_\d+', '(\w+[_-])?page', 'paged', 'page_?(num|no|number)', 'pg', '(limit)?start', 'offset', 'curpos']
# How the words start that a link to another page of the same list may have.
pager_word_pattern: ['стр\b', страниц, 'часть\b', след, предыд, 'пред\b', послед, 'перв(ая|ую)', конец, начало, назад, вперед, далее, дальше, еще, больше, 'все$', продолжени,
                     загрузить, page, next, prev, last, first, more]
page_path_pattern: ['/page[/_-]?\d{1,4}(\.\w+|/)?$']
# A class, id or heading of a block whose pager belongs to the news.
news_pattern: ['news', 'novost', 'blog', 'announc', 'anons', 'новост', 'объявлени', 'анонс', 'события']
# The text of a control that loads more rows, and the class or id of blocks whose controls turn pictures instead.
more_rows_pattern: ['след(ующ(ая|ие))?( стр(аница)?| \d+)?', '(показать|загрузить|смотреть) (еще|больше)( \w+){0,2}', '(load|show) more']
# Pieces of that text as it stands on a page, which are sought first. Each starts with plain letters, which is quick.
more_rows_pieces: ['След(\b|ующ(ая|ие))', 'СЛЕД(\b|УЮЩ(АЯ|ИЕ))', 'ть ([еЕ]щ|больше)', 'ТЬ ЕЩ', 'ore(?<= [mM]ore)']
# The attributes that give the address from which such a control loads its rows.
more_rows_attributes: [data-action-url]
# The text of a control that adds rows to those that are shown. The browser presses it.
show_more_pattern: ['(показать|загрузить|подгрузить|смотреть|посмотреть) (еще|больше|остальн\w+)( \w+){0,4}', '(показать|загрузить) (все|всех)( \w+){0,3}',
                    'еще( \d+( \w+)?)?', '(load|show) (more|all)']
slider_pattern: ['slide', 'carousel', 'swiper', 'owl-', 'slick', 'gallery', 'lightbox', 'calendar', 'disabled']
# Parameters that change how a page looks, or carry a session, and not which page it is.
look_parameter_pattern: ['special\w*', 'blind', 'bvi', '(low_?)?vision', 'set-aa', 'template', 'mobile', 'utm_\w+']
session_pattern: ['(?:;|(?<=[?&]))(?:jsessionid|phpsessid|sessid)=[\w.,!-]*&?']
# The whole text of a link that is named by what stands before it.
read_more_pattern: ['подробн\w+( информация)?', '(читать|узнать) (далее|больше|подробнее)', 'перейти( \w+){0,2}', 'открыть( раздел)?', '(по)?смотреть',
                    'просмотр', 'ознакомиться', '(по )?ссылк[ае]', 'здесь']
# The addresses of the «Сведения» page, of a news item, and of a file that has no extension.
index_address_pattern: ['(^|/)(sveden|сведени)(?![\w-]*(doh|dox|доход))[\w-]*(\.\w{3,4}|/|/index\.\w{3,4})?$']
news_address_pattern: ['/(news|novosti|blog|articles?|stati|posts?|tpost)/.', '/20\d\d/\d\d/']
file_address_pattern: ['[/?&_](download|getfile|attachment|wpdmdl)\w*\b', '/files?/(card|get|view)?\W*(id=)?\d', '\.(mp[34]|gif|webp|svg|txt|xml|csv|exe)$']
# The files that a script's menu may be in, those that it never is in, and addresses that are not pages.
menu_file_pattern: ['menu', 'nav', 'head', 'foot', 'side', 'layout', 'component', 'includ', 'partial', 'template', 'sveden']
library_script_pattern: ['jquery', 'swiper', 'slick', 'owl\.', 'fancybox', 'lightbox', 'magnific', '\b(wow|aos|gsap)\b', 'polyfill', 'modernizr',
                         'fontawesome', '/(vendors?|libs?|plugins|wp-includes|bitrix/js|media/system)/', 'tilda-', 'mask', 'captcha']
asset_pattern: ['\.(svg|png|jpe?g|gif|webp|ico|css|js)$']
# The classes of what is used as a heading, of a tab's or an accordion's panel, and of a pop-up.
title_class_pattern: ['title', 'head', 'caption', 'toggle', 'question', 'trigger', 'zagolov', '\bh[1-6]\b']
panel_class_pattern: ['\btab(?!le)', '[-_]tab\b', 'pane', 'collaps', 'modal', 'pop-?up', 'dialog', 'spoiler']
pop_up_class_pattern: ['(^|\s)[\w-]*(modal|pop-?up)(\s|$)']
# The sections whose items a «Сведения» page may give under no heading of their own.
untitled_sections: [common, document]
# The section that a page such as «О нас» may be.
about_section: common
# The sections that list people, and the details that a list should give. With fewer than two, each person's page is read.
person_details:
  employees: ['стаж|опыт работы', 'повышени\w квалификации|переподготовк|курсы', 'высшее|среднее (проф|спец)|уровень образования|образование:']
  managers: ['\d\d[- ]?\d\d[- ]?\d\d', '@']
# The whole text of a link to a page of outside links, where the ministries' may be, and what to call each ministry.
links_page_pattern: ['(полезн\w+ |внешние )?(интернет )?ссылки( и ресурсы)?', '(полезн\w+|информационные|официальные) (интернет )?(ресурсы|сайты)']
ministry_names:
  minobrnauki.gov.ru: Министерство науки и высшего образования Российской Федерации
  edu.gov.ru: Министерство просвещения Российской Федерации
# The sections in which each entry of a list often has a page below the section's own address.
lists_with_child_pages: [education]
