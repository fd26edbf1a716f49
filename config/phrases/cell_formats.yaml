# How a Russian Excel shows the formats that follow the system's settings, by the start of the stored format.
system_formats:
  mm-dd-yy: dd.mm.yyyy
  m/d/yy h:mm: dd.mm.yyyy h:mm
  "[$-F800]": d mmmm yyyy "г."
  "[$-F400]": h:mm:ss
ru:
  months: [январь, февраль, март, апрель, май, июнь, июль, август, сентябрь, октябрь, ноябрь, декабрь]
  months_in_date: [января, февраля, марта, апреля, мая, июня, июля, августа, сентября, октября, ноября, декабря]
  weekdays: [понедельник, вторник, среда, четверг, пятница, суббота, воскресенье]
en:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  months_in_date: [January, February, March, April, May, June, July, August, September, October, November, December]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
