# The words by which a page's parts are told.
# The class or id of the site's header, menus and footer.
page_frame_pattern: ['(site|page|main|top|left|right)?[-_]?(header|footer|sidebar|menu|nav|navbar|navigation|breadcrumbs?)']
# How the heading of a column of row numbers starts.
number_signs: ['№', '#', n п/п, п/п]
