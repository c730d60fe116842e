//! Cutting a fight's events into the steps that a player watches.

use crate::fight::{Beat, Event, Gait, Means, Notice, Source, Use};

/// One step: something that someone does, and all that comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub turn: u32,
    /// How many commands the hero has given by then.
    pub commands: u32,
    pub events: Vec<Event>,
}

/// The steps of the events that follow the first `opening` of them, which begin on this turn. Each of the `beats` gets its
/// turn and its place among these steps.
pub(super) fn cut(events: Vec<Event>, opening: usize, mut turn: u32, beats: &mut [Beat]) -> Vec<Step> {
    // Each with the index of its first event that has words.
    let mut steps: Vec<(usize, Step)> = Vec::new();
    let mut commands = 0;
    let mut undated = beats.iter_mut().peekable();
    for (index, event) in events.into_iter().enumerate().skip(opening) {
        while let Some(beat) = undated.next_if(|beat| beat.after <= index) {
            beat.turn = turn;
        }
        if let Event::Turn(next) = event {
            turn = next;
            continue;
        }
        if let Event::Command(next) = event {
            commands = next;
            continue;
        }
        let is_quiet = |event: &Event| matches!(event, Event::Heals { .. } | Event::Health { .. });
        match steps.last_mut().map(|last| &mut last.1).filter(|last| last.commands == commands) {
            // A long wait in which nothing happens but healing is one step.
            Some(last) if is_quiet(&event) && last.events.iter().all(is_quiet) => {
                last.turn = turn;
                last.events.push(event);
            }
            Some(last) if last.turn == turn && !begins_step(&event, &last.events) => last.events.push(event),
            _ => steps.push((index, Step { turn, commands, events: vec![event] })),
        }
    }
    undated.for_each(|beat| beat.turn = turn);
    // What has no words of its own, such as the end of a flight, goes with a step beside it.
    steps.dedup_by(|(start, step), (start_before, before)| {
        let is_merged = step.commands == before.commands && (is_wordless(step) || is_wordless(before));
        if is_merged {
            if is_wordless(before) {
                *start_before = *start;
            }
            before.events.append(&mut step.events);
        }
        is_merged
    });
    for beat in beats {
        beat.after = steps.partition_point(|(start, _)| *start < beat.after);
    }
    steps.into_iter().map(|(_, step)| step).collect()
}

fn is_wordless(step: &Step) -> bool {
    step.events.iter().all(|it| match it {
        Event::Flies { .. }
        | Event::TopItemChanges { .. }
        | Event::CloudChanges { .. }
        | Event::TailChanges { .. }
        | Event::Sighted { .. }
        | Event::Health { .. } => true,
        Event::Ends(_) => step.events.len() > 1,
        _ => false,
    })
}

/// A flight belongs with whatever sends it, and an attack from a distance with its flight.
fn begins_step(event: &Event, so_far: &[Event]) -> bool {
    // The game angers a monster before the blow that does it.
    if matches!(so_far, [Event::ChangesAttitude { .. }]) && matches!(event, Event::Attacks { .. }) {
        return false;
    }
    let has_flown = || {
        so_far
            .iter()
            .any(|it| matches!(it, Event::Flies { .. } | Event::Bursts { .. } | Event::Attacks { .. }))
    };
    let is_sent = || {
        so_far.iter().any(|it| {
            matches!(
                it,
                Event::Uses { .. } | Event::Casts { .. } | Event::Breathes { .. } | Event::Explodes { .. }
            )
        })
    };
    match event {
        Event::Flies { .. } | Event::Bursts { .. } => has_flown() || !is_sent(),
        Event::Attacks { means: Means::Missile(_) | Means::Ray(_), .. } => {
            so_far.iter().any(|it| matches!(it, Event::Attacks { .. }))
        }
        Event::Feels(feeling) => feeling.begins_step(),
        Event::Uses { how, .. } => *how != Use::Catch,
        Event::Moves { gait: Gait::Teleport, .. } => !is_sent(),
        Event::Notice { what, .. } => matches!(
            what,
            Notice::CallsForHelp
                | Notice::BlastsMinds
                | Notice::Revives
                | Notice::CannotAttack
                | Notice::Shrieks
                | Notice::WeaponIsWelded
                | Notice::UsesHorn
                | Notice::CracksWhip
                | Notice::CastsAtThinAir
                | Notice::Ambushes
                | Notice::PushesPast
                | Notice::Drowns
        ),
        _ => matches!(
            event,
            Event::Moves { gait: Gait::Walk, .. }
                | Event::Waits
                | Event::Struggles
                | Event::Attacks { .. }
                | Event::AttacksThinAir { .. }
                | Event::Reacts { .. }
                | Event::Explodes { .. }
                | Event::Casts { .. }
                | Event::Breathes { .. }
                | Event::Wields { .. }
                | Event::Harmed { source: Source::DryLand, .. }
        ),
    }
}
