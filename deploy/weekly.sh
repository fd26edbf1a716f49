#!/bin/sh
# Check the list, then write the ranking and the changes since the last run to reports/<week>/.
# Running it again in the same week finishes an interrupted run. Arguments are passed on to `schedule`.
set -eu

week=${EDUSCRAPE_WEEK:-$(date +%G-W%V)}
run=$EDUSCRAPE_RUNS/$week
for node in $EDUSCRAPE_NODES; do
    set -- "$@" --node "$node"
done

eduscrape schedule "$EDUSCRAPE_SITES" --output "$run" "$@"

previous=$(ls reports 2>/dev/null | grep -vx "$week" | tail -n 1)
eduscrape report "$run" -o "reports/$week/ranking.html" -o "reports/$week/ranking.xlsx"
if [ -n "$previous" ]; then
    # Through another name, so that a failure leaves the earlier text whole.
    changes=reports/$week/changes
    eduscrape diff "$EDUSCRAPE_RUNS/$previous" "$run" -o "$changes.json" >"$changes.txt.part"
    mv "$changes.txt.part" "$changes.txt"
fi
