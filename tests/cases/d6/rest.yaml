ruleset: d6
cases:
  - name: a week of rest is two rolls
    cast: {Ana: {wounds: severe}}
    steps:
      - {do: rest, who: [Ana], days: 7, rolls: {Ana.recover: 6, Ana.recover2: 5}, expect: {Ana.recover.pool: 3D, Ana.wounds: wounded}}
      - {do: rest, who: [Ana], days: 2, rolls: {Ana.recover: 9}, expect: {Ana.wounds: none}}
  - name: a failure with a wild 1 makes a wound worse, and the period follows the level
    cast: { Ana: { wounds: severe } }
    steps:
      - { do: rest, who: [Ana], days: 16, rolls: { Ana.recover: [1, 2, 2] }, expect: { Ana.wounds: incapacitated } }
      - { do: rest, who: [Ana], days: 4, rolls: { Ana.recover: 8, Ana.recover2: [1, 3, 2] }, expect: { Ana.wounds: wounded } }
      - { do: undo, expect: { Ana.wounds: incapacitated } }
      - { do: rest, who: [Ana], days: 60, rolls: { Ana.recover: [1, 1, 1] }, expect: { Ana.wounds: mortal } }
  - name: a new wound loses the days left over, and conditions take no dice from recovery
    cast: { Ana: { wounds: wounded } }
    steps:
      - { do: rest, who: [Ana], days: 2 }
      - { do: hazard, at: [Ana], damage: 10, rolls: { Ana.resist: 5 }, expect: { Ana.wounds: severe } }
      - { do: posture, by: Ana, to: prone }
      - { do: rest, who: [Ana], days: 2, expect: { Ana.wounds: severe } }
      - { do: rest, who: [Ana], amount: 1, unit: days, rolls: { Ana.recover: 6 }, expect: { Ana.recover.pool: 3D, Ana.wounds: wounded } }
