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
  none_fell: No site has a regression.
  none_rose: No site's figures rose.
  change_note: Each site is compared with its last result that was not provisional. The small lines in the ranking show up to 12 runs, each line on its own scale.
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
  failed: "eduscrape: the run failed"
