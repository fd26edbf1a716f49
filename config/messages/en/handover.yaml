# The notes in todo/.
todo:
  code: The code of the template above, to copy
  intro:
    title: What to add to this section
    advice: >-
      A program did not find this information on your site. Replace the text in square brackets and the addresses of the
      files, then copy the HTML into the section's page, without the yellow notes.
      Where a thing does not exist, write «отсутствует» in its place. Repeat a table's row for each record.
  missing:
    title: A page for a section that was not found
    advice: >-
      Replace the text in square brackets and the addresses of the files, delete the yellow notes, and publish the page at
      {address}. Link to it from the menu.
      Where a thing does not exist, write «отсутствует» in its place. Repeat a table's row for each record.
  elsewhere:
    title: Already on your site
    advice: "This stands in another section, or only in the header or footer. Move or copy it here:"
  fields:
    title: Columns for the lists that you already have
    advice: >-
      Some or all of your records lack these values. Copy each cell, with its itemprop, into the records that lack it.
      Do not publish these tables as they stand, since their rows would count as further records.
  if_any:
    title: Only if you have any
    advice: >-
      The rest is required only where such a thing exists, and your site says nothing of it. Fill it in, or write
      «отсутствует», so that the robot finds its tag.

# The comments in addresses/.
addresses:
  purpose: These rules redirect each section's standard address to the page that holds the section.
  apache: >-
    Paste them at the top of the .htaccess file in the site's root folder, above any other rules. They need mod_rewrite.
  nginx: >-
    Paste them into the site's server block, outside any location and above any rewrite. Then run nginx -t and reload nginx.
