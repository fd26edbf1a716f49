#!/bin/sh
# Check the list, add the run to the history, and write the ranking and the changes to reports/<week>/.
# Running it again in the same week finishes an interrupted run. Arguments are passed on to `schedule`.
set -eu

week=${EDUSCRAPE_WEEK:-$(date +%G-W%V)}
history=${EDUSCRAPE_HISTORY:-history.sqlite}
run=$EDUSCRAPE_RUNS/$week
reports=reports/$week
# What was told to the operator, so that another try does not repeat it.
told=notices/$week
errors=$(mktemp)
mkdir -p notices

# Run a step, and keep the last line of its errors for the notice.
step() {
    status=$({ { eduscrape "$@" 2>&1 >&3 && echo 0 >&4 || echo $? >&4; } | tee "$errors.all" >&2; } 4>&1)
    [ "$status" = 0 ] || tail -n 1 "$errors.all" >>"$errors"
    return "$status"
} 3>&1

finish() {
    status=$?
    if [ "$status" != 0 ] && [ -n "${EDUSCRAPE_NOTIFY:-}" ] && [ ! -e "$told.failed" ]; then
        eduscrape notify --failed "$week: $(cat "$errors")" && touch "$told.failed"
    fi
    rm -f "$errors" "$errors.all"
    exit "$status"
}
trap finish EXIT
trap 'echo stopped >>"$errors"; exit 1' INT TERM

for node in $EDUSCRAPE_NODES; do
    set -- "$@" --node "$node"
done
# What a failed run did check is still reported, and the reports say how many sites it lacks.
checked=0
step schedule "$EDUSCRAPE_SITES" --output "$run" "$@" || checked=$?

# Weeks that were checked before there was a history. One whose results are gone is left out.
if [ ! -e "$history" ]; then
    for earlier in $(ls reports 2>/dev/null | grep -vx "$week"); do
        eduscrape history add "$history" "$EDUSCRAPE_RUNS/$earlier" || true
    done
fi
id=$(step history add "$history" "$run" --ids) || exit $((checked ? checked : $?))
step report "$history" --run "$id" -o "$reports/ranking.html" -o "$reports/ranking.xlsx"

notify=
[ -z "${EDUSCRAPE_NOTIFY:-}" ] || [ -e "$told.changes.$checked" ] || notify=--notify
changes=$reports/changes
# Through another name, so that a failure leaves the earlier text whole.
step diff "$history" --run "$id" -o "$changes.html" -o "$changes.xlsx" -o "$changes.json" $notify >"$changes.txt.part"
mv "$changes.txt.part" "$changes.txt"
[ -z "$notify" ] || touch "$told.changes.$checked"
exit "$checked"
