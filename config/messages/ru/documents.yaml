documents:
  title: Документы
  sheet: Файлы
  columns:
    site: Сайт
    section: Подраздел
    tag: Тег
    item: Сведения
    url: Документ
    outcome: Результат
    format: Формат
    bytes: Байты
    text: Текст для поиска
    signature: Электронная подпись
    sha256: SHA-256
  size: "{kilobytes} КБ"
  text: {found: есть, none: не найден}
  signatures: {embedded: в файле, stamp: штамп, detached: в отдельном файле, none: не найдена}
  # In place of the words that are used of a page.
  outcomes:
    too_large: файл больше допустимого размера
    cut_off: файл получен не полностью
    disguised_not_found: вместо файла сервер отдаёт веб-страницу
  note: >-
    Мы ищем признаки подписи и не проверяем сертификаты. Штамп в виде картинки прочитать нельзя,
    поэтому «не найдена» не означает, что документ недействителен.
