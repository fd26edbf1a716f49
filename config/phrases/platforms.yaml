# Where sites keep their sections if not under /sveden/. These addresses are tried only when the menus show too little.

# The «Сведения» page of a hand-made site.
index_paths: [/sveden.html, /svedeniya/, /svedeniya.html]

# A platform is recognised by a link under one of its roots, by the root's page, or by the page of its first section.
# A section's path is under the root, unless it starts with a slash.
platforms:
  - name: Gosweb
    roots: [/svedeniya-ob-obrazovatelnoy-organizatsii/, /svedeniya-ob-organizatsii/]
    sections:
      common: [osnovnye-svedeniya/]
      struct: [struktura-i-organy-upravleniya-obrazovatelnoy-organizatsii/]
      document: [dokumenty/]
      education: [obrazovanie/]
      eduStandarts: [obrazovatelnye-standarty-i-trebovaniya/]
      managers: [rukovodstvo/]
      employees: [pedagogicheskiy-sostav/]
      objects: [materialno-tehnicheskoe-obespechenie-dostupnaya-sreda/]
      grants: [stipendii-i-mery-podderzhki-obuchayuschihsya/]
      paid_edu: [platnye-obrazovatelnye-uslugi/]
      budget: [finansovo-hozyaystvennaya-deyatelnost/]
      vacant: [vakantnye-mesta-dlya-priema-perevoda-obuchayuschihsya/]
      inter: [mezhdunarodnoe-sotrudnichestvo/]
      catering: [organizatsiya-pitaniya/]
  - name: mskobr.ru
    roots: [/info_edu/]
    sections:
      common: [basics]
      document: [all_docs]
      education: [education]
      eduStandarts: [standards]
      objects: [support_and_equipment]
      grants: [grants]
      budget: [financial_activity]
      inter: [international-cooperation]
