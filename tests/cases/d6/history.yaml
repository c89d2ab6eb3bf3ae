ruleset: d6
cases:
  - name: undo gives back everything that the exchange took
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 16, Bo.initiative: 9}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: attack, by: Ana, at: Bo, with: pistol, reflex: [Bo], points: {Ana.attack: [5]},
         rolls: {Ana.attack: 8, Bo.dodge: 9, Bo.damage: 22, Bo.resist: 5},
         expect: {Ana.attack.total: 13, Bo.wounds: dead, Ana.defence: 10, Ana.points: 4, order: []}}
      - {do: undo, expect: {Bo.wounds: none, Ana.defence: 18, Ana.points: 5, Ana.pistol.ammo: 16, order: [Bo 9, Ana 6]}}
  - name: undoing an old wound keeps the later one
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 12, Bo.damage: 14, Bo.resist: 9}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 12, Bo.damage: 14, Bo.resist: 9}, expect: {Bo.wounds: severe}}
      - {do: undo, step: 1, expect: {Bo.wounds: wounded, Ana.pistol.ammo: 15}}
      - {do: undo, step: 1, expect: {refused: true, Ana.pistol.ammo: 15}}
  - name: a total defence counts while its question of points is open
    cast: {Ana: {pc: true}, Bo: {carries: [pistol]}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15, Bo.initiative: 9}}
      - {do: defend, by: Ana, open: all, rolls: {Ana.dodge: 14}, expect: {Ana.defence: 24}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17}, expect: {Ana.difficulty: 24, Ana.hit: false}}
      - {do: answer, step: 2, expect: {Ana.wounds: none, Ana.defence: 24, Ana.points: 5}}
  - name: a point spent late turns a later hit into a miss
    cast: {Ana: {pc: true}, Bo: {carries: [pistol]}}
    steps:
      - {do: round, rolls: {Ana.initiative: 10, Bo.initiative: 9}}
      - {do: defend, by: Ana, open: all, rolls: {Ana.dodge: 5}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17, Ana.damage: 14, Ana.resist: 9}, expect: {Ana.wounds: wounded}}
      - {do: answer, step: 2, points: {Ana.dodge: [4]}, expect: {Ana.wounds: none, Ana.defence: 19, Ana.points: 4, Bo.pistol.ammo: 15}}
  - name: a late dodge takes a slot that was only passed
    cast: {Ana: {carries: [pistol]}, Bo: {pc: true}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: pass, by: Bo}
      - {do: answer, step: 2, reflex: [Bo], rolls: {Bo.dodge: 18}, expect: {Bo.wounds: none, Bo.slots: []}}
  - name: a late disarm stands, and the gift that came after it is void
    cast: {Ana: {points: 0, cojones: 0}, Bo: {pc: true, carries: [pistol]}, Cruz: {pc: true}}
    steps:
      - {do: disarm, by: Ana, at: Bo, object: pistol, open: true, rolls: {Ana.attack: 16}}
      - {do: give, by: Bo, at: Cruz, object: pistol}
      - {do: answer, step: 1, rolls: {Bo.oppose: 10}, expect: {Ana.carries: [pistol], Bo.carries: [], Cruz.carries: []}}
  - name: undoing a defence reopens the shot that it had stopped
    cast: {Ana: {}, Bo: {carries: [pistol]}}
    steps:
      - {do: defend, by: Ana, rolls: {Ana.dodge: 14}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17}, expect: {Ana.hit: false}}
      - {do: undo, step: 1, rolls: {Ana.damage: 14, Ana.resist: 9}, expect: {Ana.wounds: wounded, Bo.pistol.ammo: 15}}
  - name: an undo that would make a later step void is refused
    cast: {Ana: {carries: [pistol]}, Bo: {}, Cruz: {}}
    steps:
      - {do: give, by: Ana, at: Bo, object: pistol}
      - {do: give, by: Bo, at: Cruz, object: pistol}
      - {do: undo, step: 1, expect: {refused: true, Ana.carries: [], Cruz.carries: [pistol]}}
  - name: undoing an old action doesn't bring back a stance that a later one would have ended
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 25, Bo.initiative: 4}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: attack, by: Ana, at: Bo, rolls: {Ana.attack: 5}}
      - {do: pass, by: Ana}
      - {do: undo, step: 3, expect: {Ana.defence: 10, Ana.slots: [5]}}
      - {do: undo, step: 1, expect: {refused: true}}
  - name: an undone stance stays gone when the action that ended it is undone
    cast: {Ana: {}}
    steps:
      - {do: defend, by: Ana, rolls: {Ana.dodge: 8}}
      - {do: pass, by: Ana}
      - {do: undo, step: 1, expect: {refused: false}}
      - {do: undo, step: 2, expect: {Ana.defence: 10}}
  - name: a reload can't be undone once its bullets are fired, and an undone shot never overfills
    cast: {Ana: {carries: [revolver], ammo: {revolver: 1}}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}}
      - {do: reload, by: Ana, with: revolver}
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}}
      - {do: undo, step: 2, expect: {refused: true}}
      - {do: undo, step: 3, expect: {Ana.revolver.ammo: 6}}
      - {do: undo, step: 1, expect: {Ana.revolver.ammo: 6}}
  - name: undoing a round gives back what was spent on initiative
    cast: {Ana: {}, Bo: {}}
    steps:
      - {do: round, cojones: [Ana.initiative], points: {Bo.initiative: [2, 3]}, rolls: {Ana.initiative: 20, Bo.initiative: 9}}
      - {do: undo, expect: {Ana.cojones: 1, Bo.points: 5, order: []}}
  - name: a partial defence counts while its question of points is open
    cast: {Ana: {pc: true, dodge: 5D, carries: [pistol]}, Bo: {carries: [pistol]}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, partial: true, open: all, rolls: {Ana.dodge: 18}, expect: {Ana.defence: 18}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17}, expect: {Ana.hit: false}}
      - {do: answer, step: 1, rolls: {Ana.attack: 4}, expect: {Ana.defence: 18, Ana.wounds: none, Ana.pistol.ammo: 15}}
  - name: covering fire counts while its question of points is open, and a late point raises it
    cast: {Ana: {pc: true, firearms: 6D, carries: [smg]}, Bo: {}}
    steps:
      - {do: coveringFire, by: Ana, with: smg, open: all, rolls: {Ana.attack: 9}}
      - {do: cross, by: Bo, of: Ana, expect: {refused: false, Bo.hit: false}}
      - {do: answer, step: 1, points: {Ana.attack: [4]}, rolls: {Bo.damage: 14, Bo.resist: 9}, expect: {Bo.wounds: wounded, Ana.points: 4}}
  - name: help counts while its question of points is open
    cast: {Ana: {pc: true}, Bo: {}, Cruz: {}}
    steps:
      - {do: assist, by: Ana, for: Bo, skill: brawling, open: all, rolls: {Ana.check: 10}}
      - {do: attack, by: Bo, at: Cruz, rolls: {Bo.attack: 5}, expect: {Bo.attack.pool: 4D}}
  - name: the question of points closes, unspent, at the next action
    cast: {Ana: {pc: true}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 15, Bo.initiative: 9}}
      - {do: defend, by: Ana, open: all, rolls: {Ana.dodge: 14}}
      - {do: pass, by: Ana, expect: {Ana.defence: 10}}
      - {do: answer, step: 2, points: {Ana.dodge: [4]}, expect: {refused: true, Ana.points: 5}}
  - name: a pass that finds no slot is nothing, and comes back when the dodge goes
    cast: {Ana: {carries: [pistol]}, Bo: {pc: true}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 17}}
      - {do: defend, by: Bo, rolls: {Bo.dodge: 3}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: pass, by: Bo, expect: {Bo.defence: 10}}
      - {do: answer, step: 3, reflex: [Bo], rolls: {Bo.dodge: 18}, expect: {Bo.slots: [], Bo.defence: 13}}
      - {do: undo, step: 3, expect: {refused: false, Bo.slots: [], Bo.defence: 10}}
  - name: a late point can't be one that a later roll has spent
    cast: {Ana: {pc: true, points: 1}, Bo: {}}
    steps:
      - {do: check, by: Ana, skill: strength, difficulty: 15, open: all, rolls: {Ana.check: 12}}
      - {do: check, by: Ana, skill: strength, difficulty: 15, rolls: {Ana.check: 12}, points: {Ana.check: [4]}}
      - {do: answer, step: 1, points: {Ana.check: [4]}, expect: {refused: true, Ana.points: 0}}
  - name: the shot of somebody who turns out to have been down stands, with its own pool
    cast: {Ana: {carries: [pistol]}, Bo: {pc: true, carries: [pistol]}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17, Ana.damage: 14, Ana.resist: 9}}
      - {do: answer, step: 1, rolls: {Bo.damage: 20, Bo.resist: 9}, expect: {Bo.wounds: incapacitated, Ana.wounds: wounded, Bo.pistol.ammo: 15}}
  - name: somebody who turns out to have been up gets slots only in the round under way
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 17, Bo.damage: 20, Bo.resist: 9}}
      - {do: round, rolls: {Ana.initiative: 9}}
      - {do: round, rolls: {Ana.initiative: 15}}
      - {do: undo, step: 1, rolls: {Bo.initiative: 12}, expect: {Bo.wounds: none, Bo.slots: [12, 2], Ana.slots: [15, 5]}}
  - name: a die that was no longer needed is used again
    cast: {Ana: {}, Bo: {carries: [pistol]}}
    steps:
      - {do: defend, by: Ana, rolls: {Ana.dodge: 5}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17, Ana.damage: 14, Ana.resist: 9}}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: dodge, value: 14}], expect: {Ana.wounds: none}}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: dodge, value: 4}], expect: {Ana.wounds: wounded}}
  - name: two later shots that need new dice take them in turn
    cast: {Ana: {}, Bo: {carries: [pistol]}}
    steps:
      - {do: defend, by: Ana, rolls: {Ana.dodge: 14}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17}}
      - {do: attack, by: Bo, at: Ana, with: pistol, rolls: {Bo.attack: 17}}
      - {do: undo, step: 1, rolls: {Ana.damage: 14, Ana.resist: 9, Ana.damage2: 14, Ana.resist2: 9}, expect: {Ana.wounds: severe}}
  - name: undoing a round voids its actions, if the GM says so, and an ended combat stays ended
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 17, Bo.damage: 14, Bo.resist: 9}}
      - {do: endCombat}
      - {do: undo, step: 2, expect: {refused: true, Bo.wounds: wounded}}
      - {do: undo, step: 2, withLater: true, expect: {Bo.wounds: none, Ana.pistol.ammo: 16, order: []}}
  - name: a gift that a late disarm made void comes back when the disarm is undone
    cast: {Ana: {points: 0, cojones: 0}, Bo: {pc: true, carries: [pistol]}, Cruz: {pc: true}}
    steps:
      - {do: disarm, by: Ana, at: Bo, open: true, rolls: {Ana.attack: 16}}
      - {do: give, by: Bo, at: Cruz, object: pistol}
      - {do: answer, step: 1, rolls: {Bo.oppose: 10}, expect: {Ana.carries: [pistol], Cruz.carries: []}}
      - {do: undo, step: 1, expect: {Ana.carries: [], Bo.carries: [], Cruz.carries: [pistol]}}
  - name: points that were chosen, not needed and then spent elsewhere are withdrawn
    cast: {Ana: {carries: [pistol]}, Bo: {pc: true, points: 1}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 15, Bo.dodge: 12, Bo.dodge.point1: 5},
         answers: [{type: choice, who: Bo, key: reflex, option: dodge}, {type: choice, who: Bo, key: dodge.points, option: "1"}],
         expect: {Bo.points: 0}}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: attack, value: 3}], expect: {Bo.points: 1}}
      - {do: check, by: Bo, skill: perception, difficulty: 15, rolls: {Bo.check: 12, Bo.check.point1: 4},
         answers: [{type: choice, who: Bo, key: check.points, option: "1"}]}
      - {do: answer, step: 1, answers: [{type: override, who: Ana, key: attack, value: 15}], rolls: {Bo.damage: 12, Bo.resist: 7},
         expect: {Bo.points: 0, Bo.wounds: wounded}}
  - name: a thrower's dive has dice of its own, beside those of a partial defence
    cast: {Ana: {carries: [grenade]}}
    steps:
      - {do: blast, by: Ana, with: grenade, range: 3, at: [Ana], zones: [3], partial: true, reflex: [Ana],
         rolls: {Ana.dodge: 4, Ana.attack: 14, Ana.dodge2: 16}, expect: {Ana.dodge.total: 4, Ana.dodge2.total: 16}}
  - name: a late answer leaves a later total defence alone
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 24, Bo.initiative: 9}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: defend, by: Ana, rolls: {Ana.dodge: 9}, expect: {Ana.defence: 19}}
      - {do: answer, step: 2, rolls: {Bo.damage: 14, Bo.resist: 9},
         expect: {Bo.wounds: wounded, Ana.defence: 19, Ana.slots: [4], Ana.pistol.ammo: 15}}
  - name: a shot answered in the next round spends none of that round's slots
    cast: {Ana: {carries: [pistol]}, Bo: {}}
    steps:
      - {do: round, rolls: {Ana.initiative: 9, Bo.initiative: 7}}
      - {do: attack, by: Ana, at: Bo, with: pistol, open: true, rolls: {Ana.attack: 17}}
      - {do: round, rolls: {Ana.initiative: 15, Bo.initiative: 12}}
      - {do: answer, step: 2, reflex: [Bo], rolls: {Bo.dodge: 18}, expect: {Bo.wounds: none, Ana.slots: [15, 5], Bo.slots: [12, 2]}}
