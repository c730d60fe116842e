//! Carrying what the player has corrected from one paste of a level to the next.

use farlook_engine::{
    map::{Chart, Offset, Pos, Terrain, Tile},
    scenario::{
        Attitude, Candidate, Condition, Correction, Draft, Edit, Figment, MOST_CANDIDATES, MonsterDraft,
    },
    tables::Species,
};

use super::{LEVEL_HEIGHT, LEVEL_WIDTH};

const START: Pos = Pos { x: 0, y: 0 };
const LANDMARKS_TRIED: usize = 48;
/// How far a monster may have gone when the turns are not known.
const USUAL_REACH: i32 = 10;
/// For so many turns a friend is surely the same one, and for so many a foe is likely to be.
const FRIEND_IS_SURE: i32 = 5;
const FOE_IS_LIKELY: i32 = 50;
/// The percentage that a like letter is another monster.
const DOUBT: u32 = 30;

/// The new fight, with the corrections of the previous one that still fit. If it is on another level, it is unchanged.
///
/// `previous` is the earlier paste's fight as the player left it, and `pasted` is its map as it was read.
pub fn keep_corrections(previous: &Draft, pasted: Option<&Chart>, mut new: Draft) -> Draft {
    let (Some(old_map), Some(map)) = (&previous.map, &new.map) else { return new };
    // The player may have moved the hero, from whom the squares are counted.
    let pasted = pasted.and_then(|it| {
        let (then, now) = (it.bounds(), old_map.bounds());
        let is_alike = (then.columns(), then.rows()) == (now.columns(), now.rows());
        it.with_hero_at(if is_alike { START.plus(then.first.minus(now.first)) } else { START })
    });
    let is_same_level = (previous.version, previous.depth) == (new.version, new.depth)
        && previous.turn.zip(new.turn).is_none_or(|(then, now)| then <= now);
    let Some(shift) = is_same_level.then(|| shift(pasted.as_ref().unwrap_or(old_map), map)).flatten() else {
        return new;
    };
    new.monsters = new.monsters.iter().flat_map(singly).collect();
    keep_figments(previous, shift, &mut new);
    keep_monsters(previous, shift, &mut new);
    keep_terrain(old_map, pasted.as_ref(), shift, &mut new);
    new.monsters.sort_by_key(|it| it.attitude != Attitude::Hostile);
    new.gather_packs();
    new
}

/// What stays the same from one screen to the next. None is a square that is blank.
fn landmark(tile: Tile) -> Option<Terrain> {
    Some(match tile.terrain() {
        Terrain::Rock | Terrain::Unexplored => return None,
        Terrain::Wall => Terrain::Wall,
        Terrain::Corridor => Terrain::Corridor,
        Terrain::Water | Terrain::Lava => Terrain::Water,
        Terrain::Doorway | Terrain::Door | Terrain::ClosedDoor | Terrain::LockedDoor => Terrain::Door,
        _ => Terrain::Floor,
    })
}

/// What to add to a square of the old map to get the same square of the new one. None if they are different levels.
fn shift(old: &Chart, new: &Chart) -> Option<Offset> {
    let known = |map: &Chart| -> Vec<_> {
        map.bounds().squares().filter_map(|at| Some((at, landmark(map.tile(at))?))).collect()
    };
    let all = known(old);
    let mut near = all.clone();
    near.sort_by_key(|(at, kind)| (*kind == Terrain::Floor, at.moves_to(START)));
    near.truncate(LANDMARKS_TRIED);
    // How many squares agree, and how many differ.
    let compare = |squares: &[(Pos, Terrain)], shift: Offset| {
        let now = squares.iter().filter_map(|(at, then)| Some(landmark(new.tile(at.plus(shift)))? == *then));
        now.fold((0, 0), |(same, other), is_same| (same + i32::from(is_same), other + i32::from(!is_same)))
    };
    let ways =
        (1 - LEVEL_WIDTH..LEVEL_WIDTH).flat_map(|x| (1 - LEVEL_HEIGHT..LEVEL_HEIGHT).map(move |y| (x, y)));
    let score = |squares: &[(Pos, Terrain)], shift: Offset| {
        let (same, other) = compare(squares, shift);
        (3 * other - same, START.plus(shift).distance_squared(START))
    };
    let mut shifts: Vec<_> = ways
        .map(|(x, y)| Offset { x: x as i8, y: y as i8 })
        .filter(|it| new.bounds().contains(START.plus(*it)))
        .collect();
    shifts.sort_by_cached_key(|it| score(&near, *it));
    let best = shifts.into_iter().take(LANDMARKS_TRIED).min_by_key(|it| score(&all, *it))?;
    let (same, other) = compare(&all, best);
    // The game remembers the map, so most of the smaller one is in the larger.
    (other * 12 <= same && same * 4 >= all.len().min(known(new).len()) as i32 * 3).then_some(best)
}

