<!DOCTYPE html>
<html lang="en">
<head><meta charset="UTF-8"><title>Частный детский сад «Светлячок»</title><link rel="stylesheet" href="css/main.css"></head>
<body>
<div id="preloader"></div>
<div class="header-area"><a href="index.html"><img src="images/logo.svg" alt="logo"></a><ul id="navigation"><li><a href="index.html#groups">Группы</a></li><li><a href="index.html#day">Распорядок дня</a></li><li><a href="svedeniya.php">Сведения об образовательной организации</a></li><li><a href="gallery.php">Галерея</a></li></ul><span>+7 (913) 000-25-52</span></div>
<div class="bradcam_area"><h3>Образование</h3></div>
<div class="container"><div class="row"><div class="col-lg-9 content">

<h5 class="mt-4">Описание образовательной программы</h5>
                <p class="sample-text">Цель работы коллектива – полноценное проживание ребенком дошкольного детства, формирование основ базовой культуры личности и подготовка к жизни в современном обществе.</p>
                <p class="sample-text">Достижение цели обеспечивается решением следующих задач:<br>• укрепление физического и психического здоровья детей, забота об их эмоциональном благополучии;<br>• развитие любознательности и познавательной активности;<br>• приобщение к нормам поведения, принятым в семье и обществе;<br>• повышение компетентности родителей в вопросах воспитания.</p>
                <p class="sample-text">Образовательный процесс строится по комплексно-тематическому принципу. Каждая тема рассчитана на одну-две недели и завершается итоговым событием: выставкой, праздником или спектаклем. Педагогическая диагностика проводится в сентябре и мае в форме наблюдения, ее результаты используются только для индивидуализации работы.</p><table class="table table-bordered">
<tbody>
<tr>
<th scope="col">Программа</th>
<th scope="col">Форма обучения</th>
<th scope="col">Срок освоения</th>
<th scope="col">Язык</th>
<th scope="col">Численность воспитанников</th>
</tr>
<tr>
<td><a href="docs/op_do.pdf">Образовательная программа дошкольного образования</a></td>
<td>очная</td>
<td>до 5,5 лет</td>
<td>русский</td>
<td>42</td>
</tr>
<tr>
<td><a href="docs/dop_shahmaty.pdf">Дополнительная программа «Шахматная азбука»</a></td>
<td>очная</td>
<td>1 год</td>
<td>русский</td>
<td>11</td>
</tr>
</tbody></table>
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