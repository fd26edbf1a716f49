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
<div class="container bg-white"><div class="zagolovok">ОСНОВНЫЕ СВЕДЕНИЯ</div><div class=WordSection1>
<table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0 style='border-collapse:collapse;border:none'>
<tbody>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Полное наименование по Уставу</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Государственное бюджетное профессиональное образовательное учреждение Приреченской области «Сосновоборский аграрный техникум»</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Сокращенное</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>ГБПОУ ПО «САТ»</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Дата создания</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>14 августа 1956 года (приказ областного управления сельского хозяйства № 311)</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Учредитель</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Министерство образования Приреченской области</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Адрес учредителя</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>440900, г. Приреченск, ул. Губернская, 40, тел. (8412) 000-560</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Юридический адрес</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>442571, Приреченская обл., р.п. Сосновый Бор, ул. Мичурина, 9</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>График работы</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>пн.-пт. 8<sup>00</sup>-17<sup>00</sup>, перерыв 12<sup>00</sup>-13<sup>00</sup>, сб. 8<sup>00</sup>-14<sup>00</sup></span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Телефон/факс</span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>8(84155) 2-000-1</span></p>
</td>
</tr>
<tr style='height:15.75pt'>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><span lang=EN-US>E</span>-<span lang=EN-US>mail</span></span></p>
</td>
<td valign=top style='border:solid windowtext 1.0pt;border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
<p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'><span class=SpellE>sat</span>@<span class=SpellE>priredu</span>.example</span></p>
</td>
</tr>
</tbody></table><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Места проведения практики</span></b></p>
<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><span style='font-family:Symbol'>·<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;&nbsp; </span></span><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>учебное хозяйство: с. Ольховка, ул. Полевая, 1;</span></p>
<p class=MsoListParagraphCxSpMiddle style='text-indent:-18.0pt;mso-list:l0 level1 lfo1'><span style='font-family:Symbol'>·<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;&nbsp;&nbsp; </span></span><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>трактородром: р.п. Сосновый Бор, ул. Заводская, 30.</span></p><p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Из истории</span></b></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Свою историю техникум ведет от училища механизации сельского хозяйства № 6. Первый набор составил 90 человек, занятия шли в бывшей конторе МТС. В 1969 году силами учащихся и мастеров построен учебный корпус, в 1974 году – общежитие.<o:p></o:p></span></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>В 1984 году училище преобразовано в СПТУ-36, в 2009 году к нему присоединено профессиональное училище с. Каменный Брод. Более двадцати лет коллектив возглавлял заслуженный учитель профтехобразования Н.Ф. Дудоров, имя которого носит музей техникума.<o:p></o:p></span></p>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Сегодня наши выпускники трудятся во всех хозяйствах района, многие из них стали главными специалистами и руководителями предприятий агропромышленного комплекса.<o:p></o:p></span></p>
</div></div><div class="podval">Приемная комиссия: 8(84155) 2-000-3, 8-927-000-11-45<br>© САТ 2022</div><script src="/js/jquery.js"></script></body></html>