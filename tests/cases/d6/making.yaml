ruleset: d6
cases:
  - name: an archetype replaces another, but not a finished character
    cast: { Ana: { making: true, carries: [axe] } }
    steps:
      - { do: archetype, by: Ana, archetype: soldier, expect: { Ana.carries: [assaultRifle, axe, knife], Ana.assaultRifle.magazines: 3, Ana.rations: 3 } }
      - { do: archetype, by: Ana, archetype: burglar, expect: { Ana.carries: [axe, pocketKnife, pocketPistol], Ana.rations: 3 } }
      - { do: check, by: Ana, skill: firearms, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 3D+2 } }
      - { do: check, by: Ana, skill: sneak, rolls: { Ana.check: 12 }, expect: { Ana.check.pool: 6D } }
      - { do: make, by: Ana, active: false }
      - { do: archetype, by: Ana, archetype: soldier, expect: { refused: true } }
