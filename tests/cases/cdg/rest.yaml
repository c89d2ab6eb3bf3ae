ruleset: cdg
cases:
  - name: a day of rest gives back every PdG and one PdV, and a light wound heals on the third
    cast: { Ana: {} }
    steps:
      - { do: hurt, at: Ana, life: 4, blows: 6, expect: { Ana.life: 11, Ana.is.ko: true } }
      - { do: rest, who: [Ana], days: 2, expect: { Ana.life: 13, Ana.blows: 10, Ana.is.ko: false, Ana.wounds: [light] } }
      - { do: rest, who: [Ana], days: 1, expect: { Ana.life: 14, Ana.wounds: [] } }
      - { do: undo, expect: { Ana.life: 13, Ana.wounds: [light] } }
      - { do: heal, at: Ana, expect: { Ana.life: 15 } }
  - name: the bleeding can't rest, and each wound counts its own days
    cast: { Ana: { life: 30 }, Bo: {} }
    steps:
      - { do: hurt, at: Ana, life: 9 }
      - { do: rest, who: [Ana], days: 1, expect: { refused: true } }
      - { do: firstAid, by: Bo, at: Ana, rolls: { Bo.check: 20, Ana.constitution: 20 } }
      - { do: rest, who: [Ana], amount: 4, unit: weeks, expect: { Ana.life: 30, Ana.wounds: [critical] } }
      - { do: hurt, at: Ana, life: 1 }
      - { do: rest, who: [Ana], days: 2, expect: { Ana.wounds: [light] } }
      - { do: rest, who: [Ana], days: 36500, expect: { refused: true } }
