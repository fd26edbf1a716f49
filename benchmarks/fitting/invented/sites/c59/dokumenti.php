<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"><title>Детский сад №34 "Рябинушка" - Документы</title><link href="style.css" rel="stylesheet"></head>
<body><div id="wrap"><div id="top"><img src="img/sun.gif" class="sun"><p class="name">МБДОУ "Детский сад №34 "Рябинушка"</p></div>
<div id="left"><ul class="mnu"><li><a href="index.html">Главная</a><li><span>Сведения об образовательной организации</span><ul><li><a href="osn_sved.php">Основные сведения</a>
<li><a href="upravlenie.php">Структура и органы управления ДОУ</a>
<li><a href="dokumenti.php">Документы</a>
<li><a href="obrazovanie.php">Образование</a>
<li><a href="standart.php">ФГОС ДО</a>
<li><a href="kadry.php">Руководство. Педагогический состав</a>
<li><a href="baza.php">Материально-техническая база</a>
<li><a href="platnie.php">Платные услуги</a>
<li><a href="finansy.php">Финансово-хозяйственная деятельность</a>
<li><a href="mesta.php">Вакантные места</a>
<li><a href="pitanie.php">Организация питания</a>
</ul><li><a href="gruppy.php">Наши группы</a><li><a href="sovety.php">Советы специалистов</a><li><a href="foto.php">Фотоальбом</a></ul></div>
<div id="centr"><center><font color="#CC0033" size="5" face="Georgia">Документы</font></center><br>
<table width="100%" border=0><tr><td width=30><img src="img/list.gif"></td><td>Устав ДОУ</td><td><a href="doc/Устав.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Лицензия</td><td><a href="doc/licenz.jpg">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Свидетельство ОГРН</td><td><a href="doc/ogrn.jpg">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Свидетельство на земельный участок</td><td><a href="doc/zemlya.jpg">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Постановление о закреплении территорий за детскими садами</td><td><a href="doc/zakrep.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Правила приема воспитанников</td><td><a href="doc/priem.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Порядок и основания перевода и отчисления воспитанников</td><td><a href="doc/perevod.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Правила внутреннего распорядка воспитанников</td><td><a href="doc/rasp_vosp.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Правила внутреннего трудового распорядка</td><td><a href="doc/trud.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Режим занятий воспитанников</td><td><a href="doc/rezhim.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Договор об образовании с родителями</td><td><a href="doc/dogovor.doc">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Образец заявления о приеме</td><td><a href="doc/zayavl.doc">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Годовой план работы на 2020-2021 уч.год</td><td><a href="doc/godplan.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Самообследование за 2020 год</td><td><a href="doc/samoobsl.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Паспорт дорожной безопасности</td><td><a href="doc/dor_bez.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Антикоррупционная политика</td><td><a href="doc/antikor.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Правила обмена деловыми подарками</td><td><a href="doc/podarki.pdf">посмотреть</a></td></tr>
<tr><td width=30><img src="img/list.gif"></td><td>Закон "Об образовании в Российской Федерации"</td><td><a href="doc/273.rtf">посмотреть</a></td></tr><tr><td><img src="img/list.gif"></td><td>Коллективный договор</td><td><a href="#">посмотреть</a></td></tr></table>
</div><div id="right"><p class="blok">Объявления</p><p>Родительскую плату просим вносить до 15 числа текущего месяца.</p><p class="blok">Полезные ссылки</p><a href="http://gosuslugi.example">Запись в детский сад</a><br><a href="http://edu.example">Российское образование</a></div><div style="clear:both"></div><div id="niz">&copy; 2016-2021 Рябинушка. При использовании материалов ссылка обязательна</div></div></body></html>