fn singly(kind: &MonsterDraft) -> Vec<MonsterDraft> {
    kind.at
        .iter()
        .take(kind.size())
        .map(|at| MonsterDraft { count: None, at: vec![*at], ..kind.clone() })
        .collect()
}

/// A statue does not move, and neither does a stale mark.
fn keep_figments(previous: &Draft, shift: Offset, new: &mut Draft) {
    for figment in &previous.figments {
        let at = figment.at.plus(shift);
        let is_it = |it: &MonsterDraft| {
            it.at == [at]
                && !it.is_corrected
                && (it.symbol.is_some() || it.symbol() == Some(figment.species.class.symbol()))
        };
        if let Some(index) = new.monsters.iter().position(is_it) {
            new.monsters.remove(index);
            new.figments.push(Figment { at, ..*figment });
        }
    }
    // What the player has brought to life stays alive.
    for kind in previous.monsters.iter().filter(|it| it.is_corrected) {
        for at in kind.at.iter().map(|it| it.plus(shift)) {
            if let Some(index) = new
                .figments
                .iter()
                .position(|it| it.at == at && Some(it.species.class.symbol()) == kind.symbol())
            {
                let species = new.figments.remove(index).species;
                new.monsters.push(MonsterDraft { at: vec![at], ..MonsterDraft::usual(species) });
            }
        }
    }
}

fn keep_monsters(previous: &Draft, shift: Offset, new: &mut Draft) {
    let before: Vec<_> =
        previous.monsters.iter().flat_map(singly).filter(|it| it.species.is_some()).collect();
    let turns = previous.turn.zip(new.turn).map(|(then, now)| now.saturating_sub(then).min(LEVEL_WIDTH));
    let mut pairs = Vec::new();
    for (old, then) in before.iter().enumerate() {
        let speed = then.species.map_or(0, |it| i32::from(it.speed));
        let reach = turns.map_or(USUAL_REACH, |turns| (turns + 1) * (speed * 4 / 3 + 11) / 12 + 1);
        for (index, now) in new.monsters.iter().enumerate().filter(|it| it.1.symbol() == then.symbol()) {
            let (was, is) = (then.at[0].plus(shift), now.at[0]);
            let (across, down) = (i32::from(was.x) - i32::from(is.x), i32::from(was.y) - i32::from(is.y));
            if across.abs().max(down.abs()) <= reach {
                pairs.push((across * across + down * down, !then.is_corrected, old, index));
            }
        }
    }
    // Those that were left alone are matched too, so that they keep the corrections off their own letters.
    pairs.sort_unstable();
    let (mut is_found, mut is_taken) = (vec![false; before.len()], vec![false; new.monsters.len()]);
    let mut pets = Vec::new();
    for (distance, _, old, index) in pairs {
        if is_found[old] || is_taken[index] {
            continue;
        }
        (is_found[old], is_taken[index]) = (true, true);
        let (then, now) = (&before[old], &new.monsters[index]);
        let alike = |all: &[MonsterDraft]| all.iter().filter(|it| it.symbol() == then.symbol()).count();
        let is_friendly = then.attitude != Attitude::Hostile;
        // The new messages outrank an old word, but a pack that they name may still have the pet in it.
        let is_in_a_pack =
            new.monsters.iter().filter(|it| it.is_corrected && it.species == now.species).count() > 1;
        if !then.is_corrected {
            continue;
        }
        // A message that only names a watchman does not make peace with him.
        if !is_friendly && now.is_corrected && now.attitude == Attitude::Peaceful && now.is_guess() {
            new.monsters[index] =
                MonsterDraft { attitude: Attitude::Hostile, candidates: Vec::new(), ..now.clone() };
            continue;
        }
        let is_still = distance == 0;
        // A foe of long ago is forgotten, unless that would make the fight safer.
        let is_stale = !is_friendly
            && !is_still
            && turns.is_some_and(|it| it > FOE_IS_LIKELY)
            && danger(now.species, now.attitude) >= danger(then.species, then.attitude);
        if !is_stale
            && (!now.is_corrected || (is_friendly && is_in_a_pack && now.attitude == Attitude::Hostile))
        {
            // A foe that is killed may have another in its place at once.
            let is_sure = alike(&new.monsters) >= alike(&before)
                && turns.is_some_and(|it| it <= if is_friendly { FRIEND_IS_SURE } else { 0 });
            new.monsters[index] = carried(then, now, is_still, is_sure);
            pets.extend((then.attitude == Attitude::Tame).then_some(index));
        }
    }
    // The pet has been found, so no other letter is guessed to be it.
    let is_guessed_pet =
        |it: &&MonsterDraft| !it.is_corrected && it.attitude == Attitude::Tame && !pets.is_empty();
    let guessed: Vec<_> = new.monsters.iter().filter(is_guessed_pet).map(|it| it.at[0]).collect();
    if !guessed.is_empty() {
        new.apply(Edit::Correct(guessed.clone(), Correction::Attitude(Attitude::Hostile)));
        new.monsters
            .iter_mut()
            .filter(|it| it.at.iter().all(|at| guessed.contains(at)))
            .for_each(|it| it.is_corrected = false);
        new.monsters = new.monsters.iter().flat_map(singly).collect();
    }
}

