# What a page says when it is not the page that was asked for. The words count only where little else is on the page.

# By outcome, tried in this order.
says:
  parked_pattern:
    - 'срок (\w+ ){0,3}(домена|доменного имени|хостинга)( \w+){0,4} (истек|закончил|окончил)'
    - '(истек|закончился) срок (\w+ ){0,3}(домена|доменного имени|хостинга)'
    - '(домен|доменное имя)( \w+){0,4} (прода[ею]тся|припаркован|не прилинкован|не привязан|не направлен|не оплачен|не продлен|не делегирован|заблокирован|приостановлен|зарегистрирован|свободен|выставлен|истек|просрочен)'
    - '(купить|продлить|продлите|парковка) (этот |данный )?домен'
    - '(аккаунт|хостинг\w*|учетная запись|услуга)( \w+){0,3} (заблокирован|приостановлен|отключен|не оплачен)'
    - '(сайт|работа сайта|обслуживание сайта)( \w+){0,3} (заблокирован|приостановлен|отключен|не оплачен|не настроен|не добавлен|не опубликован|только что создан|успешно создан)'
    - 'если вы (являетесь )?(владел\w+|администратор\w*) (этого |данного )?(сайта|домена)'
    - 'здесь (скоро )?(будет|появится) (\w+ )?сайт'
    - '(account|site|website|hosting) (has been |is |was )?(\w+ )?(suspended|disabled|deactivated)'
    - 'domain( \w+){0,5} (expired|for sale|parked|parking|not configured)'
    - '(buy|renew) this domain'
    - 'welcome to (nginx|openresty|centos|caddy|your new)'
    - '^it works$'
    - '(apache2?|nginx|http server)( \w+){0,2} (default|test) page'
    - 'default (web ?site |server )?page'
    - '^iis\d* (windows|welcome)'
    - '^index of$'
  server_error_pattern:
    - '(fatal|parse) error'
    - 'uncaught (\w+ )?\w*(error|exception)'
    - '(критическ|непредвиденн|внутренн|фатальн)\w+ ошибка'
    - 'ошибка (сервера|(\w+ )?(соединения|подключения) (с|к) баз|базы данных)'
    - 'при выполнении скрипта (возникла|произошла) ошибка'
    - 'что то пошло не так'
    - '(critical|unexpected|application|database) error'
    - 'script encountered an error'
    - 'server error in'
    - 'something went wrong'
    - 'traceback most recent call last'
    - '\bsqlstate\b'
  rate_limited_pattern:
    - 'слишком (много|частые|часто) (\w+ )?(запрос|обращени|подключени)'
    - 'превышен\w* (\w+ ){0,2}(лимит|количество|число|частота) (\w+ )?(запросов|обращений|подключений)'
    - 'too many (requests|connections)'
    - '(rate|bandwidth|resource) limit (is )?(exceeded|reached)'
  disguised_not_found_pattern:
    - '(страница|раздел|документ|материал|файл|элемент)( \w+){0,3} не (найден[аоы]?|существует)'
    - '(такой|запрашиваемой|этой) страницы( \w+){0,3} (нет|не существует)'
    - 'нет такой страницы'
    - '^(ничего )?не найден[аоы]?$'
    - '(ошибка|error) 404'
    - '^404\b'
    - 'not found'
  captcha_pattern:
    - '(вы|я) не робот'
    - 'что вы человек'
    - 'проверка (вашего )?браузера'
    - 'проверяем (ваш )?браузер'
    - 'запросы отправляли вы'
    - 'доступ (к (\w+ )?(сайту|странице|ресурсу) |временно )?(ограничен|запрещен|заблокирован)'
    - 'капч[аиу]'
    - 'captcha'
    - 'ddos guard'
    - 'just a moment'
    - 'checking your browser'
    - 'attention required'
    - 'access denied'
    - '(are|re) (not a robot|a robot|(a )?human)'
  outage_pattern:
    - '(технические|профилактические|регламентные) работы'
    - '(сайт|сервис|сервер)( \w+){0,2} (недоступен|не работает|перегружен)'
    - 'сайт (\w+ ){0,2}на (техническом |техническое )?(обслуживани|реконструкци)'
    - 'service (temporarily )?unavailable'
    - '(under|down for|scheduled) maintenance'
    - 'internal server error'
    - 'bad gateway'
    - 'error establishing a database connection'
    - '(db|mysql) query error'
  login_pattern:
    - '(необходимо|нужно|требуется|пожалуйста) (\w+ )?(авториз|войти|войдите)'
    - 'только (для )?(авторизованн|зарегистрированн)'
    - 'защищен\w* паролем'
    - '(login|authentication|authorization) required'

