# Column headings of a site list.
site: [site, url, address, website, web site, host, domain, link, site url, сайт, адрес сайта, официальный сайт,
       адрес официального сайта, веб сайт, ссылка, ссылка на сайт, домен, url сайта, адрес]
name: [name, title, institution, organisation, organization, название, наименование, организация, учреждение, имя,
       название организации, наименование организации, полное наименование, краткое наименование, школа, вуз]
profile: [profile, type, kind, профиль, тип, вид, тип организации]
group: [group, region, district, группа, регион, район, субъект, субъект рф, муниципалитет, округ, город]
