ruleset: cdg
cases:
  - name: falls
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: fall, at: Ana, metres: 5, rolls: {Ana.blows: 4}, expect: {Ana.blows: 6, Ana.life: 15, Ana.is.ko: false}}
      - {do: fall, at: Bo, metres: 11, rolls: {Bo.blows: 5, Bo.damage: 4}, expect: {Bo.blows: 5, Bo.is.ko: true, Bo.wounds: [light]}}
  - name: a hazard comes off PdV, or PdG
    cast: { Ana: {}, Bo: {} }
    steps:
      - { do: hazard, at: [Ana, Bo], damage: 1D6, rolls: { Ana.damage: 2, Bo.damage: 6, Bo.constitution: 10 }, expect: { Ana.life: 13, Bo.wounds: [serious] } }
      - { do: hazard, at: [Ana], damage: 3, blows: true, expect: { Ana.blows: 7, Ana.life: 13 } }