# What a program prints as it dies, in its own case. Sought in the source, at the end of any page, marked up or not.
crash_source_pattern:
  - 'Fatal error(</b>)?:\s[\s\S]{0,4000}? on line (<b>)?<?i?>?\d+'
  - 'Parse error(</b>)?:\s[\s\S]{0,4000}? on line (<b>)?<?i?>?\d+'
  - 'class="wp-die-message"'
  - 'При выполнении скрипта возникла ошибка'
  - 'The script encountered an error and will be aborted'
  - 'Traceback \(most recent call last\)'
# Sought in the source of a page that has little text and few links.
challenge_source_pattern: ['captcha', 'document\.cookie\s*=', 'cf-chl', 'challenge-platform', 'ddos-guard', '__qrator']

# The words round a password form, which are no content of their own.
login_words_pattern: ['авториз', '\bвход', 'войти', 'войдите', 'парол', 'логин', 'регистр', 'доступ', 'кабинет', 'запомнить',
                      'log ?in', 'sign (in|up)', 'password']
login_address_pattern: ['[/=](wp-)?(log-?[io]n|sign[-_]?in|auth(orize|orization)?|sso|oauth2?|vhod)\b']

# What stands on a page until its script has run, or while it forwards the visitor.
loading_pattern: ['^(идет |пожалуйста )?(загрузка|загружаем|загружается|подождите|loading|please wait)\b', 'javascript']
# What a page tells a visitor who runs no scripts.
needs_scripts_pattern: ['java ?script', 'скрипт', 'сценари', '\bjs\b']
forwarding_pattern: ['перенаправ', 'переадрес', 'переех', 'перемещен', 'нажмите', 'redirect', 'moved', 'click here']
# The ids and element names into which frameworks draw.
mount_point_pattern: ['root', 'app', '__next', '__nuxt', '___gatsby', 'q-app', '(react|vue|svelte)[-_]?\w*', 'app-root']
# Scripts that draw no content: counters, libraries and widgets.
inert_script_pattern: ['metrika', '\bym\(', 'gtag', 'google-?(analytics|tagmanager)', 'counter', 'liveinternet', 'top-fwz', 'sputnik',
                       'jquery[\w.-]*\.js', 'bootstrap', 'popper', 'bvi', 'uhpv', 'lidrekon', 'pos\.gosuslugi', 'jivo', 'api-maps',
                       'vk\.com', 'VK\.Widgets', 'ymaps']
# The addresses of counters and widgets. A page that cannot reach them lacks nothing.
bystander_pattern: ['metrika', 'mc\.yandex', 'gtag', 'google-?(analytics|tagmanager)', 'counter\.', 'liveinternet', 'top-fwz', 'sputnik', 'bitrix\.info',
                    'lidrekon', 'pos\.gosuslugi', 'jivo', 'api-maps', 'vk\.(com|ru)/', 'sentry', 'recaptcha', 'smartcaptcha']
# Frames that never hold a section's information.
widget_frame_pattern: ['map-widget', '[/.]maps?[/.]', '2gis', 'youtu', 'rutube', 'vimeo', 'vk\.(com|ru)', 'vkvideo', 'ok\.ru', 'googletagmanager',
                       'metrika', 'captcha', 'pos\.gosuslugi', 'informer']
# The title of a server's list of a folder's files, which is no home page.
folder_listing_pattern: ['index of /', 'directory listing for /']
# The address, alt or class of a picture that only adorns a page.
ornament_pattern: ['(?<![a-z])logo', 'логотип', 'banner', 'баннер', 'герб', 'gerb', 'эмблем', 'emblem']

# One page at every address is a host's stub unless it has a link into the site or one of these words.
own_site_pattern: ['школ', 'лице[йя]', 'гимнази', 'колледж', 'техникум', 'училищ', 'университет', 'институт', 'академи', '\bвуз',
                   'детск', 'образован', 'обучени', 'учебн', 'сведения', 'главная', 'новости', 'добро пожаловать',
                   'school', 'college', 'university', '\bhome\b', 'welcome']
