ruleset: d6
cases:
  - name: a pip costs the skill's dice, once between awards
    cast: {Ana: {dodge: 4D+2, points: 0}}
    steps:
      - {do: improve, by: Ana, skill: dodge, expect: {refused: true}}
      - {do: award, who: [Ana], points: 12, expect: {Ana.points: 12}}
      - {do: improve, by: Ana, skill: dodge, expect: {Ana.points: 8}}
      - {do: improve, by: Ana, skill: dodge, expect: {refused: true}}
      - {do: check, by: Ana, skill: dodge, difficulty: 5, rolls: {Ana.check: 15}, expect: {Ana.check.pool: 5D}}
  - name: an untrained skill rolls its attribute, and can be improved and undone
    cast: { Ana: { perception: 3D+2, points: 3 } }
    steps:
      - { do: check, by: Ana, skill: search, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 3D+2 } }
      - { do: improve, by: Ana, skill: search, expect: { Ana.points: 0 } }
      - { do: check, by: Ana, skill: search, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 4D } }
      - { do: undo, step: 2, expect: { Ana.points: 3 } }
      - { do: check, by: Ana, skill: search, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 3D+2 } }
  - name: an attribute costs ten times its dice, takes its skills along, and rises again after an award
    cast: { Ana: { agility: 2D+2, dodge: 4D, points: 20 }, Bo: {} }
    steps:
      - { do: improve, by: Ana, skill: agility, expect: { Ana.points: 0 } }
      - { do: check, by: Ana, skill: dodge, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 4D+1 } }
      - { do: award, who: [Ana, Bo], points: 30, cojones: 1, expect: { Ana.points: 30, Bo.points: 35, Bo.cojones: 2 } }
      - { do: improve, by: Ana, skill: agility, expect: { Ana.points: 0 } }
      - { do: undo, step: 3, expect: { refused: true } }
  - name: bad awards and rests change nothing
    cast: { Ana: { wounds: wounded }, Bo: { wounds: mortal } }
    steps:
      - { do: award, who: [Ana], points: -3, expect: { refused: true, Ana.points: 5 } }
      - { do: award, who: [Ana], points: 3, cojones: -1, expect: { refused: true, Ana.points: 5 } }
      - { do: rest, who: [Ana], days: 36500, expect: { refused: true, Ana.wounds: wounded } }
      - { do: rest, who: [Ana], days: 0, expect: { refused: true } }
      - { do: rest, who: [Ana, Bo], days: 3, expect: { refused: true, Ana.wounds: wounded } }
      - { do: wait, amount: 5200, unit: weeks, expect: { refused: true } }
