<!doctype html>
<html><head><meta charset="utf-8"><title>ГБПОУ «Сосновоборский аграрный техникум»</title><link rel="stylesheet" href="/css/bootstrap.min.css"></head>
<body><div class="top"><img src="/img/gerb.png"><span>Министерство образования Приреченской области<br>Сосновоборский аграрный техникум</span><a href="#" class="bvi-open"><img src="/img/eye.png" alt="Для слабовидящих"></a></div>
<nav class="navbar navbar-expand-lg"><ul class="navbar-nav"><li class="nav-item"><a class="nav-link" href="/index.html">Главная</a></li><li class="nav-item dropdown"><a class="nav-link dropdown-toggle" href="#" data-toggle="dropdown">Сведения об образовательной организации</a><div class="dropdown-menu"><a class="dropdown-item" href="/pages/tehnikum/general.php">Основные сведения</a>
<a class="dropdown-item" href="/pages/tehnikum/structure.php">Структура и органы управления</a>
<a class="dropdown-item" href="/pages/tehnikum/docs.php">Документы</a>
<a class="dropdown-item" href="/pages/tehnikum/study.php">Образование</a>
<a class="dropdown-item" href="/pages/tehnikum/standart.php">Образовательные стандарты</a>
<a class="dropdown-item" href="/pages/tehnikum/personal.php">Руководство. Педагогический состав</a>
<a class="dropdown-item" href="/pages/tehnikum/baza.php">Материально-техническое обеспечение</a>
<a class="dropdown-item" href="/pages/tehnikum/stipend.php">Стипендии и иные виды материальной поддержки</a>
<a class="dropdown-item" href="/pages/tehnikum/platno.php">Платные образовательные услуги</a>
<a class="dropdown-item" href="/pages/tehnikum/finans.php">Финансово-хозяйственная деятельность</a>
<a class="dropdown-item" href="/pages/tehnikum/vakant.php">Вакантные места для приема (перевода)</a></div></li><li class="nav-item"><a class="nav-link" href="/pages/abit.php">Абитуриенту</a></li><li class="nav-item"><a class="nav-link" href="/pages/rasp.php">Расписание</a></li></ul></nav>
<div class="container bg-white"><div class="zagolovok">ДОКУМЕНТЫ</div><div class=WordSection1>
<p class=MsoNormal><a href="/files/Устав САТ.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Устав</span></a></p>
<p class=MsoNormal><a href="/files/изм устав.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Изменения в Устав от 03.02.2020</span></a></p>
<p class=MsoNormal><a href="/files/лицензия.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Лицензия с приложениями</span></a></p>
<p class=MsoNormal><a href="/files/аккред.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Свидетельство об аккредитации</span></a></p>
<p class=MsoNormal><a href="/files/колдоговор 2021.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Коллективный договор</span></a></p>
<p class=MsoNormal><a href="/files/самообсл 2022.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Отчет по самообследованию на 01.04.2022</span></a></p>
<p class=MsoNormal><a href="/files/гибдд.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Заключение ГИБДД</span></a></p>
<p class=MsoNormal><a href="/files/соут.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Сводная ведомость СОУТ</span></a></p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Локальные акты</span></b></p>
<p class=MsoNormal><a href="/files/la/1.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>1. Правила приема на 2022-2023 учебный год</span></a></p>
<p class=MsoNormal><a href="/files/la/2.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>2. Положение о приемной комиссии</span></a></p>
<p class=MsoNormal><a href="/files/la/3.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>3. Положение о режиме учебных занятий</span></a></p>
<p class=MsoNormal><a href="/files/la/4.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>4. Положение о цикловой комиссии</span></a></p>
<p class=MsoNormal><a href="/files/la/5.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>5. Положение о курсовом проектировании</span></a></p>
<p class=MsoNormal><a href="/files/la/6.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>6. Положение о текущем контроле знаний и промежуточной аттестации студентов</span></a></p>
<p class=MsoNormal><a href="/files/la/7.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>7. Порядок проведения ГИА</span></a></p>
<p class=MsoNormal><a href="/files/la/8.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>8. Положение о переводе, отчислении и восстановлении студентов</span></a></p>
<p class=MsoNormal><a href="/files/la/9.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>9. Порядок предоставления академического отпуска</span></a></p>
<p class=MsoNormal><a href="/files/la/10.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>10. Положение о кураторе группы</span></a></p>
<p class=MsoNormal><a href="/files/la/11.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>11. Правила внутреннего распорядка в общежитии</span></a></p>
<p class=MsoNormal><a href="/files/la/12.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>12. Положение о зачетной книжке и студенческом билете</span></a></p>
<p class=MsoNormal><a href="/files/la/13.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>13. Правила внутреннего трудового распорядка</span></a></p>
<p class=MsoNormal><a href="/files/la/14.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>14. Положение о совете профилактики</span></a></p>
<p class=MsoNormal><a href="/files/la/15.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>15. Порядок перехода с платного обучения на бесплатное</span></a></p>
<p class=MsoNormal><a href="/files/la/16.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>16. Положение о дежурстве</span></a></p>
<p class=MsoNormal><a href="/files/la/17.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>17. Положение о конфликте интересов</span></a></p><p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Неисполненных предписаний надзорных органов по состоянию на 01.09.2022 г. нет.<o:p></o:p></span></p>
</div></div><div class="podval">Приемная комиссия: 8(84155) 2-000-3, 8-927-000-11-45<br>© САТ 2022</div><script src="/js/jquery.js"></script></body></html>