statuses:
  checked: проверен
  incomplete: не полностью
  missing: не найден
  unreachable: недоступен
  not_applicable: не требуется

severities: {error: ошибка, warning: предупреждение, notice: замечание}

skip_reasons:
  unknown: нет в этой версии
  wrong_parent: вне своей строки
  not_used: не используется в профиле
  other_section: из другого подраздела

columns:
  rank: Место
  site: Сайт
  site_id: Идентификатор
  name: Название
  group: Группа
  profile: Профиль
  catalogue: Версия
  checked_at: Проверен
  score: Оценка
  provisional: Предварительно
  absent_share: «Отсутствует», %
  hidden_share: Скрыто, %
  errors: Ошибки
  warnings: Предупреждения
  section: Подраздел
  status: Состояние
  parent: Главный тег
  tag: Тег
  tags: Теги
  count: Число
  credit: Зачтено
  code: Код
  severity: Важность
  points: Баллы
  message: Что не так
  fix: Как исправить
  url: Страница
  line: Строка
  snippet: Фрагмент
  source: Источник
  links: Ссылки
  pages: Страницы
  via: Как найдена
  outcome: Итог
  fault: Недочёт
  sites: Сайты
  ranked: С итоговой оценкой
  mean: Средняя оценка
  median: Медиана
  lowest: Наименьшая

sheets: {summary: Сводка, findings: Замечания, tags: Теги, groups: Группы, faults: Недочёты}

report:
  title: Проверка раздела «Сведения об образовательной организации»
  out_of: из 100
  no_score: Без оценки
  disclaimer: >-
    Оценка — собственная мера eduscrape: какая доля рекомендованной разметки найдена и заполнена. Это не оценка
    Рособрнадзора. Теги — рекомендация, а не закон: «не найдено» значит, что этого не найдёт робот.
  second_hand: Версия рекомендаций 10.0.0 известна только из вторых рук.
  provisional: "Оценка предварительная: часть страниц не удалось прочитать, и их подразделы в неё не вошли."
  unreachable: Сайт не удалось прочитать, поэтому о его разметке ничего не известно.
  perfect: Все рекомендованные теги найдены и заполнены.
  outlook: Первые исправления из списка ниже ({fixes}) поднимут оценку до {score}.
  absent_share: Значения «отсутствует»
  hidden_share: Скрытые значения
  sections: Подразделы
  fixes: Что исправить в первую очередь
  no_fixes: Исправлять нечего.
  more_fixes: Остальные исправления
  notices: Замечания к сведению
  gain: к оценке сайта
  where: Где
  details: Подробно по подразделам
  tags: Теги
  skipped: Найдены, но не учтены
  findings: Замечания
  pages: Страницы
  skip: Перейти к исправлениям
  ranking: Рейтинг сайтов
  back: Назад к рейтингу
  ranked_apart: Сайты с предварительной оценкой
  ranked_apart_note: Часть их страниц не удалось прочитать, поэтому в рейтинг они не входят.
  search: Поиск по названию, адресу или группе
  show_more: Показать ещё
  shown: Показано
  commonest: Самые частые недочёты
  by_group: По группам
  no_group: (без группы)
  mixed: Сайты проверены по разным версиям рекомендаций, поэтому их оценки несопоставимы.
  site_pages: Чтобы получить страницу по каждому сайту, выполните «eduscrape report» для результата в JSON Lines.
  legend: "В клетках оценки подразделов: «–» не найден, «?» не удалось прочитать, «·» не требуется."

terminal:
  checking: Проверка
  score: "Оценка: {score} из 100. Это оценка eduscrape, а не Рособрнадзора."
  fleet: "Сайтов: {sites}. С итоговой оценкой: {ranked}, средняя {mean}. С предварительной: {provisional}, из них недоступно: {unreachable}."
  robots: "Сайтов, закрытых в robots.txt: {count}. Владелец сайта может снять запрет через -s ROBOTSTXT_OBEY=False."
  extracted: "Записей: {count}."
  stored: "Сохранено: {uri}"
  report_hint: Добавьте -O report.html, чтобы получить отчёт со всеми замечаниями и исправлениями.

diff:
  totals: "Сайтов, которые изменились или сравнены не полностью: {changed}. Без изменений: {unchanged}. Ухудшений: {regressions}."
  regression: ухудшение
  added: впервые в этой проверке
  removed: нет в этой проверке
  incomparable: проверен по другой версии или профилю, поэтому не сравнивается
  not_compared: "не сравнивались, так как в одной из проверок не прочитаны: {sections}"
  new: новое
  fixed: исправлено
  records: "записи: +{added} −{removed}"
  more: … и ещё {count}
