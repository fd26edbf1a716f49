# Names that the markup itself uses.
root: sveden                # The folder that holds the sections.
continuation_tag: addRef    # Marks links to a section's additional pages.
advised_continuations: 10
furniture_tags: [copy]      # Found on every page, so no sign that a page's data is marked up.
name_tags: [fullName, shortName]  # The first that is short enough heads a report.
generator_tags: [optRef, noInfo, vikon_identityRow]  # A site generator's own helpers, not worth a notice.
former_table_tags: [teachingOp, eduPr, eduOAccred, adeduOp, rucovodstvoRep]  # Row tags of editions that have no catalogue here.
hidden_classes: [hide, hidden, d-none, uk-hidden, is-hidden, invisible, visually-hidden, sr-only]
# A class that shows the element again on some screens.
shown_class_pattern: ['d-(sm|md|lg|xl|xxl)-(?!none).+', '(sm|md|lg|xl|2xl):(block|flex|grid|inline|table).*']
# A class that hides the element on some screens, or says which it is for.
screen_class_pattern: ['d-(sm|md|lg|xl|xxl)-none', '(sm|md|lg|xl|2xl):hidden', '(hidden|visible)-(xs|sm|md|lg).*', 'uk-(hidden|visible)@\w+',
                       '(.+[-_])?(mobile|desktop)([-_].+)?']
breadcrumb_tags: [itemListElement, breadcrumb]
# Properties of schema.org, which shares the attribute and a few names with the regulator.
schema_org_tags: [
  address, addressCountry, addressLocality, addressRegion, alternateName, articleBody, articleSection, author,
  breadcrumb, caption, child, contactPoint, contentUrl, dateCreated, dateModified, datePublished, description,
  email, faxNumber, genre, geo, headline, height, image, inLanguage, item, itemListElement, jobTitle, keywords,
  latitude, legalName, logo, longitude, mainContentOfPage, mainEntity, mainEntityOfPage, name, openingHours,
  position, postalCode, publisher, sameAs, streetAddress, telephone, text, thumbnail, thumbnailUrl, title, url, width,
]
