<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">
<html><head><meta http-equiv="content-type" content="text/html; charset=utf-8"><title>Детский сад №34 "Рябинушка" - Материально-техническая база</title><link href="style.css" rel="stylesheet"></head>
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
<div id="centr"><center><font color="#CC0033" size="5" face="Georgia">Материально-техническая база</font></center><br>
<p>Здание двухэтажное, кирпичное. Развивающая предметно-пространственная среда содержательно насыщена, трансформируема, полифункциональна, вариативна, доступна и безопасна. Мебель подобрана по росту детей и промаркирована. На территории растут березы, рябины, кусты сирени, разбиты цветники и огород.</p><table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0 style='border-collapse:collapse;border:none'>
<tr>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Помещение<o:p></o:p></span></b></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Назначение<o:p></o:p></span></b></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal align=center style='text-align:center'><b><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Оснащение<o:p></o:p></span></b></p>
  </td>
</tr>
<tr>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Групповые комнаты (6)<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Занятия, игры, самообслуживание<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Детская мебель, уголки природы, конструкторы, дидактические игры<o:p></o:p></span></p>
  </td>
</tr>
<tr>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Музыкальный зал<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Праздники, развлечения<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Пианино, музыкальный центр, ширма, костюмы<o:p></o:p></span></p>
  </td>
</tr>
<tr>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Кабинет логопеда<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Коррекционная работа<o:p></o:p></span></p>
  </td>
  <td width=142 valign=top style='width:106.3pt;border:solid windowtext 1.0pt;
  border-top:none;padding:0cm 5.4pt 0cm 5.4pt'>
  <p class=MsoNormal style='margin-bottom:0cm;line-height:normal'><span style='font-size:11.0pt;font-family:"Times New Roman",serif'>Зеркало, зонды, картотеки<o:p></o:p></span></p>
  </td>
</tr>
</table>
<p><u>Объекты спорта.</u> Спортивная площадка на участке (бум, рукоход, яма для прыжков).</p><p><u>Библиотека.</u> Отдельного помещения библиотеки нет.</p><p><u>Технические средства обучения:</u> 2 ноутбука, мультимедийный проектор, 6 магнитофонов, телевизор.</p><p><u>Доступ к информационным системам.</u> Воспитанникам доступ к сети Интернет и к электронным образовательным ресурсам не предоставляется.</p><p><u>Для инвалидов и лиц с ОВЗ.</u> Здание пандусами и подъемниками не оборудовано. У калитки установлен звонок, при необходимости сотрудник сопроводит посетителя.</p>
</div><div id="right"><p class="blok">Объявления</p><p>Родительскую плату просим вносить до 15 числа текущего месяца.</p><p class="blok">Полезные ссылки</p><a href="http://gosuslugi.example">Запись в детский сад</a><br><a href="http://edu.example">Российское образование</a></div><div style="clear:both"></div><div id="niz">&copy; 2016-2021 Рябинушка. При использовании материалов ссылка обязательна</div></div></body></html>