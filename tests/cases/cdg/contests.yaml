ruleset: cdg
cases:
  - name: simultaneous actions
    cast: {Ana: {dexterity: 60}}
    steps:
      - {do: simultaneous, by: Ana, skill: dexterity, second: spot, rolls: {Ana.check: 30, Ana.check2: 31},
         expect: {Ana.check.modifier: 20, Ana.check2.modifier: 20, Ana.check2.grade: lowFailure}}
      - {do: simultaneous, by: Ana, skill: dexterity, second: spot, rolls: {Ana.check: 41}, expect: {Ana.check.grade: lowFailure}}
  - name: a critical on the main action frees the secondary
    settings: {extremes: natural}
    cast: {Ana: {dexterity: 60}}
    steps:
      - {do: simultaneous, by: Ana, skill: dexterity, second: spot, rolls: {Ana.check: 6, Ana.check2: 31},
         expect: {Ana.check.grade: critical, Ana.check2.modifier: 0, Ana.check2.grade: success}}
  - name: contests go to the larger margin, not the lower die
    cast: {Ana: {hide: 40}, Bo: {spot: 70}}
    steps:
      - {do: contest, skills: {Ana: hide, Bo: spot}, rolls: {Ana.check: 15, Bo.check: 44}, expect: {winner: Bo}}
      - {do: contest, skills: {Ana: hide, Bo: spot}, rolls: {Ana.check: 15, Bo.check: 46}, expect: {winner: Ana}}
      - {do: contest, skills: {Ana: hide, Bo: spot}, rolls: {Ana.check: 15, Bo.check: 45}, expect: {winner: Bo}}
      - {do: contest, skills: {Ana: hide, Bo: spot}, rolls: {Ana.check: 41, Bo.check: 90}, expect: {winner: nobody}}
  - name: a brawl, where only a 10 knocks out at once
    cast: {Ana: {}, Bo: {}, Cruz: {}}
    steps:
      - {do: brawl, by: Ana, at: Bo, rolls: {Ana.check: 20, Bo.check: 30, Bo.damage: 9}, expect: {winner: Ana, Bo.blows: 6, Bo.life: 15, Bo.is.ko: false}}
      - {do: brawl, by: Ana, at: Bo, rolls: {Ana.check: 60, Bo.check: 30, Ana.damage: 1}, expect: {Ana.blows: 9}}
      - {do: brawl, by: Ana, at: Cruz, sides: [3, 1], rolls: {Ana.check: 70, Cruz.check: 5, Cruz.damage: 10},
         expect: {Ana.check.modifier: -40, Cruz.check.modifier: 40, Cruz.blows: 5, Cruz.is.ko: true}}
  - name: a superior loses only by failing
    cast: {Cap: {rank: 4}, Cabo: {rank: 1, command: 90}, Otro: {rank: 1}}
    steps:
      - {do: command, by: Cap, at: Cabo, rolls: {Cap.check: 80}, expect: {Cap.check.modifier: -30, winner: Cap}}
      - {do: command, by: Cap, at: Cabo, rolls: {Cap.check: 81}, expect: {winner: Cabo}}
      - {do: command, by: Cabo, at: Cap, expect: {refused: true}}
      - {do: command, by: Otro, at: Cabo, rolls: {Otro.check: 20, Cabo.check: 50}, expect: {winner: Cabo}}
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
