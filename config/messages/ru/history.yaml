history:
  added: "Добавлен запуск {run_id} от {checked_at:.10}. Сайтов: {new_sites}."
  known: "Запуск {run_id} от {checked_at:.10} уже есть в истории. Сайтов: {sites}."
  run: "{checked_at}  {run_id}  сайтов: {checked}"
  shortfall: "Запуск неполный. Не хватает сайтов из его списка: {lacking} из {listed}."
  old_shortfall: "Прежний запуск неполный. Не хватает сайтов из его списка: {lacking} из {listed}."
