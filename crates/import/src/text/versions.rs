//! Which game wrote the text.

use farlook_engine::Version;

use super::Findings;

/// The releases that have fights, newest first. A variant is never guessed at, because its tables may not be there.
pub const GAMES_WITH_FIGHTS: [Version; 3] = [Version::V500, Version::V367, Version::V343];

/// Wordings, and for each of `GAMES_WITH_FIGHTS` whether it has them. The surest come first.
const CLUES: [([bool; GAMES_WITH_FIGHTS.len()], &str); 6] = [
    (
        [true, false, false],
        "(weapon in right|(weapon in left|(wielded in right|(wielded in left|(tethered to|t-handed.|n't hungry\
         |Total elapsed playing|of 7 candle|(alternate weapons;",
    ),
    ([false, true, false], "magic power (max:|Current Status:|Current Characteristics:|(tethered weapon"),
    (
        [false, false, true],
        "Base Attributes|Your inventory\n|Spells known in the end|javelin [|Category Fail\n|End Game",
    ),
    ([false, true, true], "(weapon in hand)|(wielded in other| Exp:|scimitar [|disintegration-resistant"),
    (
        [true, true, false],
        "'s attributes:|Background:|Fail Retention|(at the ready)|(in quiver pouch)| containing |Gems/Stones\
         |empty uncursed",
    ),
    ([false, false, true], "\nGems\n| Wis:|Magic Power:"),
];

pub(super) fn weigh_clues(said: &str, findings: &mut Findings) {
    for (has_it, wordings) in CLUES {
        let is_ruled_out: [bool; GAMES_WITH_FIGHTS.len()] =
            std::array::from_fn(|version| findings.is_ruled_out[version] || !has_it[version]);
        if is_ruled_out.contains(&false) && wordings.split('|').any(|wording| said.contains(wording)) {
            findings.is_ruled_out = is_ruled_out;
        }
    }
}

/// "3.6.7", "3.7.0-132", or Slash'EM's "0.0.7E7F3".
pub(super) fn is_number(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.', b'0'..=b'9', b'.', b'0'..=b'9', rest @ ..]
        if rest.len() < 8 && rest.iter().all(|byte| byte.is_ascii_digit() || b"-EF".contains(byte)))
}

/// "Unix NetHack Version 3.6.7 - last build …", "Playing dNetHack v3.23.0", or "welcome to UnNetHack!".
pub(super) fn read_banner(text: &str, findings: &mut Findings) -> Option<()> {
    ["ack", "ACK", "lash", "LASH"].iter().find(|part| text.contains(*part))?;
    let lower = text.to_ascii_lowercase();
    ["version ", "welcome ", "playing "].iter().find(|sign| lower.contains(*sign))?;
    // The player's name comes before the welcome.
    read_game(&text[lower.find("welcome ").unwrap_or(0)..], findings)
}

pub(super) fn read_game(text: &str, findings: &mut Findings) -> Option<()> {
    let lower = text.to_ascii_lowercase();
    let game = lower.find("hack").or_else(|| lower.find("slash"))?;
    let start = text[..game].rfind(' ').map_or(0, |space| space + 1);
    let mut words = text[start..]
        .split(' ')
        .map(|word| word.split('!').next().unwrap_or(word).trim_end_matches([',', '.', ':']));
    let is_dotted = |word: &&str| word.starts_with(|it: char| it.is_ascii_digit()) && word.contains('.');
    let (name, number) =
        (words.next()?, words.take(2).map(|word| word.trim_start_matches('v')).find(is_dotted));
    // A site's name, such as "r/nethack", is not a variant's.
    if name.eq_ignore_ascii_case("NetHack") && !number.is_some_and(|it| it.starts_with('4')) {
        findings.version = number.filter(|it| is_number(it)).map(String::from).or(findings.version.take());
    } else if !name.contains(['/', '.']) && (number.is_some() || lower.contains("welcome ")) {
        // Slash'EM Extended is another game.
        findings.foreign.note_banner(&if lower.contains("em extended") {
            format!("{name} Extended")
        } else {
            name.into()
        });
    }
    Some(())
}
