# What tells a signature, and a scan, in a linked file. The patterns ignore case, and meet text that is not folded.

# The heading of a signature stamp.
stamp_pattern:
  - '(\b(электронный|данный|настоящий)\s+)?(\bдокумент\s+подписан(\s+и\s+передан)?|\bподписан[оа]?)\s+((простой|усиленной|(не)?квалифицированной)\s+)*((электронн(ой|о)|цифровой)[\s-]*)+подписью'
  - '(\bдокумент\s+подписан|\bподписано)\s+(ЭЦП|ЭП|УКЭП|КЭП|ПЭП)\b'
  - '\bдокумент\s+подписан\s+и\s+передан\s+через\s+оператора'
  - '\bподлинник\s+электронного\s+документа,\s+подписанного'
  - '\bсведения\s+о\s+сертификате\s+(ЭП|ЭЦП)\b'
  - '\b\d\d:\d\d(:\d\d)?\s*\((MSK|МСК)[^)]{0,4}\),?\s*(простая|усиленная|квалифицированная)\s+(\w+\s+)?подпись'
  - '\bdigitally\s+signed\s+by\b'
# A certificate's number, which prose about signatures does not have, and the label of its owner or the time of signing.
certificate_pattern: ['\b(сертификат\w*|серийный номер|ключ)\b[^.\d]{0,30}?([0-9a-f][ :]?){16,}']
owner_pattern: ['\bвладелец\b', '\bкому выдан\b', '\bподписант\b', '\bподписал', '\b\d\d\.\d\d\.\d{2,4},? \d\d:\d\d']
# How the other lines of a stamp begin.
stamp_line_pattern:
  - '(сведения о (сертификате|подпис)|информация о владельце|сертификат|серийный номер|владелец|кому выдан|кем выдан|издатель)'
  - '(действител|действует с|срок действия|период действия|дата\b|время подписания|подписант|подписал|подпись\b|фио\b|должность\b)'
  - '(уникальный программный ключ|ключ\b|отпечаток|идентификатор|организация:|основание:|причина:|местоположение|расположение)'
  - '(директор|ректор|заведующ|руководитель|я являюсь автором|я подтверждаю|хранится в системе|состояние|снилс|инн\b|огрн\b)'
  - '(dn:|date:|reason:|location:|foxit|[a-z]{1,6}=|[0-9a-f ]{16,}$)'
# What a scanner, a converter or a register prints on a page.
watermark_pattern:
  - '(scanned|created|generated|converted|powered|signed) (with|by|using) .*'
  - '(отсканировано|сканировано|создано) (с помощью|приложением|в приложении|в программе|пробной версией|с\b).*'
  - '.*(camscanner|tapscanner|adobe scan|ilovepdf|smallpdf|tcpdf|evaluation (only|copy)|trial version).*'
  - '\b(страница|стр\.?|лист|page)\s*\d+(\s*(из|of|/)\s*\d+)?'
  - '(документ создан в электронной форме|страница создана|документ зарегистрирован|передан через диадок).*'

# The whole text of a link to a signature file, folded, and a word that such a text has.
signature_link_pattern:
  - '((скачать|файл) )?((открепленн|отсоединенн|электронн|цифров)\w* )*подпис[ьи]( (документа|sig))?'
  - '((скачать|файл) )?(эцп|эп|sig)'
signature_word_pattern: ['подпис', '\bэц?п\b', '\b(sig|p7s|sgn)\b']

# Files that are no documents, and pictures, which are documents only if their link has words or a tag.
media_address_pattern: ['\.(mp[34]|avi|mov|webm|wav|gif|webp|svg|txt|xml|csv|exe)$']
picture_address_pattern: ['\.(jpe?g|png|tiff?)(\?|$)']
