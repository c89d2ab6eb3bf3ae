# Model-written from docs/rules-cdg-checks.md.
ruleset: cdg
cases:
  - name: simultaneous actions spend the action, and a fumble on either is noticed
    cast: {Ana: {}}
    steps:
      - {do: round}
      - {do: simultaneous, by: Ana, skill: dexterity, second: spot, rolls: {Ana.check: 30, Ana.check2: 76},
         expect: {Ana.check.grade: lowSuccess, Ana.check2.grade: fumble, proposed: [Ana]}}
      - {do: simultaneous, by: Ana, skill: dexterity, second: spot, expect: {refused: true}}
  - name: a critical removes only the penalty for acting twice
    cast: {Ana: {}}
    steps:
      - {do: simultaneous, by: Ana, skill: hide, second: spot, modifier: [-20, 10], rolls: {Ana.check: 5, Ana.check2: 40},
         expect: {Ana.check.grade: critical, Ana.check2.modifier: 10, Ana.check2.grade: lowSuccess}}
  - name: contests of three, and their ties
    cast: {Ana: {}, Bo: {}, Cruz: {spot: 60}}
    steps:
      - {do: contest, skills: {Ana: hide, Bo: hide, Cruz: spot}, rolls: {Ana.check: 20, Bo.check: 20, Cruz.check: 31}, expect: {winner: nobody}}
      - {do: contest, skills: {Ana: hide, Bo: hide, Cruz: spot}, rolls: {Ana.check: 20, Bo.check: 20, Cruz.check: 30}, expect: {winner: Cruz}}
      - {do: contest, by: Bo, skills: {Ana: hide, Bo: hide, Cruz: spot}, rolls: {Ana.check: 51, Bo.check: 50, Cruz.check: 97},
         expect: {winner: Bo, proposed: [Cruz]}}
  - name: the shaken start nothing, but roll when someone else does
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: morale, who: [Bo], event: demoralising, rolls: {Bo.morale: 60, Bo.amount: 1}}
      - {do: brawl, by: Bo, at: Ana, expect: {refused: true}}
      - {do: chase, by: Bo, at: Ana, expect: {refused: true}}
      - {do: command, by: Bo, at: Ana, expect: {refused: true}}
      - {do: simultaneous, by: Bo, skill: hide, second: spot, expect: {refused: true}}
      - {do: contest, by: Bo, skills: {Ana: hide, Bo: spot}, expect: {refused: true}}
      - {do: contest, skills: {Ana: hide, Bo: spot}, rolls: {Ana.check: 40, Bo.check: 30}, expect: {winner: Bo}}
      - {do: brawl, by: Ana, at: Bo, rolls: {Ana.check: 40, Bo.check: 30, Ana.damage: 7}, expect: {winner: Bo, Ana.blows: 7}}
  - name: the KO take part in nothing, and nobody opposes themselves
    cast: {Ana: {rank: 2}, Bo: {blows: 0}}
    steps:
      - {do: brawl, by: Ana, at: Bo, expect: {refused: true}}
      - {do: chase, by: Ana, at: Bo, expect: {refused: true}}
      - {do: command, by: Ana, at: Bo, expect: {refused: true}}
      - {do: contest, skills: {Ana: hide, Bo: spot}, expect: {refused: true}}
      - {do: brawl, by: Ana, at: Ana, expect: {refused: true}}
      - {do: command, by: Ana, at: Ana, expect: {refused: true}}
  - name: a brawl is the action of whoever starts it, and other contests are free
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 60}}
      - {do: command, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 60}, expect: {winner: nobody}}
      - {do: brawl, by: Ana, at: Bo, sides: [1, 2], rolls: {Ana.check: 31, Bo.check: 71},
         expect: {Ana.check.modifier: 20, Bo.check.modifier: -20, winner: nobody, Ana.blows: 10, Bo.blows: 10}}
      - {do: brawl, by: Ana, at: Bo, expect: {refused: true}}
      - {do: brawl, by: Bo, at: Ana, rolls: {Bo.check: 1, Ana.check: 60, Ana.damage: 6}, expect: {Bo.check.grade: critical, Ana.blows: 7}}
  - name: rank is worth 40 at most
    cast: {Coronel: {rank: 6}, Ana: {}}
    steps:
      - {do: command, by: Coronel, at: Ana, rolls: {Coronel.check: 90}, expect: {Coronel.check.modifier: -40, winner: Coronel}}
  - name: a chase gets no closer than contact, where the pursuer may ram
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: short}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: true, distance: short}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: contact}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: contact}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: false}}
      - {do: ram, by: Ana, at: Bo, expect: {refused: true}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 60}, expect: {distance: medium}}
  - name: each round of a chase follows the one before, and each chase is its own
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 30, Bo.check: 20}, expect: {distance: long}}
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 30, Bo.check: 20}, expect: {distance: escaped}}
      - {do: undo, step: 1, expect: {refused: false, distance: long}}
      - {do: chase, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30}, expect: {distance: short}}
      - {do: chase, by: Cruz, at: Bo, rolls: {Cruz.check: 20, Bo.check: 30}, expect: {distance: medium}}
  - name: order by contest, with surprise, ties and the fallen
    settings: {order: contest}
    cast: {Ana: {dexterity: 40}, Bo: {dexterity: 70}, Cruz: {}, Dani: {blows: 0}}
    steps:
      - {do: round, first: [Cruz], rolls: {Ana.initiative: 40, Bo.initiative: 70, Cruz.initiative: 90}, expect: {order: [Cruz, Bo, Ana]}}
      - {do: pass, by: Ana, expect: {refused: false}}
      - {do: round, rolls: {Ana.initiative: 1, Bo.initiative: 70, Cruz.initiative: 96},
         expect: {order: [Ana, Bo, Cruz], Cruz.initiative.grade: fumble, proposed: [Cruz]}}
