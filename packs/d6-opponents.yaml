thug:
  name: Matón / Thug
  system:
    { agility: 2D+1, dexterity: 2D, strength: 3D, knowledge: 1D+2, perception: 2D, presence: 2D, points: 0, cojones: 0 }
  skills: { brawling: 1D, melee: 1D }
  carries: [bat, chain]
guard:
  name: Guardia / Guard
  system:
    {
      agility: 2D+2,
      dexterity: 2D+2,
      strength: 2D+2,
      knowledge: 2D,
      perception: 3D,
      presence: 2D,
      points: 0,
      cojones: 0,
    }
  skills: { firearms: 1D, dodge: "+1", brawling: "+2" }
  carries: [pistol, flakJacket]
mercenary:
  name: Mercenario / Mercenary
  system:
    { agility: 3D, dexterity: 3D+1, strength: 3D, knowledge: 2D, perception: 3D, presence: 2D+1, points: 2, cojones: 0 }
  skills: { firearms: 1D+2, dodge: 1D, melee: 1D, stamina: 1D }
  carries: [smg, knife, lightVest]
sniper:
  name: Francotiradora / Sniper
  system:
    {
      agility: 3D,
      dexterity: 4D,
      strength: 2D+1,
      knowledge: 2D+1,
      perception: 4D,
      presence: 2D+1,
      points: 3,
      cojones: 1,
    }
  skills: { firearms: 2D+1, dodge: 1D, willpower: 1D }
  carries: [boltRifle, pistol]
dog:
  name: Perro guardián / Guard dog
  system:
    {
      agility: 3D,
      dexterity: 3D,
      strength: 2D+1,
      knowledge: 1D,
      perception: 3D,
      presence: 2D,
      damageBonus: 3D,
      points: 0,
      cojones: 0,
    }
  skills: { brawling: 1D, dodge: 1D }
