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
<div class="container bg-white"><div class="zagolovok">ПЛАТНЫЕ ОБРАЗОВАТЕЛЬНЫЕ УСЛУГИ</div><div class=WordSection1>
<p class=MsoNormal style='margin-bottom:0cm;text-align:justify;text-indent:35.4pt'><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Техникум приглашает на курсы трактористов категорий В, С, Е и электросварщиков. Группы формируются по мере поступления заявлений. При себе иметь паспорт, медицинскую справку и две фотографии.<o:p></o:p></span></p><p class=MsoNormal><a href="/files/1441.pdf"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Постановление Правительства РФ от 15.09.2020 № 1441</span></a></p>
<p class=MsoNormal><a href="/files/dog_zo.doc"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Договор на обучение (заочное отделение)</span></a></p>
<p class=MsoNormal><a href="/files/kvit.xls"><span style='font-size:12.0pt;line-height:107%;font-family:"Times New Roman",serif;mso-fareast-language:RU'>Квитанция</span></a></p>
</div></div><div class="podval">Приемная комиссия: 8(84155) 2-000-3, 8-927-000-11-45<br>© САТ 2022</div><script src="/js/jquery.js"></script></body></html>