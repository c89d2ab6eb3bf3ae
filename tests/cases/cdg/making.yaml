ruleset: cdg
cases:
  - name: the total is rolled again under 175, and only once for a character
    cast: { Ana: { making: true } }
    steps:
      - { do: archetype, by: Ana, archetype: sergeant, rolls: { Ana.total: 174, Ana.total2: 300 }, expect: { Ana.life: 17, Ana.blows: 12, Ana.carries: [bren, grenade, trenchKnife] } }
      - { do: rollTotal, by: Ana, expect: { refused: true } }
      - { do: archetype, by: Ana, archetype: lieutenant, expect: { Ana.morale: 75, Ana.carries: [colt1911, sten] } }
