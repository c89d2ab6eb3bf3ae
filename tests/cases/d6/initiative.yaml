ruleset: d6
cases:
  - name: "source: initiatives of 15, 24 and 23"
    cast: {Ana: {}, Bo: {}, Cruz: {dexterity: 4D+1}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15, Bo.initiative: 24, Cruz.initiative: 23},
         expect: {Cruz.initiative.pool: 4D+1, Ana.slots: [15, 5], Bo.slots: [24, 14, 4], Cruz.slots: [23, 13, 3],
                  order: [Bo 24, Cruz 23, Ana 15, Bo 14, Cruz 13, Ana 5, Bo 4, Cruz 3]}}
  - name: another slot only above 10
    cast: {Ana: {}, Bo: {}, Cruz: {}, Dani: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 11, Cruz.initiative: 20, Dani.initiative: 21},
         expect: {Ana.slots: [10], Bo.slots: [11, 1], Cruz.slots: [20, 10], Dani.slots: [21, 11, 1]}}
  - name: the other reading, a slot for every 10
    settings: {slots: everyTen}
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 9, Cruz.initiative: 20},
         expect: {Ana.slots: [10, 0], Bo.slots: [9], Cruz.slots: [20, 10, 0]}}
  - name: ties go to Dexterity, then player characters, then name
    cast: {Bo: {}, Ana: {}, Cruz: {pc: true}, Dani: {dexterity: 3D+1}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 9, Cruz.initiative: 9, Dani.initiative: 9},
         expect: {order: [Dani 9, Cruz 9, Ana 9, Bo 9]}}
  - name: slots are spent from the top, and a new round replaces them
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15, Bo.initiative: 12}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 9}, expect: {Bo.hit: false, order: [Bo 12, Ana 5, Bo 2]}}
      - {do: pass, by: Ana, expect: {Ana.slots: []}}
      - {do: attack, by: Ana, at: Bo, expect: {refused: true, Bo.slots: [12, 2]}}
      - {do: round, rolls: {Ana.initiative: 7, Bo.initiative: 8}, expect: {order: [Bo 8, Ana 7]}}
  - name: "source: Cojones and character points on initiative"
    cast: {Ana: {dexterity: 3D+2}, Bo: {}}
    steps:
      - {do: round, cojones: [Ana.initiative], points: {Bo.initiative: [4]}, rolls: {Ana.initiative: 26, Bo.initiative: 9},
         expect: {Ana.initiative.pool: 7D+1, Ana.cojones: 0, Ana.slots: [26, 16, 6],
                  Bo.initiative.total: 13, Bo.points: 4, Bo.slots: [13, 3]}}
  - name: surprise lasts one round
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: round, surprised: [Bo], rolls: {Ana.initiative: 9}, expect: {Bo.slots: [], Bo.defence: 3, Bo.is.surprised: true}}
      - {do: defend, by: Bo, expect: {refused: true}}
      - {do: attack, by: Ana, at: Bo, with: pistol, range: 12, rolls: {Ana.attack: 7}, expect: {Bo.difficulty: 8}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 8}, expect: {Bo.defence: 10, Bo.is.surprised: false}}
