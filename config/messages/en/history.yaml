history:
  added: "Added run {run_id} of {checked_at:.10}. Sites: {new_sites}."
  known: "Run {run_id} of {checked_at:.10} is already there. Sites: {sites}."
  run: "{checked_at}  {run_id}  sites: {checked}"
  shortfall: "This run is not whole. Sites of its list that it lacks: {lacking} of {listed}."
  old_shortfall: "The earlier run is not whole. Sites of its list that it lacks: {lacking} of {listed}."

trends:
  history: History
  since: "Change since {date}:"
  no_comparison: the figures cannot be compared.
  chart: Disclosure and score in each run. The table below has the same figures.
  chart_note: Provisional results are not drawn, and a line breaks where the rules changed.
  new_rules: scored under other rules than before
  spread: Sites by their figures
  fell: Fell most
  rose: Rose most
  none_fell: No site has a regression in this period.
  none_rose: No site's figures rose.
  change_note: The changes in the ranking are counted from each site's last result that was not provisional. The small lines show up to 12 runs, each line on its own scale.
  period: Period
  periods:
    since: since {day}, as asked
    all: the whole history, since {day}
    days: "the last {days} days, since {day}"
    last: since the last check, {day}
  since_day: since {day}
  fall_note: A fall is counted from a site's best result in the period, and a rise from its result at the start. Provisional results are left out.
  since_note: The changes in the ranking are counted from each site's last result of {day} or before that was not provisional, or else from its first. The small lines show up to 12 runs, each line on its own scale.
  group_by: Column of the list
  group_note: Choose a group to see its sites.
  changes: What changed
  other_changes: Other changes
  unchanged: Unchanged
  regression_note: A regression is a fall in disclosure or in the markup score between two results that are not provisional. Only the sections that were read both times are compared.
  added_record: added
  removed_record: removed

notice:
  regressions: "eduscrape: regressions: {count}"
  improvements: "Improvements: {count}."
  failed: "eduscrape: the run failed"
