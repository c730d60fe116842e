// Valid links that ask for as much work as they can.
const STURDY =
  "game=3.6.7&xl=30&hp=30000&protection=127&intrinsics=magic_resistance,reflection,free_action,fire_resistance,poison_resistance,drain_resistance&count=50&monster.hp=30000";
const times = (count, entry) => Array(count).fill(entry).join(",");
const BRAWL = `${STURDY}&monster=gecko&worn=ring+of+conflict&custom.speed=120&custom.resistances=fire&custom.attacks=${times(6, "claw:fire:200d200")}`;
const ARMED = `${BRAWL.replaceAll("claw", "weapon")}&custom.flags=humanoid,collects_items&monster.inventory=${times(52, "9999+dagger")}`;

/**
 * A map of 80 by 21 squares, for a link.
 * @param {(x: number, y: number) => string} letter
 */
const level = (letter) => `map=80x21${Array.from({ length: 80 * 21 }, (_, at) => letter(at % 80, Math.floor(at / 80))).join("")}`;
/**
 * Fifty kinds of one monster each.
 * @param {(index: number) => Record<string, string>} kind Its parameters, by what follows `monster` in their names.
 */
const fifty = (kind) =>
  Array.from({ length: 50 }, (_, index) => Object.entries(kind(index)).map(([key, value]) => `monster${index ? index + 1 : ""}${key}=${value}`)).flat().join("&");
const STURDY_HERO = STURDY.replace(/&count=.*/, "");

/** Pillars, doors, boulders and pools, in the light and out of it, with the hero in the middle. */
const hall = (x, y) => (x === 40 && y === 10 ? "Y" : x % 2 && y % 2 ? "hsBW"[((x + y) / 2) % 4] : x < 40 ? "f" : "d");
const CANDIDATES = ["master-lich", "arch-lich", "nalfeshnee", "golden-naga", "titan", "red-dragon", "black-pudding", "xorn"];
/** No two show the same letter, so that each of their candidates is played apart. */
const guess = (index) => ({
  "": CANDIDATES[0],
  ".at": `${(index % 10) * 8 - 38}:${Math.floor(index / 10) * 4 - 8}`,
  ".symbol": "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"[index],
  ".candidates": CANDIDATES.map((it) => `${it}:12`).join(","),
});

/** One passage that winds through the whole level, from the monsters past the hero to the stairs. */
function maze(x, y) {
  if (y === 2 && x === 0) return "Y";
  if (y === 20 && x === 79) return "U";
  return y % 2 === 0 || x === (y % 4 === 1 ? 79 : 0) ? "f" : "h";
}
/** They keep up with the hero, who therefore never gets clear. */
const pursuer = (index) => ({ "": "wolf", ".at": `${index + 2}:0`, ".hp": "30000" });

export const HEAVY = {
  "a fast crowd in conflict": BRAWL,
  "the same with full packs": ARMED,
  "one command that lasts the whole fight": `${BRAWL}&conditions=immobile`,
  "a long record of play": `${BRAWL}&commands=dice+1+0,auto+199&control=1`,
  "the last step of a long fight": `${STURDY}&monster=brown-pudding&step=20000`,
  "a crowd of summoners": `${STURDY}&monster=master-lich`,
  "a full pack and six loadouts": `game=3.6.7&xl=3&monster=mumak&inventory=${[..."0123456789"].flatMap((n) => ["axe", "dagger", "helmet", "spear", "ring+mail"].map((item) => `+${n}+${item}`))}&${["club", "mace", "katana", "flail", "lance", "whip"].map((weapon, index) => `loadout${index + 1}=weapon%3D${weapon}`).join("&")}`,
  "a whole level with 50 guesses": `${STURDY_HERO}&${level(hall)}&${fifty(guess)}`,
  "a long walk away through a maze": `${STURDY_HERO}&tactic=walk_away&${level(maze)}&${fifty(pursuer)}`,
};
