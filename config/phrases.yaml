# The words and patterns by which pages are understood.
# Prose is matched after folding: lower case, «ё» as «е», punctuation as single spaces.
# Keys that end in `_pattern` hold regular expressions; a list is a choice of alternatives.

markup:
  root: sveden                # The folder that holds the sections.
  continuation_tag: addRef    # Marks links to a section's additional pages.
  advised_continuations: 10
  furniture_tags: [copy]      # Found on every page, so no sign that a page's data is marked up.
  name_tags: [fullName, shortName]  # The first that is short enough heads a report.
  generator_tags: [optRef, noInfo]  # A site generator's own helpers, not worth a notice.
  hidden_classes: [hide, hidden, d-none, uk-hidden, is-hidden, invisible, visually-hidden, sr-only]
  # A class that shows the element again on some screens.
  shown_class_pattern: ['d-(sm|md|lg|xl|xxl)-(?!none).+', '(sm|md|lg|xl|2xl):(block|flex|grid|inline|table).*']
  breadcrumb_tags: [itemListElement, breadcrumb]
  # Properties of schema.org, which shares the attribute and a few names with the regulator.
  schema_org_tags: [
    address, addressCountry, addressLocality, addressRegion, alternateName, articleBody, articleSection, author,
    breadcrumb, caption, child, contactPoint, contentUrl, dateCreated, dateModified, datePublished, description,
    email, faxNumber, genre, geo, headline, height, image, inLanguage, item, itemListElement, jobTitle, keywords,
    latitude, legalName, logo, longitude, mainContentOfPage, mainEntity, mainEntityOfPage, name, openingHours,
    position, postalCode, publisher, sameAs, streetAddress, telephone, text, thumbnail, thumbnailUrl, title, url, width,
  ]

navigation:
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

disguises:
  not_found_pattern:
    - '(страница|раздел|документ|материал|файл|элемент)( \w+){0,3} не (найден[аоы]?|существует)'
    - '(такой|запрашиваемой|этой) страницы( \w+){0,3} (нет|не существует)'
    - 'нет такой страницы'
    - '^(ничего )?не найден[аоы]?$'
    - '(ошибка|error) 404'
    - '^404\b'
    - 'not found'
  challenge_pattern:
    - '(вы|я) не робот'
    - 'что вы человек'
    - 'проверка (вашего )?браузера'
    - 'проверяем (ваш )?браузер'
    - 'запросы отправляли вы'
    - 'доступ (\w+ )?(ограничен|запрещен|заблокирован)'
    - 'капч[аиу]'
    - 'captcha'
    - 'ddos guard'
    - 'just a moment'
    - 'checking your browser'
    - 'attention required'
    - 'access denied'
    - '(are|re) (not a robot|a robot|(a )?human)'
  # Sought in the source of a page that has little text and few links.
  challenge_source_pattern: ['captcha', 'document\.cookie\s*=', 'cf-chl', 'challenge-platform', 'ddos-guard', '__qrator']
  outage_pattern:
    - 'технические работы'
    - '(сайт|сервис|сервер) (временно )?(недоступен|заблокирован|приостановлен)'
    - 'сайт (находится |закрыт )?на (техническом )?(обслуживании|реконструкции)'
    - 'service (temporarily )?unavailable'
    - 'internal server error'
    - 'bad gateway'
    - 'error establishing a database connection'
    - '(db|mysql) query error'

values:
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

# Column headings of a site list.
site_list:
  site: [site, url, address, website, web site, host, domain, link, site url, сайт, адрес сайта, официальный сайт,
         адрес официального сайта, веб сайт, ссылка, ссылка на сайт, домен, url сайта, адрес]
  name: [name, title, institution, organisation, organization, название, наименование, организация, учреждение, имя,
         название организации, наименование организации, полное наименование, краткое наименование, школа, вуз]
  profile: [profile, type, kind, профиль, тип, вид, тип организации]
  group: [group, region, district, группа, регион, район, субъект, субъект рф, муниципалитет, округ, город]

# What a site list may call the built-in profiles.
profile_names:
  university: [вуз, университет, институт, академия]
  college: [колледж, техникум, училище, спо]
  school: [школа, лицей, гимназия, сош]
  kindergarten: [детский сад, детсад, сад, доу]
