//! Why a command took no time.

use farlook_engine::fight::Refusal;

/// What to tell a player whose command is refused.
pub fn refusal(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoSuchItem => "You don't have that.",
        Refusal::WrongItem => "That is not something to use in that way.",
        Refusal::EmptyQuiver => "Your quiver is empty.",
        Refusal::NoHands => "You need hands for that.",
        Refusal::NoDirection => "That needs a direction.",
        Refusal::NotSimulated => "The game would let you, but Farlook cannot play that out.",
        Refusal::Helpless => "You cannot move.",
        Refusal::Choking => "You cannot do that while you are being strangled.",
        Refusal::TooHungry => "You are too hungry to cast a spell.",
        Refusal::CannotPray => "In a demon's form you cannot pray to your god.",
        Refusal::CannotGenocide => "Choose a monster of a kind that can be wiped out.",
        Refusal::Wearing => "You are wearing that.",
        Refusal::NotWearing => "You are not wearing that.",
        Refusal::AlreadyWearing => "Something else is worn there, and must come off first.",
        Refusal::Covered => "What you wear over it must come off first.",
        Refusal::DoesNotFit => "That does not fit your form.",
        Refusal::HandsAreFull => "Your weapons leave no hand for a shield.",
        Refusal::Cursed => "It is cursed, and you cannot be rid of it.",
        Refusal::CursedGloves => "Your gloves are cursed, so no ring goes on or comes off.",
        Refusal::FootIsCaught => "Your foot is caught in the trap.",
        Refusal::CannotKick => "You are in no state to kick.",
        Refusal::CannotCast => "You are in no state to cast a spell.",
        Refusal::TooLittleEnergy => "You have too little energy for that spell.",
        Refusal::MustBeWielded => "You must wield that before you can throw it.",
        Refusal::Welded => "Your weapon is cursed, and will not leave your hand.",
        Refusal::ShieldInTheWay => "That takes both hands, and you have a shield on.",
        Refusal::CannotTwoWeapon => {
            "You need a one-handed weapon for each hand, no shield, and a role that can use both."
        }
        Refusal::OutOfReach => "You cannot reach that square.",
        Refusal::CannotEngrave => "You cannot write on the floor now.",
        Refusal::NothingHere => "There is nothing here to pick up.",
        Refusal::NoStairs => "There are no stairs up here.",
        Refusal::NoStairsDown => "There are no stairs down here.",
        Refusal::LeavesDungeon => "These stairs leave the dungeon, which would end your game.",
        Refusal::Levitating => "You cannot do that while you float above the floor.",
        Refusal::Locked => "That door is locked. A kick may break it.",
        Refusal::NoClosedDoor => "There is no closed door there.",
        Refusal::NoOpenDoor => "There is no open door there.",
        Refusal::DoorIsBlocked => "Something in the doorway keeps the door from closing.",
        Refusal::DoorIsDiagonal => "You cannot go through a door diagonally.",
        Refusal::TooTight => "You are too big, or carry too much, to squeeze through.",
        Refusal::BoulderIsStuck => "The boulder will not move that way.",
        Refusal::Lava => "You stay out of the lava.",
        Refusal::Unexplored => "You have not explored that way, so Farlook cannot tell what is there.",
        Refusal::UnknownTrap => "You keep off a trap whose kind Farlook cannot tell.",
        Refusal::CannotClimb => "You are held fast, or too laden to climb.",
        Refusal::Blocked => "You cannot go that way.",
        Refusal::Water => "You stay out of the water.",
        Refusal::Peaceful => "You hold back from attacking.",
        Refusal::Overloaded => "You carry too much to do that.",
    }
}
