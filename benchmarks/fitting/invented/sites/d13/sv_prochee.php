<html>
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8">
<title>Обучение охранников 4, 5, 6 разряда в Новолесске - УЦ Бастион-Профи</title>
<link href="style.css" rel="stylesheet">
</head>
<body>
<div id="wrap"><div id="top"><a href="index.html"><img src="images/logo.png" border=0></a><div id="toptel">Звоните! 8 (0083) 55-02-02<br><small>ул. Арсенальная 12</small></div></div>
<div id="menu"><a href="index.html">Главная</a> | <a href="ceny.php">Цены</a> | <a href="ekzamen.php">Экзамен</a> | <a href="svedenia.php">Сведения об организации</a> | <a href="ohrana_truda.php">Охрана труда</a> | <a href="faq.php">Вопросы</a> | <a href="#">Тесты онлайн</a></div>
<div id="left"><div class="blok"><div class="blok_h">Ближайшие группы</div>4 разряд - 11 марта<br>6 разряд - 18 марта<br>Охрана труда - каждый понедельник</div><div class="blok"><div class="blok_h">Работа</div>ЧОО "Кордон-Н" требуются охранники, вахта 15/15</div></div>
<div id="text">
<div class="zag">Прочие сведения</div>
<b><u>Стипендии и материальная поддержка</u></b><br>Стипендия слушателям не платится, других видов материальной поддержки тоже нет.<br><br>
<b><u>Финансово-хозяйственная деятельность</u></b><br>Бюджетного финансирования не имеем. По договорам на обучение за 2021 год поступило 6 млн. 240 тыс. руб., израсходовано 6 млн. 015 тыс. руб.<br><a href="files/smeta2022.pdf">Смета доходов и расходов на 2022 г.</a><br><br>
<b><u>Вакантные места</u></b><br>Набор идет круглый год по мере комплектования групп, места есть всегда.<br><br>
<b><u>Международное сотрудничество</u></b><br>Не ведется.<br><br><a href="svedenia.php">&lt;&lt; назад</a>

</div><div style="clear:both"></div>
<div id="niz">ЧОУ ДПО "УЦ "Бастион-Профи" 2009-2022 г. Копирование материалов запрещено. bastion@pochta.example</div></div>
</body></html>