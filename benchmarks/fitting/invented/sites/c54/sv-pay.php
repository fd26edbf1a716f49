<!DOCTYPE html>
<html lang="en">
<head><meta charset="UTF-8"><title>Частный детский сад «Светлячок»</title><link rel="stylesheet" href="css/main.css"></head>
<body>
<div id="preloader"></div>
<div class="header-area"><a href="index.html"><img src="images/logo.svg" alt="logo"></a><ul id="navigation"><li><a href="index.html#groups">Группы</a></li><li><a href="index.html#day">Распорядок дня</a></li><li><a href="svedeniya.php">Сведения об образовательной организации</a></li><li><a href="gallery.php">Галерея</a></li></ul><span>+7 (913) 000-25-52</span></div>
<div class="bradcam_area"><h3>Платные образовательные услуги</h3></div>
<div class="container"><div class="row"><div class="col-lg-9 content">
<div class="row"><div class="col-md-4 doc"><a href="docs/dogovor2022.pdf"><img src="images/pdf.png" alt=""></a><p>Договор с родителями (образец)</p></div>
<div class="col-md-4 doc"><a href="docs/prikaz_plata.pdf"><img src="images/pdf.png" alt=""></a><p>Приказ об установлении платы за присмотр и уход с 01.09.2022</p></div></div>                <p class="sample-text">Оплата вносится до 5 числа текущего месяца. Возможна оплата средствами материнского капитала. При отсутствии ребенка по болезни производится перерасчет за питание.</p>
</div><div class="col-lg-3"><div class="list-group"><a href="svedeniya.php" class="list-group-item list-group-item-action">Основные сведения</a>
<a href="sv-docs.php" class="list-group-item list-group-item-action">Документы</a>
<a href="sv-edu.php" class="list-group-item list-group-item-action">Образование</a>
<a href="sv-team.php" class="list-group-item list-group-item-action">Руководство. Педагогический состав</a>
<a href="sv-mto.php" class="list-group-item list-group-item-action">Материально-техническое обеспечение</a>
<a href="sv-pay.php" class="list-group-item list-group-item-action">Платные образовательные услуги</a>
<a href="sv-fin.php" class="list-group-item list-group-item-action">Финансово-хозяйственная деятельность</a>
<a href="sv-ds.php" class="list-group-item list-group-item-action">Доступная среда</a></div></div></div></div>
<!-- footer start -->
<div class="footer-area"><p>Светлячок, 2022</p><p>Template by <a href="https://templates.example">Kiddo</a></p></div>
</body></html>