history:
  added: "Added run {run_id} of {checked_at:.10}. Sites: {new_sites}."
  known: "Run {run_id} of {checked_at:.10} is already there. Sites: {sites}."
  run: "{checked_at}  {run_id}  sites: {checked}"
  shortfall: "This run is not whole. Sites of its list that it lacks: {lacking} of {listed}."
  old_shortfall: "The earlier run is not whole. Sites of its list that it lacks: {lacking} of {listed}."
