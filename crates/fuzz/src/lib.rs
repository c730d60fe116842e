//! What must hold for any pasted text, item or link. Each check panics if it does not.
//!
//! ```
//! farlook_fuzz::link(b"#/arena?monster=jackal&weapon=+2+axe");
//! ```

use farlook_engine::{
    Version,
    scenario::{Attitude, Character, Correction, Draft, Edit, Item, Scenario},
};
use farlook_import::{Answers, HERO_AT, Import, MapFight, Scan, keep_corrections};
use farlook_link::{Address, arena};
use farlook_text::{
    fault,
    wish::{self, ItemPurpose},
};

pub type Check = fn(&[u8]);

/// Each has a folder of inputs to start from in `seeds`.
pub const TARGETS: [(&str, Check); 4] = [("import", import), ("map", map), ("item", item), ("link", link)];

/// The input's length stands in for a choice, so that the input itself stays plain text.
fn pick<T: Clone>(options: &[T], bytes: &[u8]) -> T {
    options[bytes.len() % options.len()].clone()
}

fn version(bytes: &[u8]) -> Version {
    pick(&Version::ALL, bytes)
}

pub fn import(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let unanswered = match farlook_import::import(&text, version(bytes), &Answers::new()) {
        Ok(import) => import,
        Err(error) => {
            let message = error.to_string();
            return assert!(message.contains(" hero") || message.contains("UTF-16"), "{message}");
        }
    };
    check_import(&unanswered);
    let choices = unanswered.questions.iter().map(|it| (it.id.clone(), pick(&it.options, bytes)));
    let wish = pick(&["+2 ring of protection", "cursed long sword", "plate mail", "blindfold", "?"], bytes);
    let wishes = unanswered.unread.iter().map(|it| (it.id.clone(), wish.into()));
    check_import(&farlook_import::import(&text, version(bytes), &choices.chain(wishes).collect()).unwrap());
}

fn check_import(import: &Import) {
    let character = import.hero.check(import.version).unwrap().character;
    if character.protection.abs() < Character::MOST_PROTECTION {
        let shown = import.read.to_json()["ac"].as_i64();
        assert!(shown.is_none_or(|ac| ac == i64::from(character.ac())), "AC {shown:?} is {}", character.ac());
    }
    for (at, question) in import.questions.iter().enumerate() {
        assert!(question.options.len() > 1, "{question:?}");
        assert!(import.questions[..at].iter().all(|other| other.id != question.id), "{question:?}");
    }
    for id in import.assumed.iter().filter_map(|assumption| assumption.question.as_ref()) {
        assert!(import.questions.iter().any(|it| it.id == *id && it.answer.is_none()), "{id} is not open");
    }
    let shown = import.facts.iter().map(|it| &it.value).chain(import.unread.iter().map(|it| &it.line));
    for text in shown.chain(&import.warnings).chain(import.assumed.iter().map(|it| &it.text)) {
        assert!(!text.contains(char::is_control), "{text:?} could steer a terminal");
    }
    let mut address = Address::page("arena", import.version);
    arena::write_hero(&mut address, import.version, &import.hero).unwrap();
    let linked =
        arena::scenario(&Address::parse(&address.to_string()), import.version).unwrap().hero.character;
    assert!(linked.gear == character.gear && linked.ac() == character.ac(), "{address}");
}

pub fn map(bytes: &[u8]) {
    let Ok(scan) = Scan::of(&String::from_utf8_lossy(bytes)) else { return };
    let base =
        scan.import(version(bytes), &Answers::new(), None).map_or_else(|_| Draft::default(), |it| it.draft());
    let Ok(unanswered) = scan.fight(&base, &Answers::new()) else { return };
    check_fight(&unanswered);
    let answers: Answers =
        unanswered.questions.iter().map(|it| (it.id.clone(), pick(&it.options, bytes))).collect();
    let answered = scan.fight(&base, &answers).unwrap_or_else(|_| unanswered.clone());
    check_fight(&answered);
    assert!(
        answers
            .get(HERO_AT)
            .is_none_or(|it| *it == answered.hero_at || answered.hero_at == unanswered.hero_at)
    );

    let squares: Vec<_> =
        unanswered.draft.monsters.iter().flat_map(|it| it.at.first().copied()).step_by(2).collect();
    let corrections = [Correction::Attitude(Attitude::Tame), Correction::Asleep(true), Correction::Statue];
    let corrected = unanswered.draft.clone().edited([Edit::Correct(squares, pick(&corrections, bytes))]);
    let count = |draft: &Draft| draft.members().len() + draft.figments.len();
    let kept = keep_corrections(&corrected, unanswered.draft.map.as_ref(), answered.draft.clone());
    assert_eq!(count(&kept), count(&answered.draft));
    kept.check().unwrap();
}

fn check_fight(fight: &MapFight) {
    let draft = &fight.draft;
    draft.check().unwrap();
    Draft::from_json(&draft.to_json()).unwrap().check().unwrap();
    for kind in &draft.monsters {
        assert!(!kind.is_guess() || Some(kind.candidates[0].species) == kind.species, "{kind:?}");
        let is_unsaid = kind.attitude != Attitude::Hostile && kind.is_guess() && fight.assumed.is_empty();
        assert!(!is_unsaid, "{kind:?} makes the fight safer, and nothing says so");
    }
    for text in fight.picture.iter().chain(&fight.assumed).chain(&fight.warnings) {
        assert!(!text.contains(char::is_control), "{text:?} could steer a terminal");
    }
}

pub fn item(bytes: &[u8]) {
    let (text, version) = (String::from_utf8_lossy(bytes), version(bytes));
    let completions = wish::complete(
        version,
        &text,
        pick(&[ItemPurpose::Wield, ItemPurpose::Wear, ItemPurpose::Carry], bytes),
    );
    let Some(armory) = version.armory() else { return };
    let parse = |text: &str| Item::parse(text, armory, version.bestiary());
    match parse(&text) {
        Ok(item) => {
            assert_eq!(parse(&item.to_string()), Ok(item));
            assert!(item.weight() >= 0);
        }
        Err(fault) => {
            let message = fault::message(fault);
            assert!(message.len() < 1000 && !message.contains(char::is_control), "{message:?}");
        }
    }
    for completion in completions.iter().take(3) {
        parse(completion).unwrap();
    }
}

pub fn link(bytes: &[u8]) {
    let (address, version) = (Address::parse(&String::from_utf8_lossy(bytes)), version(bytes));
    assert_eq!(Address::parse(&address.to_string()), address);
    let draft = arena::read(&address, version);
    let scenario = match arena::scenario(&address, version) {
        Ok(scenario) => scenario,
        Err(misreading) => {
            for (_, mended) in misreading.remedies(&address, version) {
                assert_ne!(mended, address, "{misreading:?}");
            }
            return;
        }
    };
    // Written anew, or saved as a file and opened again, it is the same fight.
    let file = Draft::from_json(&draft.to_json()).unwrap();
    for reopened in [arena::address(&draft), arena::file::open(&file).unwrap()] {
        let again = arena::scenario(&Address::parse(&reopened.to_string()), version).unwrap();
        let parts =
            |it: &Scenario| format!("{:?}", (it.depth, &it.ground, &it.hero, &it.monsters, &it.commands));
        assert!(parts(&scenario) == parts(&again), "{address} came back as {reopened}");
    }
}
