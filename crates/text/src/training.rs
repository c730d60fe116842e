//! Skills in words: what would be trained, and whether the role can.

use farlook_engine::tables::{Rank, Role, Skill};
use farlook_sim::{
    compare::Comparison,
    training::{Training, WantOfSkill},
};

use crate::{
    labels::Label,
    names::{capital, list, with_article},
};

/// As the game's `#enhance` list has it.
fn skill(skill: Skill, role: Role) -> String {
    match (skill, role) {
        (Skill::BareHands, Role::Monk | Role::Samurai) => "martial arts".into(),
        (Skill::TwoHandedSword, _) => "two-handed sword".into(),
        (Skill::PickAxe, _) => "pick-axe".into(),
        _ => skill.label(),
    }
}

fn rank(rank: Rank) -> String {
    capital(&rank.label())
}

fn skills(training: &Training) -> String {
    list(training.skills.iter().map(|it| skill(*it, training.role)), "and")
}

/// "dagger to Skilled"
pub fn raise(training: &Training) -> String {
    format!("{} to {}", skills(training), rank(training.rank))
}

/// Whether the role can train so far, as a sentence.
pub fn reach(training: &Training) -> String {
    let role = capital(&with_article(&capital(&training.role.label())));
    match training.limit.map(|(limited, highest)| (skill(limited, training.role), highest)) {
        None => format!("{role} can reach that."),
        Some((skill, Rank::Unskilled)) => {
            format!("{role} cannot train {skill}, unless a god's gift opens it to Basic.")
        }
        Some((skill, highest)) => format!("{role} cannot train {skill} past {}.", rank(highest)),
    }
}

/// `subject` names the weapon.
pub fn want_of_skill(subject: &str, want: &WantOfSkill) -> String {
    let WantOfSkill { training, would_win } = want;
    format!(
        "{subject} loses only for want of skill: at {} in {}, it would {}. {}",
        rank(training.rank),
        skills(training),
        if *would_win { "win" } else { "be as good" },
        reach(training)
    )
}

/// For each entry that loses only for want of skill. `labels` has a name for each entry.
pub fn in_comparison(comparison: &Comparison, labels: &[String]) -> Vec<String> {
    let say = |(entry, want): (usize, WantOfSkill)| {
        Some(want_of_skill(&format!("“{}”", labels.get(entry)?), &want))
    };
    comparison.wants_of_skill().into_iter().filter_map(say).collect()
}
