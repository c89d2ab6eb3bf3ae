ruleset: d6
cases:
  - name: a fall ignores armour
    cast: {Ana: {armour: 3D}}
    steps:
      - {do: fall, at: Ana, metres: 7, rolls: {Ana.damage: 14, Ana.resist: 9}, expect: {Ana.damage.pool: 4D, Ana.resist.pool: 3D, Ana.wounds: wounded}}
  - name: a hazard is rolled for each, as dice or a number, with or without armour
    cast: { Ana: { armour: 2D }, Bo: {} }
    steps:
      - do: hazard
        at: [Ana, Bo]
        damage: 4D+1
        rolls: { Ana.damage: 12, Ana.resist: 15, Bo.damage: 15, Bo.resist: 9 }
        expect: { Ana.damage.pool: 4D+1, Ana.resist.pool: 5D, Ana.wounds: none, Bo.wounds: wounded }
      - { do: hazard, at: [Ana], damage: 13, armour: false, rolls: { Ana.resist: 9 }, expect: { Ana.damage.total: 13, Ana.resist.pool: 3D, Ana.wounds: wounded } }
      - { do: undo, step: 1, expect: { Bo.wounds: none, Ana.wounds: wounded } }
  - name: a fall under 3 m does nothing, and one past the most dice is refused
    cast: { Ana: {} }
    steps:
      - { do: fall, at: Ana, metres: 2.9, expect: { refused: false, Ana.wounds: none } }
      - { do: fall, at: Ana, metres: 3, rolls: { Ana.damage: 2, Ana.resist: 9 }, expect: { Ana.damage.pool: 2D } }
      - { do: fall, at: Ana, metres: 5000, expect: { refused: true } }
