ruleset: d6
cases:
  - name: cover is kept for every shooter, and lost by moving
    cast: {Ana: {carries: [revolver], position: [0, 0]}, Bo: {position: [10, 0]}}
    steps:
      - {do: cover, by: Bo, level: half}
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}, expect: {Bo.difficulty: 16}}
      - {do: move, by: Bo, to: [30, 0]}
      - {do: attack, by: Ana, at: Bo, with: revolver, rolls: {Ana.attack: 5}, expect: {Bo.difficulty: 15}}
  - name: cover adds to posture and to an ally, and only the ally's part hits the ally
    cast: { Ana: { carries: [revolver] }, Bo: { cover: quarter }, Cruz: {} }
    steps:
      - { do: posture, by: Bo, to: crouched }
      - { do: attack, by: Ana, at: Bo, with: revolver, ally: Cruz, cover: 6, rolls: { Ana.attack: 15 }, expect: { Bo.difficulty: 22, Cruz.wounds: none } }
      - { do: attack, by: Ana, at: Bo, with: revolver, behind: none, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 13, Bo.cover: quarter } }
      - { do: attack, by: Ana, at: Bo, rolls: { Ana.attack: 5 }, expect: { Bo.difficulty: 10 } }
  - name: undoing a move gives back the place and the cover
    cast: { Bo: { cover: half, position: [1, 2] } }
    steps:
      - { do: move, by: Bo, to: [5, 2], expect: { Bo.cover: none, Bo.position: [5, 2] } }
      - { do: undo, expect: { Bo.cover: half, Bo.position: [1, 2] } }
  - name: every attack starts from the light, but covering fire ignores it and cover
    cast: { Ana: { firearms: 6D, carries: [smg] }, Bo: { cover: half } }
    steps:
      - { do: light, level: night, expect: { light: night } }
      - { do: attack, by: Ana, at: Bo, with: smg, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 22 } }
      - { do: attack, by: Ana, at: Bo, with: smg, visibility: 0, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 16 } }
      - { do: grab, by: Ana, at: Bo, rolls: { Ana.attack: 6 }, expect: { Bo.difficulty: 16 } }
      - { do: coveringFire, by: Ana, with: smg, at: Bo, rolls: { Ana.attack: 10 }, expect: { Bo.difficulty: 11 } }
      - { do: light, level: darkness }
      - { do: undo, step: 1, expect: { light: darkness } }
      - { do: undo, step: 6, expect: { light: clear } }
