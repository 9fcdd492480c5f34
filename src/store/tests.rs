use std::fs;
use std::path::Path;

use super::open::MIGRATIONS;
use super::*;
use crate::config::Language;
use crate::id::{ChannelId, ScopeId, UserId};

const USER: UserId = UserId(7);

fn japanese() -> Option<Language> {
    Language::from_code("ja")
}

fn with_one_record() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    Store::open(folder.path())
        .unwrap()
        .transact(|records| records.save_language(USER, japanese()))
        .unwrap();
    folder
}

fn refusal(folder: &Path) -> StoreError {
    let before = fs::read(folder.join(FILE_NAME)).unwrap();
    let error = Store::open(folder).err().expect("it was opened");
    assert_eq!(fs::read(folder.join(FILE_NAME)).unwrap(), before, "it was changed");
    error
}

#[test]
fn a_newer_database_is_refused_untouched() {
    let folder = with_one_record();
    Connection::open(folder.path().join(FILE_NAME))
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    assert!(matches!(refusal(folder.path()), StoreError::Newer { found: 99, .. }));
}

#[test]
fn a_damaged_or_foreign_database_is_refused_untouched() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes[8192..12288].fill(0xff),
        |bytes| bytes.truncate(10_000),
    ];
    for damage in damages {
        let folder = with_one_record();
        let mut bytes = fs::read(folder.path().join(FILE_NAME)).unwrap();
        damage(&mut bytes);
        fs::write(folder.path().join(FILE_NAME), bytes).unwrap();
        assert!(matches!(refusal(folder.path()), StoreError::Damaged { .. }));
    }
    let folder = tempfile::tempdir().unwrap();
    Connection::open(folder.path().join(FILE_NAME))
        .unwrap()
        .execute_batch("CREATE TABLE theirs (a)")
        .unwrap();
    assert!(matches!(refusal(folder.path()), StoreError::Damaged { .. }));
}

#[test]
fn a_migration_backs_up_first_and_a_failed_one_changes_nothing() {
    let folder = with_one_record();
    let path = folder.path().join(FILE_NAME);
    assert!(
        Store::open_with(&path, &[MIGRATIONS, &["DELETE FROM languages; nonsense"]].concat())
            .is_err()
    );
    assert_eq!(
        Store::open(folder.path()).unwrap().records().language_of(USER).unwrap(),
        japanese()
    );

    let migrated =
        Store::open_with(&path, &[MIGRATIONS, &["DELETE FROM languages"]].concat()).unwrap();
    assert_eq!(migrated.records().language_of(USER).unwrap(), None);
    let backup = Store::open_with(
        &folder.path().join(format!("machi.format-{}.db", MIGRATIONS.len())),
        MIGRATIONS,
    );
    assert_eq!(backup.unwrap().records().language_of(USER).unwrap(), japanese());
}

#[test]
fn a_backup_of_an_open_database_restores_and_never_overwrites() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut running = Store::open(folder.path()).unwrap();
    running.transact(|records| records.save_language(USER, japanese())).unwrap();
    let back_up = || {
        Store::inspect(folder.path()).unwrap().unwrap().back_up(&elsewhere.path().join(FILE_NAME))
    };
    back_up().unwrap();
    assert!(back_up().is_err());
    assert_eq!(
        Store::open(elsewhere.path()).unwrap().records().language_of(USER).unwrap(),
        japanese()
    );
}

/// The fixture is frozen. When this fails, the fix is a migration.
#[test]
fn a_database_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let old = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    old.execute_batch(include_str!("fixtures/format_1.sql")).unwrap();
    drop(old);

    let store = Store::open(folder.path()).unwrap();
    let (records, key) = (store.records(), PlayerKey { scope: ScopeId(1), user: UserId(1002) });
    let game = records.game(ChannelId(2)).unwrap().unwrap().game;
    assert_eq!((game.round(), game.entries.len(), game.standings.len()), (2, 2, 2));
    assert!(records.answer(game.id, 1, key.user).unwrap().is_some());
    assert_eq!(records.solos(key).unwrap().len(), 3);
    assert_eq!(records.recent_hands(key, 99).unwrap().len(), 5);
    assert_eq!(records.progress(key).unwrap().answered, 4);
    assert!(records.due_repeat(key, 99).unwrap().is_some());
    assert!(records.daily(key.scope, "2026-03-06".parse().unwrap()).unwrap().is_some());
    assert_eq!(
        records.settings(key.scope, &crate::config::Settings::defaults()).unwrap().quiz.rounds,
        3
    );
}

#[cfg(unix)]
#[test]
fn no_file_can_be_read_by_everyone() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    store.back_up(&folder.path().join("copy.db")).unwrap();
    let files = fs::read_dir(folder.path()).unwrap();
    let modes: Vec<u32> =
        files.map(|it| it.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect();
    assert_eq!(modes, [0o600; 4]);
}

#[test]
fn a_backup_that_was_killed_on_its_first_start_opens_whole() {
    let (source, killed) = (with_one_record(), tempfile::tempdir().unwrap());
    let backup = source.path().join("backup.db");
    Store::open(source.path()).unwrap().back_up(&backup).unwrap();
    // Copying the files in the middle of a write gives what a kill leaves.
    let writing = Connection::open(&backup).unwrap();
    writing.execute_batch("PRAGMA cache_size = 1; BEGIN; DELETE FROM languages; CREATE TABLE filler AS SELECT zeroblob(1000000);").unwrap();
    for ending in ["", "-journal"] {
        let from = source.path().join(format!("backup.db{ending}"));
        fs::copy(from, killed.path().join(format!("{FILE_NAME}{ending}"))).unwrap();
    }
    let inspected = Store::inspect(killed.path()).unwrap().unwrap();
    assert_eq!(inspected.records().language_of(USER).unwrap(), japanese());
}

#[test]
fn copies_that_a_kill_left_unfinished_are_deleted() {
    let folder = with_one_record();
    let names = [
        "machi.format-2.db.partial-77",
        "machi.format-2.db.partial-77-journal",
        "copy.db.partial-78",
        "copy.db.partial-notes",
    ];
    names.iter().for_each(|name| fs::write(folder.path().join(name), "half").unwrap());
    Store::open(folder.path()).unwrap().back_up(&folder.path().join("copy.db")).unwrap();
    assert_eq!(names.map(|name| folder.path().join(name).exists()), [false, false, false, true]);
}
