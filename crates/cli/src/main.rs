//! The `farlook` command: the app's engine for wiki editors, bots and scripts.

mod arguments;
mod fight;
mod import;
mod input;
mod odds;
mod reference;
mod scenario_file;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use clap::Parser;
use farlook_engine::{Version, scenario::Scenario};
use serde_json::Value;

use crate::arguments::{Arguments, Command, Scenarios};

/// One answer, in both of its forms.
pub struct Report {
    pub json: Value,
    pub text: String,
}

type Answers = Box<dyn Iterator<Item = Result<Report, String>>>;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut status = ExitCode::SUCCESS;
    let mut out = io::stdout().lock();
    for answer in answers(&arguments) {
        let output = match answer {
            Ok(report) if arguments.json => report.json.to_string(),
            Ok(report) => report.text,
            Err(message) => {
                eprintln!("farlook: {message}");
                status = ExitCode::FAILURE;
                // Each scenario of a file keeps its line of output.
                if !(arguments.json && matches!(arguments.command, Command::Fight(_) | Command::Odds { .. }))
                {
                    continue;
                }
                serde_json::json!({ "error": message }).to_string()
            }
        };
        match writeln!(out, "{output}") {
            Ok(()) => {}
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            Err(error) => {
                eprintln!("farlook: cannot write the output: {error}");
                return ExitCode::FAILURE;
            }
        }
    }
    status
}

fn answers(arguments: &Arguments) -> Answers {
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
        Command::Fight(scenarios) => return answer_each(scenarios, arguments.game, fight::report),
        &Command::Odds { ref scenarios, trials } => {
            return answer_each(scenarios, arguments.game, move |scenario, seed| {
                odds::report(scenario, seed, trials)
            });
        }
    };
    Box::new(std::iter::once(answer))
}

fn answer_each(
    scenarios: &Scenarios,
    game: Option<Version>,
    report: impl Fn(&Scenario, u32) -> Report + 'static,
) -> Answers {
    let seed = scenarios.seed;
    match scenario_file::scenarios(&scenarios.file, game) {
        Ok(all) => Box::new(all.map(move |scenario| Ok(report(&scenario?, seed)))),
        Err(message) => Box::new(std::iter::once(Err(message))),
    }
}
