//! The `farlook` command: the app's engine for wiki editors, bots and scripts.

mod advise;
mod arguments;
mod failure;
mod fight;
mod import;
mod input;
mod json;
mod odds;
mod range;
mod reference;
mod scenario_file;
mod screen;
mod wiki;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;
use farlook_engine::Version;
use farlook_sim::search::Effort;
use serde_json::Value;

use crate::{
    arguments::{Arguments, Command, Scenarios},
    failure::Failure,
    scenario_file::Entry,
};

/// One answer, in both of its forms.
pub struct Printout {
    pub json: Value,
    pub text: String,
}

/// Takes each answer as it is ready, and fails if it cannot be written.
type Printer<'a> = &'a mut dyn FnMut(Result<Printout, Failure>) -> io::Result<()>;

/// Longer than any line of Farlook's own.
const LONGEST_LINE: usize = 500;

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) if error.use_stderr() => {
            complain(&error.to_string());
            return ExitCode::from(2);
        }
        Err(help) => return if help.print().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE },
    };
    // Each scenario of a file keeps its line of output.
    let has_error_lines = arguments.json
        && matches!(arguments.command, Command::Fight(_) | Command::Odds { .. } | Command::Advise { .. });
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    let written = answer(&arguments, &mut |answer| match answer {
        Ok(report) if arguments.json => writeln!(out, "{}", report.json),
        Ok(report) => writeln!(out, "{}", report.text),
        Err(failure) => {
            let message = failure.to_string();
            complain(&format!("farlook: {message}"));
            status = ExitCode::FAILURE;
            if has_error_lines {
                writeln!(out, "{}", serde_json::json!({ "error": message }))
            } else {
                Ok(())
            }
        }
    });
    let Err(error) = written else { return status };
    // A reader such as `head` has had all that it wants.
    if error.kind() == ErrorKind::BrokenPipe {
        return status;
    }
    complain(&format!("farlook: cannot write the output: {error}"));
    ExitCode::FAILURE
}

/// A message may repeat an argument or a file's name, which must not steer or flood the terminal.
fn complain(message: &str) {
    let clean = |line: &str| {
        let mut letters =
            line.chars().map(|it| if it.is_control() { char::REPLACEMENT_CHARACTER } else { it });
        let start: String = letters.by_ref().take(LONGEST_LINE).collect();
        start + if letters.next().is_some() { "…\n" } else { "\n" }
    };
    // If standard error is closed, the status is all that is left to tell of the failure.
    let _ = io::stderr().write_all(message.lines().map(clean).collect::<String>().as_bytes());
}

fn answer(arguments: &Arguments, print: Printer) -> io::Result<()> {
    let version = arguments.game.unwrap_or_default();
    let answer = match &arguments.command {
        Command::Monster { name, depth, hero_level } => {
            reference::monster(version, name, *depth, *hero_level)
        }
        Command::Xp(kill) => reference::xp(version, kill),
        Command::Difficulty { name } => reference::difficulty(version, name),
        Command::Spawn { depth, hero_level, gehennom } => {
            Ok(reference::spawn(version, *depth, *hero_level, *gehennom))
        }
        Command::Corpse { name } => reference::corpse(version, name),
        Command::Import { file, answers } => import::report(file, arguments.game, answers),
        Command::Wiki { site, export } => {
            let answer = wiki::report(version, export, &site.clone().unwrap_or_default());
            if site.is_none() && answer.is_ok() {
                complain("farlook: this has no link back. For one, give the app's address with --site.");
            }
            answer
        }
        Command::Fight(scenarios) => {
            return answer_each(scenarios, arguments.game, print, |it, seed| {
                fight::report(&it.scenario, seed)
            });
        }
        &Command::Odds { ref scenarios, trials } => {
            return answer_each(scenarios, arguments.game, print, |it, seed| {
                odds::report(&it.draft, &it.scenario, seed, trials)
            });
        }
        &Command::Advise { ref scenarios, quick } => {
            let effort = if quick { Effort::Full } else { Effort::Deep };
            return answer_each(scenarios, arguments.game, print, |it, seed| {
                advise::report(it, seed, effort)
            });
        }
    };
    print(answer)
}

fn answer_each(
    scenarios: &Scenarios,
    game: Option<Version>,
    print: Printer,
    report: impl Fn(&Entry, u32) -> Printout,
) -> io::Result<()> {
    match scenario_file::read(&scenarios.file) {
        Ok(text) => scenario_file::scenarios(&text, game)
            .try_for_each(|read| print(read.map(|entry| report(&entry, scenarios.seed)))),
        Err(failure) => print(Err(failure)),
    }
}
