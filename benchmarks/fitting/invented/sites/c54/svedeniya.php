<!DOCTYPE html>
<html lang="en">
<head><meta charset="UTF-8"><title>Частный детский сад «Светлячок»</title><link rel="stylesheet" href="css/main.css"></head>
<body>
<div id="preloader"></div>
<div class="header-area"><a href="index.html"><img src="images/logo.svg" alt="logo"></a><ul id="navigation"><li><a href="index.html#groups">Группы</a></li><li><a href="index.html#day">Распорядок дня</a></li><li><a href="svedeniya.php">Сведения об образовательной организации</a></li><li><a href="gallery.php">Галерея</a></li></ul><span>+7 (913) 000-25-52</span></div>
<div class="bradcam_area"><h3>Основные сведения</h3></div>
<div class="container"><div class="row"><div class="col-lg-9 content">
                <p class="sample-text">Образовательную деятельность осуществляет Частное дошкольное образовательное учреждение «Центр развития ребенка «Светлячок».</p>
                <p class="sample-text">Краткое название: ЧДОУ «ЦРР «Светлячок»</p>
                <p class="sample-text">Год основания: 2015</p>
                <p class="sample-text">Учредитель: Кайгородова Олеся Вадимовна</p>
                <p class="sample-text">Юр. адрес: 634590, г. Томск, ул. Кедровая Падь, 8, кв. 41</p>
                <p class="sample-text">Факт. адрес: 634590, г. Томск, ул. Луговская, 3/1</p>
                <p class="sample-text">Мы работаем с 7:30 до 19:30 с понедельника по пятницу, без закрытия на лето.</p>
                <p class="sample-text">Телефон администратора: +7 (913) 000-25-52</p>
                <p class="sample-text">E-mail: <a href="mailto:sad@svetlyachok.example">sad@svetlyachok.example</a></p>
                <p class="sample-text">Учреждение является юридическим лицом, имеет самостоятельный баланс, печать и бланки со своим наименованием, от своего имени приобретает имущественные и неимущественные права и несет обязанности.</p>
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