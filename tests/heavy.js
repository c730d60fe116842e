// Valid links that ask for as much work as they can.
const STURDY =
  "game=3.6.7&xl=30&hp=30000&protection=127&intrinsics=magic_resistance,reflection,free_action,fire_resistance,poison_resistance,drain_resistance&count=50&monster.hp=30000";
const times = (count, entry) => Array(count).fill(entry).join(",");
const BRAWL = `${STURDY}&monster=gecko&worn=ring+of+conflict&custom.speed=120&custom.resistances=fire&custom.attacks=${times(6, "claw:fire:200d200")}`;
const ARMED = `${BRAWL.replaceAll("claw", "weapon")}&custom.flags=humanoid,collects_items&monster.inventory=${times(52, "9999+dagger")}`;

export const HEAVY = {
  "a fast crowd in conflict": BRAWL,
  "the same with full packs": ARMED,
  "one command that lasts the whole fight": `${BRAWL}&conditions=immobile`,
  "a long record of play": `${BRAWL}&commands=dice+1+0,auto+199&control=1`,
  "the last step of a long fight": `${STURDY}&monster=brown-pudding&step=20000`,
  "a crowd of summoners": `${STURDY}&monster=master-lich`,
  "a full pack and six loadouts": `game=3.6.7&xl=3&monster=mumak&inventory=${[..."0123456789"].flatMap((n) => ["axe", "dagger", "helmet", "spear", "ring+mail"].map((item) => `+${n}+${item}`))}&${["club", "mace", "katana", "flail", "lance", "whip"].map((weapon, index) => `loadout${index + 1}=weapon%3D${weapon}`).join("&")}`,
};
