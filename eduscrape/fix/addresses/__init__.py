"""Rules that lead from ``/sveden/<id>`` to a section that stands elsewhere. docs/fixing.md says why they redirect."""
