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
<div class="container bg-white"><div class="zagolovok">ВАКАНТНЫЕ МЕСТА</div><div class=WordSection1>
<p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>на 1 октября 2022 года</span></b></p>
<table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0 style='border-collapse:collapse;border:none'>
<tbody>
<tr style='height:15.75pt'>
<td rowspan="2" valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Специальность</span></b></p>
</td>
<td rowspan="2" valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Курс</span></b></p>
</td>
<td colspan="2" valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Свободных мест</span></b></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>областной бюджет</span></b></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>с оплатой</span></b></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td rowspan="3" valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>35.02.05 Агрономия</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>1</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>2</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>2</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>4</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>3</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>7</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td rowspan="2" valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>43.01.09 Повар, кондитер</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>1</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>2</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>3</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>38.02.01 Экономика и бухгалтерский учет</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>1</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>0</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>11</span></p>
</td>
</tr>
</tbody></table>
</div></div><div class="podval">Приемная комиссия: 8(84155) 2-000-3, 8-927-000-11-45<br>© САТ 2022</div><script src="/js/jquery.js"></script></body></html>