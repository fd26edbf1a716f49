<html>
<head><meta charset="utf-8"><title>Обучение по охране труда в Нижнекамышинске - УЦ Каска - Документы</title><meta name="keywords" content="охрана труда, высота, удостоверение"><link href="css/main.css" rel="stylesheet"></head>
<body><div id="wrap"><div id="shapka"><a href="index.html"><img src="img/logo.png" alt="УЦ Каска"></a><div class="tel">(8440) 00-73-73<br><small>звонок с 8 до 17</small></div></div>
<div id="menu"><a href="index.html">ГЛАВНАЯ</a> | <a href="svedenia.php">СВЕДЕНИЯ ОБ УЧЕБНОМ ЦЕНТРЕ</a> | <a href="grafik.php">ГРАФИК ГРУПП</a> | <a href="zayavka.php">ЗАЯВКА</a></div>
<div id="left"><div class="blok"><div class="zag">Внимание!</div>Проверьте сроки удостоверений по высоте у своих работников. Ближайшая группа в понедельник.</div><div class="blok"><div class="zag">Нам доверяют</div>Элеватор «Степной»<br>Горводоканал<br>СМУ-14</div></div>
<div id="text"><div class="zagolovok">Документы</div>
<img src="img/pdf.gif"> <a href="files/1.pdf">Устав АНО</a><br>
<img src="img/pdf.gif"> <a href="files/2.pdf">Свидетельство ИНН, ОГРН</a><br>
<img src="img/pdf.gif"> <a href="files/3.pdf">Правила внутр. распорядка слушателей</a><br>
<img src="img/pdf.gif"> <a href="files/4.pdf">Правила внутр. трудового распорядка</a><br>
<img src="img/pdf.gif"> <a href="files/5.pdf">Порядок зачисления на обучение</a><br>
<img src="img/pdf.gif"> <a href="files/6.pdf">Положение об итоговой аттестации и проверке знаний</a><br>
<!-- <img src="img/pdf.gif"> <a href="files/7.pdf">Отчет о самообследовании 2019</a><br> -->
<img src="img/pdf.gif"> <a href="files/8.pdf">Сводная ведомость СОУТ</a><br>
<img src="img/pdf.gif"> <a href="files/9.pdf">Положение об отчислении и восстановлении слушателей</a><br><br>
Колдоговор не заключался.<br>Отчет о самообследовании будет выложен после утверждения.<br>По итогам плановой проверки комитета образования (март 2018) нарушений не выявлено, предписания не выдавались.<br><br>
<b>Полезное для специалиста по ОТ:</b><br><a href="files/obrazec_prikaz.doc">Образец приказа о создании комиссии</a><br><a href="files/zhurnal.doc">Форма журнала инструктажей</a><br><br><a href="svedenia.php">&lt;&lt; назад</a>

</div><div style="clear:both"></div><div id="podval">АНО ДПО УЦ "Каска" 2011-2024 г. ул. Элеваторная 5, оф. 201. kaska@uc-kaska.example</div></div></body></html>
