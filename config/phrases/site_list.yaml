# Column headings of a site list, the surest first.
headings:
  site: [site, url, website, web site, host, domain, site url, сайт, адрес сайта, официальный сайт,
         адрес официального сайта, веб сайт, ссылка на сайт, домен, url сайта, sites, сайты, интернет адрес, веб адрес,
         link, ссылка, address, адрес]
  name: [name, title, название, наименование, название организации, наименование организации, полное наименование,
         краткое наименование, сокращенное наименование, institution, organisation, organization, организация,
         образовательная организация, учреждение, образовательное учреждение, имя, школа, вуз]
  profile: [profile, type, kind, профиль, тип, вид, тип организации]
  group: [group, region, district, группа, регион, район, субъект, субъект рф, муниципалитет, муниципальное образование,
          муниципальный район, округ, город, населенный пункт]

# A column under any other heading of `profile` is an ordinary one if none of its values is a kind of institution.
sure_profile_headings: [profile, профиль]

# Labels of a link that are not the institution's name.
link_labels: [перейти, перейти на сайт, открыть, открыть сайт, ссылка, сайт, официальный сайт, здесь, тут, подробнее,
              link, open, go, site, website, here, visit]

# «гор.Москва» is a place, though .москва is a top-level domain. So is any single letter before the dot.
abbreviations: [гор, пос, пгт, дер, ст, ул, им, обл, респ, го, мо]
