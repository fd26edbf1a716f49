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
<div class="container bg-white"><div class="zagolovok">СТРУКТУРА И ОРГАНЫ УПРАВЛЕНИЯ</div><div class=WordSection1>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Техникум самостоятелен в формировании своей структуры. Структурные подразделения не являются юридическими лицами, их руководители назначаются приказом и несут персональную ответственность за результаты работы, сохранность имущества и соблюдение требований охраны труда.<o:p></o:p></span></p><table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0 style='border-collapse:collapse;border:none'>
<tbody>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>№ п/п</span></b></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Подразделение</span></b></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Руководитель</span></b></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Место нахождения</span></b></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Положение</span></b></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>1.</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Учебная часть</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Асташкина Г.Н., зав. учебной частью</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>ул. Мичурина, 9, каб. 14</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><a href="/files/str/uch.pdf">открыть</a></span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>2.</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Заочное отделение</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Трунин В.А., зав. отделением</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>ул. Мичурина, 9, каб. 21</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><a href="/files/str/zo.pdf">открыть</a></span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>3.</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Учебное хозяйство</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Кежватов П.И., заведующий</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>с. Ольховка</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><a href="/files/str/uchhoz.pdf">открыть</a></span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>4.</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Библиотека</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Лёвина Т.М., библиотекарь</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>ул. Мичурина, 9</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>&nbsp;</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>5.</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Совет техникума</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Ерёмкин С.В., председатель</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>ул. Мичурина, 9</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><a href="/files/str/sovet.pdf">открыть</a></span></p>
</td>
</tr>
</tbody></table><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Филиал</span></b></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Каменнобродский филиал ГБПОУ ПО «САТ»<o:p></o:p></span></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Адрес: 442584, с. Каменный Брод, ул. Школьная, 4<o:p></o:p></span></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Заведующий филиалом: Юртаев Николай Егорович, тел. 8(84155) 3-000-7<o:p></o:p></span></p>
</div></div><div class="podval">Приемная комиссия: 8(84155) 2-000-3, 8-927-000-11-45<br>© САТ 2022</div><script src="/js/jquery.js"></script></body></html>