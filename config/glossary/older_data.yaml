# Old names whose values are read into `records` under today's name, as those of successors.yaml are: `old: new`.
# Unlike those, they cannot simply be renamed, since their table was laid out otherwise. The pairs are model-labelled.
nameProgVacant: eduProf
obrVacant: eduProf
specialVacant: eduName
specVacant: eduName
naprVacant: eduName
profesVacant: eduName
bachelorVacant: eduLevel
bachelorAppliedVacant: eduLevel
specialityVacant: eduLevel
magistracyVacant: eduLevel
postgraduateVacant: eduLevel
