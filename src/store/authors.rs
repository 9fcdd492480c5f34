//! Erases the questions that a user wrote from the records of others, which hold copies of them.

use super::columns::read_problem;
use super::{Records, Result};
use crate::id::UserId;

/// An SQL condition for a `hand` with a host's question or choices. The index
/// `answers_with_users_text` serves only queries that repeat it exactly.
const HAS_USERS_TEXT: &str =
    "(instr(hand, char(10) || 'ask ') OR instr(hand, char(10) || 'choice '))";

impl Records<'_> {
    pub(super) fn forget_questions(self, user: UserId) -> Result<()> {
        self.forget_questions_in("answers", user)?;
        // A moderator may have added cards to someone else's deck.
        self.forget_questions_in("cards", user)?;
        for mut saved in self.solos_with_users_text()? {
            saved.solo.puzzle.problem.forget(user);
            self.amend_solo(&saved)?;
        }
        Ok(())
    }

    fn forget_questions_in(self, table: &str, user: UserId) -> Result<()> {
        let select = format!(
            "SELECT topic, hand, rules FROM {table} WHERE {HAS_USERS_TEXT}
             AND (hand LIKE '%' || char(10) || 'author ' || ? OR NOT instr(hand, char(10) || 'author '))
             GROUP BY hand"
        );
        // A row that cannot be read must not keep the user from being forgotten.
        let found = self.all(&select, [user], |row| {
            Ok((row.get::<_, String>("hand")?, read_problem(row).ok()))
        })?;
        let update = format!("UPDATE {table} SET hand = ? WHERE hand = ? AND {HAS_USERS_TEXT}");
        for (hand, problem) in found {
            let Some(mut problem) = problem else { continue };
            problem.forget(user);
            self.run(&update, (problem.stored(), hand))?;
        }
        Ok(())
    }
}
