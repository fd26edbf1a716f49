acts:
  order_1493: пункт {clause} приказа № 1493
  decree_1802: пункт {clause} постановления № 1802

readiness:
  verdicts:
    ready: В том, что проверено, препятствий для прохождения проверки не найдено.
    not_ready: Сайт не готов к проверке.
    unknown: Оценить готовность сайта к проверке нельзя.
  short_figures:
    disclosure: Часть обязательных сведений не найдена.
    score: Части рекомендованной разметки не хватает.
  # One line stands for all the findings on school meals.
  school_meals: "О школьном питании не опубликовано ({clause}): {things}."
  school_meals_things:
    no-daily-menu: ежедневное меню
    no-diet-menu: сведения о диетическом меню
    no-caterers: перечень организаторов питания
    no-suppliers: перечень поставщиков
    no-catering-feedback: форма обратной связи для родителей
  not_checked: "Не проверялись: {things}."
  unchecked:
    pages: страницы, которые не удалось прочитать
    site: требования к сайту в целом, для которых нужны главная страница и все подразделы
    items: сведения, которые не удалось подтвердить
    links: доступность документов (-a links=sample)
    other_links: ссылки сверх выборки по каждому пункту (-a links=site)
    documents: текст и подписи документов (-a documents=yes)
    some_documents: документы, которые не удалось прочитать
