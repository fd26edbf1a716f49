# How a link, an address or a part of a page is scored as the place of a section. docs/crawling.md describes the search.
# Each feature is from 0 to 1, and the score is the sum of the features times these weights.
thresholds:
  worth_reading: 3.5  # Below this, a candidate is dropped unread.
  found: 6            # From here on it can be the section, and a title divides its page.
  sure: 9             # From here on its content is not asked, and the search ends.

weights:
  # What the text of the link or the title says.
  named: 9            # A title of the section, or a loose form of one.
  former: 6           # The title of a former section that is now a part of this one.
  extended: 3.4       # A title with words added.
  vague: 2.8          # What any site may call a page.
  hinted: 1.3         # A few words, of which one belongs to the section's topic.
  # What its address says.
  slug: 1.5           # It ends in the section's id, or in its name in English or in Latin letters.
  platform: 9         # It is the section's address on the site's platform.
  # The company that it keeps.
  company: 4          # It stands in a list of sections, or under the «Сведения» title.
  outside_list: -3    # The site's list of sections is somewhere else, or could not be read.
  listed_elsewhere: -6  # That list has a link that names the section.
  other_sections: -4  # Another link gives this page to another section.
  superseded: -5      # It names a former section, and another candidate may be the present one.
  news: -9            # It is a news item.
  untitled: 4.5       # It stands under the «Сведения» title and under no section's.
  about_page: 3.8     # It is the text of «О нас», and the section is the first.
  twin: 4.5           # It is the page of the section with which this one was once joined.
  # How a title looks among the page's other titles.
  in_style: 0.8       # A vague title is a tab, or looks like the headings that name most sections.
  off_style: -3.5     # It does not look like them, and is less prominent.
  plain: -2.5         # It is off style, and not even a whole bold line.
  stray: -3.5         # Neither the page nor the titles round it show that sections stand here.
  everyday: -2        # A landing page or a teacher's card has such a title for its own ends.
  at_the_edge: -2     # It is an everyday title before or after all the formal ones.
  repeated: -2.5      # Other titles on the page have the same text.
  second: -4          # A better title has opened the section already.
  teaser: -4.5        # The part only announces a page.
  # What the page or the part holds.
  title: 3            # Its title names the section.
  subheading: 1.5     # A lesser heading does.
  content: 3          # It speaks of the section's subjects. Four of them count in full.
  other_content: -1.5 # It speaks more of another section's.
  twins_markup: -6    # It has the address and the markup of the section with which this one was once joined.
  # These only settle ties.
  exact: 0.1          # How near the text is to the section's first title.
  list_size: 0.3      # How long the list of sections is.
  neighbours: 0.01    # How many sections are named right beside the link.
  own_page: 0.03      # It is a page, and not a part of one.
  on_home_page: -0.015
  pressed: -0.4       # Only a press in the browser leads there.
