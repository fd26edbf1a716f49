# The signs of the systems that sites are made with. The first system that has one is taken. A sign is looked for in
# lines such as «generator joomla! 4», «script /js/a.js» and «stylesheet /css/a.css», which are made of a page's
# <meta>, <script> and <link> elements. Sites borrow single files from one another, so a sign names a system's core.
signs:
  WordPress: ['^generator wordpress', '^https://api\.w\.org/', '^(stylesheet|script) \S*/(wp-includes|wp-content/(themes|cache))/']
  Gosweb: ['^(stylesheet|script) \S*/netcat_template/template/gw_']
  Joomla: ['^generator joomla', '^(stylesheet|script) \S*/(media/(system|jui)/|components/com_)']
  1C-Bitrix: ['^(stylesheet|script) \S*/bitrix/(js|css|cache|templates)/']
  Tilda: ['^(stylesheet|script) \S*/tilda-(blocks|grid|scripts)']
  uCoz: ['^(stylesheet|script) /\.s/(src|t)/']
  Drupal: ['^generator drupal', '^script \S*/misc/drupal\.js']
  Wix: ['^generator wix\.com']

# What a WordPress page builder prints round a post that it draws from data of its own. ID stands for the post's id.
page_builders:
  - 'data-elementor-id="ID"'
  - '\belementor-page-ID\b'
  - '\bfl-builder-content-ID\b'
  - 'id="pl-ID"'
  - '\bthemify_builder_content-ID\b'
  - 'class="[^"]*\bbrz-root__container\b'
