acts:
  order_1493: clause {clause} of order 1493
  decree_1802: clause {clause} of decree 1802

readiness:
  verdicts:
    ready: Nothing that was checked stands in the way of an inspection.
    not_ready: Not ready for an inspection.
    unknown: Readiness for an inspection cannot be judged.
  short_figures:
    disclosure: Some of the required information was not found.
    score: Some of the recommended markup is lacking.
  # One line stands for all the findings on school meals.
  school_meals: "Not published on school meals ({clause}): {things}."
  school_meals_things:
    no-daily-menu: the daily menu
    no-diet-menu: whether there is a diet menu
    no-caterers: the list of caterers
    no-suppliers: the list of suppliers
    no-catering-feedback: a feedback form for parents
  not_checked: "Not checked: {things}."
  unchecked:
    pages: the pages that could not be read
    site: the site as a whole, which takes its home page and all its sections
    items: the items that could not be confirmed
    links: whether the documents open (-a links=sample)
    other_links: the links beyond a sample of each item (-a links=site)
    documents: the documents' text and signatures (-a documents=yes)
    some_documents: the documents that could not be read
