<html>
<head><meta charset="utf-8"><title>Обучение по охране труда в Нижнекамышинске - УЦ Каска - Заявка на обучение</title><meta name="keywords" content="охрана труда, высота, удостоверение"><link href="css/main.css" rel="stylesheet"></head>
<body><div id="wrap"><div id="shapka"><a href="index.html"><img src="img/logo.png" alt="УЦ Каска"></a><div class="tel">(8440) 00-73-73<br><small>звонок с 8 до 17</small></div></div>
<div id="menu"><a href="index.html">ГЛАВНАЯ</a> | <a href="svedenia.php">СВЕДЕНИЯ ОБ УЧЕБНОМ ЦЕНТРЕ</a> | <a href="grafik.php">ГРАФИК ГРУПП</a> | <a href="zayavka.php">ЗАЯВКА</a></div>
<div id="left"><div class="blok"><div class="zag">Внимание!</div>Проверьте сроки удостоверений по высоте у своих работников. Ближайшая группа в понедельник.</div><div class="blok"><div class="zag">Нам доверяют</div>Элеватор «Степной»<br>Горводоканал<br>СМУ-14</div></div>
<div id="text"><div class="zagolovok">Заявка на обучение</div>
<form action="send.php" method="post">Организация:<br><input name="org"><br>Сколько человек:<br><input name="n"><br>Телефон:<br><input name="tel"><br><input type="submit" value="Отправить"></form>

</div><div style="clear:both"></div><div id="podval">АНО ДПО УЦ "Каска" 2011-2024 г. ул. Элеваторная 5, оф. 201. kaska@uc-kaska.example</div></div></body></html>
