//! `machi doctor`: checks the host's set-up, and prints a fix for each failure.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::config::{Config, Environment};
use crate::discord::{self, Finding};
use crate::presenter::Presenter;
use crate::store::{FILE_NAME, Store};

pub(super) fn run() -> io::Result<bool> {
    let (findings, links) = examine();
    let mut out = io::stdout().lock();
    for Finding { fact, fix } in &findings {
        match fix {
            None => writeln!(out, "ok    {fact}")?,
            Some(fix) => writeln!(out, "FAIL  {fact}\n      Fix: {fix}")?,
        }
    }
    if let Some(links) = links {
        writeln!(out, "\n{links}")?;
    }
    Ok(findings.iter().all(|finding| finding.fix.is_none()))
}

fn examine() -> (Vec<Finding>, Option<String>) {
    let loaded = Environment::load()
        .and_then(|environment| Ok((Config::load(&environment)?, environment.warnings)));
    let (config, warnings) = match loaded {
        Ok(loaded) => loaded,
        Err(error) => {
            return (
                vec![Finding::wrong(error, "Correct it, then run `machi doctor` again.")],
                None,
            );
        }
    };
    let mut findings = vec![Finding::fine("The settings can be read.")];
    for warning in &warnings {
        findings.push(Finding::wrong(warning, "Correct its spelling, or take it out."));
    }
    match config.data_dir() {
        Ok(folder) => findings.extend([data_folder(folder), database(folder)]),
        Err(error) => findings.push(Finding::wrong(error, "Set it to a folder for the database.")),
    }
    let Some(token) = &config.token else {
        findings.push(Finding::wrong("There is no token.", super::NO_TOKEN));
        return (findings, None);
    };
    let has_run = config.data_dir().is_ok_and(|folder| folder.join(FILE_NAME).exists());
    let presenter = Presenter::new(&config.settings);
    let (at_discord, links) = discord::examine(token, &config.network, &presenter, has_run);
    findings.extend(at_discord);
    (findings, links)
}

fn data_folder(folder: &Path) -> Finding {
    let probe = folder.join(format!("doctor-{}", std::process::id()));
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&probe, "?"));
    let _ = fs::remove_file(&probe);
    match written {
        Ok(()) => Finding::fine(format!("The data folder {} can be written.", folder.display())),
        Err(error) => Finding::wrong(
            format!("The data folder {} cannot be written: {error}", folder.display()),
            "Give it to the user that runs machi, or point MACHI_DATA_DIR elsewhere.",
        ),
    }
}

fn database(folder: &Path) -> Finding {
    let illegible = match Store::inspect(folder) {
        Ok(Some(store)) => store.records().count_illegible(),
        Ok(None) => {
            return Finding::fine("There is no database yet. The bot makes one when it starts.");
        }
        Err(error) => Err(error),
    };
    let path = folder.join(FILE_NAME);
    match illegible {
        Ok(_) if let Err(error) = fs::File::options().append(true).open(path) => Finding::wrong(
            format!("{FILE_NAME} cannot be written: {error}"),
            "Give it to the user that runs machi.",
        ),
        Ok(0) => Finding::fine("The database is sound."),
        Ok(count) => Finding::wrong(
            format!(
                "Games in the database that cannot be read: {count}. No other game is affected."
            ),
            "The bot sets each aside, and deletes it after a week. `machi export` shows them, for a bug report.",
        ),
        Err(error) => Finding::wrong(error, "See \"Backup and restore\" in docs/hosting.md."),
    }
}
