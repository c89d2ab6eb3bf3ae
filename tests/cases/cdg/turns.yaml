ruleset: cdg
cases:
  - name: order goes by Dexterity, and surprise goes first once
    cast: {Ana: {dexterity: 40}, Bo: {dexterity: 60}, Cruz: {dexterity: 60, pc: true}}
    steps:
      - {do: round, first: [Ana], expect: {order: [Ana, Cruz, Bo]}}
      - {do: round, expect: {order: [Cruz, Bo, Ana]}}
  - name: order by a Dexterity check
    settings: {order: contest}
    cast: {Ana: {dexterity: 40}, Bo: {dexterity: 70}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 80, Cruz.initiative: 55}, expect: {order: [Ana, Cruz, Bo]}}
  - name: order by contest, with surprise, ties and the fallen
    settings: {order: contest}
    cast: {Ana: {dexterity: 40}, Bo: {dexterity: 70}, Cruz: {}, Dani: {blows: 0}}
    steps:
      - {do: round, first: [Cruz], rolls: {Ana.initiative: 40, Bo.initiative: 70, Cruz.initiative: 90}, expect: {order: [Cruz, Bo, Ana]}}
      - {do: pass, by: Ana, expect: {refused: false}}
      - {do: round, rolls: {Ana.initiative: 1, Bo.initiative: 70, Cruz.initiative: 96},
         expect: {order: [Ana, Bo, Cruz], Cruz.initiative.grade: fumble, proposed: [Cruz]}}
  - name: one action a round, and a check is free unless it is spent
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: pass, by: Ana, expect: {refused: true}}
      - {do: round}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 20}}
      - {do: check, by: Ana, skill: spot, spend: true, rolls: {Ana.check: 20}, expect: {order: [Ana, Bo]}}
      - {do: pass, by: Ana, expect: {refused: true}}
      - {do: check, by: Ana, skill: spot, spend: true, expect: {refused: true}}
      - {do: check, by: Ana, skill: spot, rolls: {Ana.check: 20}, expect: {refused: false}}
      - {do: undo, step: 4}
      - {do: pass, by: Ana, expect: {refused: false}}
  - name: those who surprise go by Dexterity among themselves, and only in round one
    cast: {Ana: {dexterity: 10}, Bo: {dexterity: 20}, Cruz: {dexterity: 90}, Dani: {blows: 0}, Eva: {life: 0}}
    steps:
      - {do: round, first: [Ana, Bo], expect: {order: [Bo, Ana, Cruz], Dani.is.ko: true, Eva.is.dead: true}}
      - {do: round, first: [Ana], expect: {refused: true}}
      - {do: wait, seconds: 5, expect: {refused: true}}
      - {do: pass, by: Dani, expect: {refused: true}}
      - {do: endCombat, expect: {order: []}}
      - {do: endCombat, expect: {refused: true}}
      - {do: round, first: [Ana], expect: {order: [Ana, Cruz, Bo]}}
