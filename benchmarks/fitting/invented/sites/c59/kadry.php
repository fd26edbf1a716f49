<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"><title>Детский сад №34 "Рябинушка" - Руководство. Педагогический состав</title><link href="style.css" rel="stylesheet"></head>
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
<div id="centr"><center><font color="#CC0033" size="5" face="Georgia">Руководство. Педагогический состав</font></center><br>
<img src="img/zav.jpg" align=left hspace=10><b>Заведующий</b><br><font size=4>Смолина Татьяна Геннадьевна</font><br>Образование высшее, стаж руководящей работы 14 лет.<br>тел. (49331) 000-34<br>Часы приема: вторник с 15.00 до 18.00<br clear=all><hr><center><b>Наши педагоги</b></center><p><img src="img/ped/1.jpg" width=120 align=left><b>Волнухина Ирина Львовна</b> - старший воспитатель<br>Образование: высшее педагогическое<br>Педстаж: 22 года<br>Кредо: <i>"Уча других, учусь сама"</i><br clear=all></p>
<p><img src="img/ped/2.jpg" width=120 align=left><b>Грачёва Надежда Павловна</b> - воспитатель<br>Образование: среднее специальное<br>Педстаж: 31 год<br>Кредо: <i>"Терпение и любовь"</i><br clear=all></p>
<p><img src="img/ped/3.jpg" width=120 align=left><b>Дунаева Ксения Олеговна</b> - воспитатель<br>Образование: среднее специальное<br>Педстаж: 3 года<br>Кредо: <i>"В каждом ребенке солнце"</i><br clear=all></p>
<p><img src="img/ped/4.jpg" width=120 align=left><b>Лапшина Марина Витальевна</b> - музыкальный руководитель<br>Образование: музыкальное училище<br>Педстаж: 18 лет<br>Кредо: <i>"Ни дня без песни"</i><br clear=all></p>
<p><img src="img/ped/5.jpg" width=120 align=left><b>Охапкина Софья Игоревна</b> - учитель-логопед<br>Образование: высшее<br>Педстаж: 9 лет<br>Кредо: <i>"Не навреди"</i><br clear=all></p>
</div><div id="right"><p class="blok">Объявления</p><p>Родительскую плату просим вносить до 15 числа текущего месяца.</p><p class="blok">Полезные ссылки</p><a href="http://gosuslugi.example">Запись в детский сад</a><br><a href="http://edu.example">Российское образование</a></div><div style="clear:both"></div><div id="niz">&copy; 2016-2021 Рябинушка. При использовании материалов ссылка обязательна</div></div></body></html>