//! Each player's progress through the course's lessons.

use super::{PlayerKey, Records, Result};
use crate::quiz::{Course, Lesson};

impl Records<'_> {
    /// Loads the player's progress in the course, skipping lessons that this version does not have.
    pub fn course(self, key: PlayerKey) -> Result<Course> {
        let sql = "SELECT lesson, solved FROM lessons WHERE scope_id = ? AND user_id = ?";
        let rows: Vec<(String, u32)> =
            self.all(sql, (key.scope, key.user), |row| row.try_into())?;
        let mut course = Course::default();
        for (lesson, solved) in rows {
            if let Ok(lesson) = lesson.parse() {
                course.set(lesson, solved);
            }
        }
        Ok(course)
    }

    pub fn count_lesson(self, key: PlayerKey, lesson: Lesson, correct: bool) -> Result<()> {
        let sql = "INSERT INTO lessons (scope_id, user_id, lesson, solved) VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET solved = solved + ?4";
        self.run(sql, (key.scope, key.user, lesson.key(), correct))
    }
}
