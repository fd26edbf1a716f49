<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"><title>Детский сад №34 "Рябинушка" - ФГОС ДО</title><link href="style.css" rel="stylesheet"></head>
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
<div id="centr"><center><font color="#CC0033" size="5" face="Georgia">ФГОС ДО</font></center><br>
<p>С 1 января 2014 года дошкольное образование впервые стало самостоятельным уровнем общего образования. Стандарт исходит из самоценности детства, ведущим видом деятельности остается игра. Результаты освоения описаны в виде целевых ориентиров, которые не подлежат непосредственной оценке.</p><p><a href="doc/1155.pdf">Приказ Минобрнауки от 17.10.2013 №1155 "Об утверждении федерального государственного образовательного стандарта дошкольного образования"</a></p><p><a href="doc/pamyatka.doc">Памятка "Что нужно знать родителям"</a></p>
</div><div id="right"><p class="blok">Объявления</p><p>Родительскую плату просим вносить до 15 числа текущего месяца.</p><p class="blok">Полезные ссылки</p><a href="http://gosuslugi.example">Запись в детский сад</a><br><a href="http://edu.example">Российское образование</a></div><div style="clear:both"></div><div id="niz">&copy; 2016-2021 Рябинушка. При использовании материалов ссылка обязательна</div></div></body></html>