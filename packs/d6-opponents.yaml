# Attributes are Agility, Dexterity, Strength, Knowledge, Perception and Presence. A skill's value is its advance.
# From the henchman on, the scores follow OpenD6's generic characters, except for the boss's. An animal's damage bonus
# includes its teeth or claws.
thug:
  name: Matón / Thug
  attributes: [2D+1, 2D, 3D, 1D+2, 2D, 2D]
  system: { points: 0, cojones: 0 }
  skills: { brawling: 1D, melee: 1D, intimidation: 1D }
  carries: [bat, chain]
guard:
  name: Guardia / Guard
  attributes: [2D+2, 2D+2, 2D+2, 2D, 3D, 2D]
  system: { points: 0, cojones: 0 }
  skills: { firearms: 1D, dodge: "+1", brawling: "+2", search: 1D }
  carries: [pistol, flakJacket]
mercenary:
  name: Mercenario / Mercenary
  attributes: [3D, 3D+1, 3D, 2D, 3D, 2D+1]
  system: { points: 2, cojones: 0 }
  skills: { firearms: 1D+2, dodge: 1D, melee: 1D, stamina: 1D }
  carries: [smg, knife, lightVest]
sniper:
  name: Francotiradora / Sniper
  attributes: [3D, 4D, 2D+1, 2D+1, 4D, 2D+1]
  system: { points: 3, cojones: 1 }
  skills: { firearms: 2D+1, dodge: 1D, willpower: 1D, sneak: 2D, hide: 1D }
  carries: [boltRifle, pistol]
dog:
  name: Perro guardián / Guard dog
  attributes: [3D, 3D, 2D+1, 1D, 3D, 2D]
  system: { damageBonus: 3D, points: 0, cojones: 0 }
  skills: { brawling: 1D, dodge: 1D, tracking: 1D, running: 2D }
henchman:
  name: Esbirro / Henchman
  attributes: [2D, 2D, 2D, 2D, 2D, 2D]
  system: { points: 2, cojones: 0 }
  skills: { brawling: 2D, lockpicking: 1D, firearms: 2D, piloting: 1D, running: 1D, hide: 1D, streetwise: 1D }
  carries: [mediumPistol]
police:
  name: Policía / Police officer
  attributes: [2D, 2D, 2D, 2D, 2D, 2D]
  system: { points: 2, cojones: 0 }
  skills: { brawling: 1D, dodge: 1D, melee: 1D, firearms: 2D, piloting: 1D, medicine: 1D, streetwise: 2D }
  carries: [mediumPistol, baton, heavyVest]
soldier:
  name: Soldado / Soldier
  attributes: [2D, 2D, 2D, 2D, 2D, 2D]
  system: { damageBonus: 2D, points: 2, cojones: 0 }
  skills: { brawling: 1D, dodge: 1D, melee: 1D, sneak: 1D, firearms: 1D, medicine: 1D, willpower: 1D }
  carries: [assaultRifle, knife]
boss:
  name: Jefe de la banda / Gang boss
  attributes: [3D, 3D, 3D, 3D, 3D, 4D]
  system: { points: 5, cojones: 1 }
  skills: { firearms: 2D, dodge: 1D+1, command: 2D, intimidation: 2D, streetwise: 2D }
  carries: [thompson, snubRevolver, lightVest]
scientist:
  name: Científica / Scientist
  attributes: [2D, 1D, 1D, 3D, 3D, 2D]
  system: { points: 2, cojones: 0 }
  skills: { investigation: 2D, scholar: 1D, tech: 1D, repair: 1D }
bigCat:
  name: Gran felino / Big cat
  attributes: [4D, 2D, 4D, 1D, 2D, 2D]
  system: { damageBonus: 3D, points: 0, cojones: 0 }
  skills: { brawling: 1D, climbing: 1D, dodge: 1D, jumping: 1D, sneak: 1D, running: 1D, intimidation: 3D }
horse:
  name: Caballo / Horse
  attributes: [3D, 1D, 4D, 1D, 3D, 2D]
  system: { damageBonus: 2D+2, points: 0, cojones: 0 }
  skills: { brawling: 1D, jumping: 1D, running: 1D, intimidation: 1D, willpower: 1D }
shark:
  name: Tiburón / Shark
  attributes: [3D, 1D, 3D, 1D, 2D, 2D]
  system: { damageBonus: 3D, points: 0, cojones: 0 }
  skills: { brawling: 1D, swimming: 2D, tracking: 1D, intimidation: 4D, willpower: 5D }
hawk:
  name: Ave rapaz / Bird of prey
  attributes: [4D, 1D, 2D, 1D, 2D, 2D]
  system: { damageBonus: 2D, points: 0, cojones: 0 }
  skills: { brawling: 1D, search: 1D, tracking: 1D, willpower: 1D }
# The zombie has the figures of OpenD6's walking dead. Its three variations are ours.
zombie:
  name: Zombi / Zombie
  attributes: [2D, 1D, 2D, 1D, 1D, 1D]
  system: { damageBonus: 2D, points: 0, cojones: 0, move: 6, prefers: [biteHeld, grab] }
  skills: { brawling: 1D, lifting: 1D, search: 2D, tracking: 2D }
  carries: &undead [noPain, headOnly, mindless, infectiousBite]
runner:
  name: Zombi corredor / Running zombie
  attributes: [3D, 2D+1, 2D, 1D, 2D, 1D]
  system: { damageBonus: 2D, points: 0, cojones: 0, move: 14, prefers: [biteHeld, grab] }
  skills: { brawling: 1D, running: 2D, search: 1D, tracking: 1D }
  carries: [noPain, mindless, infectiousBite]
brute:
  name: Zombi enorme / Hulking zombie
  attributes: [2D, 1D, 4D+1, 1D, 1D, 1D]
  system: { damageBonus: 4D, points: 0, cojones: 0, move: 4, passive: 8, prefers: [crushHeld, biteHeld, grab] }
  skills: { brawling: 2D, lifting: 2D, search: 1D }
  carries: *undead
crawler:
  name: Zombi reptante / Crawling zombie
  attributes: [1D, 1D, 1D+2, 1D, 1D, 1D]
  system: { damageBonus: 2D, points: 0, cojones: 0, move: 2, passive: 13, prefers: [bite] }
  skills: { brawling: 2D, sneak: 3D, hide: 3D }
  carries: *undead