fn carried(then: &MonsterDraft, now: &MonsterDraft, is_still: bool, is_sure: bool) -> MonsterDraft {
    // Its wounds may have healed, and one that has moved is awake.
    let lasts = |it: &Condition| match it {
        Condition::Asleep => is_still,
        other => {
            matches!(other, Condition::Fast | Condition::Slow | Condition::Cancelled | Condition::Invisible)
        }
    };
    let conditions = then.conditions.iter().copied().filter(lasts).collect();
    let mut kind = MonsterDraft {
        at: now.at.clone(),
        conditions,
        hp: then.max_hp.or(then.hp),
        company: false,
        ..then.clone()
    };
    if !is_sure {
        kind.candidates = with_doubt(then, now);
    }
    kind
}

fn danger(species: Option<&Species>, attitude: Attitude) -> Option<u8> {
    species.filter(|_| attitude == Attitude::Hostile).map(|it| it.difficulty)
}

/// The old candidates, with those of the new letter that would be worse for the hero.
fn with_doubt(then: &MonsterDraft, now: &MonsterDraft) -> Vec<Candidate> {
    let candidates = |kind: &MonsterDraft| match kind.species {
        Some(species) if !kind.is_guess() => {
            vec![Candidate { species, attitude: kind.attitude, percent: 100 }]
        }
        _ => kind.candidates.clone(),
    };
    let scaled = |it: Candidate, percent: u32| Candidate {
        percent: ((u32::from(it.percent) * percent + 50) / 100) as u8,
        ..it
    };
    let mut worse: Vec<_> = candidates(now).into_iter().map(|it| scaled(it, DOUBT)).collect();
    worse.retain(|it| {
        it.percent > 0 && danger(Some(it.species), it.attitude) > danger(then.species, then.attitude)
    });
    worse.truncate(MOST_CANDIDATES - 1);
    // Earlier doubt gives way to the new, so that it does not pile up from paste to paste.
    let mut all = candidates(then);
    let is_new =
        |old: &Candidate| worse.iter().any(|it| (it.species, it.attitude) == (old.species, old.attitude));
    let others: Vec<_> =
        all.split_off(1).into_iter().filter(|it| !is_new(it)).map(|it| scaled(it, 100 - DOUBT)).collect();
    all.extend(worse.iter().chain(&others).take(MOST_CANDIDATES - 1));
    all[0].percent = all[1..].iter().fold(100, |left: u8, it| left.saturating_sub(it.percent));
    all[1..].sort_by_key(|it| std::cmp::Reverse(it.percent));
    if all.len() > 1 { all } else { Vec::new() }
}

fn keep_terrain(old: &Chart, pasted: Option<&Chart>, shift: Offset, new: &mut Draft) {
    let Some(mut map) = new.map.take() else { return };
    let unlit = |tile| if tile == Tile::DarkFloor { Tile::Floor } else { tile };
    for was in old.bounds().squares() {
        let (at, then) = (was.plus(shift), old.tile(was));
        let (now, monster) = (map.tile(at), new.monsters.iter().find(|it| it.at == [at]));
        let is_corrected = pasted.is_some_and(|it| it.tile(was) != then && unlit(it.tile(was)) == unlit(now));
        // The last screen showed what somebody now stands on.
        let is_hidden =
            (at == START || monster.is_some()) && matches!(unlit(now), Tile::Floor | Tile::Doorway);
        let tile = match then {
            Tile::ClosedDoor | Tile::LockedDoor if is_hidden => Tile::OpenDoor,
            _ if is_corrected => then,
            Tile::OpenDoor | Tile::UpStairs | Tile::DownStairs | Tile::Altar | Tile::Fountain | Tile::Ice
                if is_hidden =>
            {
                then
            }
            _ => continue,
        };
        let species = monster.into_iter().flat_map(|it| it.species);
        let has_room = species.clone().all(|it| tile.terrain().admits(it) && !tile.terrain().is_solid())
            && (at != START || (tile.can_hold_hero() && tile.terrain().is_dry()));
        if has_room {
            map.set(at, tile);
        }
    }
    // A monster that the player has named may not be able to be where its letter was taken to be.
    for kind in &new.monsters {
        if kind.species.is_some_and(|it| !map.tile(kind.at[0]).terrain().admits(it)) {
            map.set(kind.at[0], Tile::Floor);
        }
    }
    new.map = Some(map);
}
