<!DOCTYPE html>
<html lang="en">
<head><meta charset="UTF-8"><title>Частный детский сад «Светлячок»</title><link rel="stylesheet" href="css/main.css"></head>
<body>
<div id="preloader"></div>
<div class="header-area"><a href="index.html"><img src="images/logo.svg" alt="logo"></a><ul id="navigation"><li><a href="index.html#groups">Группы</a></li><li><a href="index.html#day">Распорядок дня</a></li><li><a href="svedeniya.php">Сведения об образовательной организации</a></li><li><a href="gallery.php">Галерея</a></li></ul><span>+7 (913) 000-25-52</span></div>
<div class="bradcam_area"><h3>Руководство. Педагогический состав</h3></div>
<div class="container"><div class="row"><div class="col-lg-9 content">
<div class="row"><div class="col-md-6 single_team"><img src="images/team/1.png" alt=""><h4>Кайгородова Олеся Вадимовна</h4><span>Директор</span><p>Тел.: +7 (913) 000-25-50</p></div>
<div class="col-md-6 single_team"><img src="images/team/2.png" alt=""><h4>Нехорошева Яна Дмитриевна</h4><span>Воспитатель</span><p>Образование: высшее, дошкольная педагогика и психология<br>Стаж по специальности: 9 лет<br>Повышение квалификации: «Ранний возраст: адаптация», 2021</p></div>
<div class="col-md-6 single_team"><img src="images/team/3.png" alt=""><h4>Сыркина Марина Фёдоровна</h4><span>Воспитатель</span><p>Образование: среднее профессиональное<br>Стаж по специальности: 15 лет</p></div>
<div class="col-md-6 single_team"><img src="images/team/4.png" alt=""><h4>Эрдман Лев Артурович</h4><span>Педагог дополнительного образования</span><p>Образование: высшее<br>Стаж по специальности: 4 года</p></div>
<div class="col-md-6 single_team"><img src="images/team/5.png" alt=""><h4>Батурина Зоя Ивановна</h4><span>Повар</span><p>Стаж: 22 года</p></div></div>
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