# The words by which a page's parts are told.
# The class or id of the site's header, menus and footer.
page_frame_pattern: ['(site|page|main|top|left|right)?[-_]?(header|footer|sidebar|menu|nav|navbar|navigation|breadcrumbs?)']
# The class of a block that a style sheet sets as a heading.
title_class_pattern: ['title', 'heading', 'zagolov', '(^|[ _-])(h[1-6]|head)($| )', 'caption', 'subhead']
# The class of a lesser line that says what the line above it is.
caption_class_pattern: [subtitle, caption, secondary]
# The class of a block that a style sheet lays out in columns.
grid_class_pattern: [grid, table]
# The class that a word processor gives a paragraph, whose spans may part a word.
editors_class_pattern: ['^mso', '^[cp]\d', '^(western|default|standard|normal)\b', '^(ql|has)-', '^rte']
# A capital letter in these words does not show that a label starts.
always_capitalised_pattern: [Интернет]
menu_pattern: [menu, nav]
# How the heading of a column of row numbers starts.
number_signs: ['№', '#', n п/п, п/п]
# The class, id or role of something that opens on a click, and the attributes by which a framework shows an element.
widget_pattern: ['(?<![a-z])tabs?(?!le|el)', 'ac+ordi?e?on', 'collaps', 'spoiler', 'modal', 'pop-?up', 'dialog', 'toggl', 'dropdown', 'slide',
                 'carousel', 'faq', 'fancybox', 'lightbox', 'expand', 'switcher']
binding_attribute_pattern: ['[vx]-(show|if|cloak)', 'ng-(show|hide|if)', 'aria-labelledby', 'popover']
# The attributes of an element that answers a click, and the words in its other attributes that say so.
handler_attribute_pattern: ['onclick', '(@|v-on:|x-on:|ng-)click.*', 'aria-(controls|expanded)', 'data-(\w+-)?(toggle|target)']
clickable_pattern: ['button', '\bbtn\b', 'toggl', 'spoiler', 'ac+ordi?e?on', 'collaps', 'trigger', 'more', 'cursor\s*:\s*pointer', '\bjs-']
