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
<div class="zag">Документы</div>
Для просмотра нужен Adobe Reader.<br><br>
<img src="images/pdf.gif"> <a href="files/ustav.pdf">Устав</a><br>
<img src="images/pdf.gif"> <a href="files/minust.pdf">Свидетельство о регистрации НКО</a><br>
<img src="images/pdf.gif"> <a href="files/tir_razr.pdf">Разрешение на хранение и использование оружия на стрелковом объекте</a><br>
<img src="images/pdf.gif"> <a href="files/rasporyadok_sl.pdf">Правила внутр. распорядка слушателей</a><br>
<img src="images/pdf.gif"> <a href="files/trud.pdf">Правила трудового распорядка</a><br>
<img src="images/pdf.gif"> <a href="files/priem_otch.pdf">Положение о приеме, отчислении и восстановлении слушателей</a><br>
<img src="images/pdf.gif"> <a href="files/itog.pdf">Положение об итоговой аттестации (квалификационном экзамене)</a><br>
<!-- <img src="images/pdf.gif"> <a href="files/samoobsled2018.pdf">Отчет о самообследовании</a><br> -->
<img src="images/pdf.gif"> <a href="files/pd.pdf">Согласие на обработку перс. данных</a><br><br>
Предписания контролирующих органов: по итогам проверки 2019 года нарушений не выявлено, предписаний нет.<br><br><a href="svedenia.php">&lt;&lt; назад</a>

</div><div style="clear:both"></div>
<div id="niz">ЧОУ ДПО "УЦ "Бастион-Профи" 2009-2022 г. Копирование материалов запрещено. bastion@pochta.example</div></div>
</body></html>