//! Takes answers to games and private runs, and adds marked answers to a player's record.

use jiff::SignedDuration;

use crate::command::QuestionId;
use crate::handler::{Asker, Draft, Failure, Lane, OnEdit, Response, Transaction};
use crate::mahjong::notation::Style;
use crate::mistake::Mistake;
use crate::quiz::{
    self, Credit, Entry, Mode, Phase, Problem, Rejection, Repeat, Run, Solo, Step, Submission,
    Topic, Via,
};
use crate::reading::answers::read_answer;
use crate::store::{Asked, GamePlace, PlayerKey, Records, SavedGame, SavedSolo, StoreError};

/// A sprint's next hand appears by itself, so an answer quicker than this is taken to be meant for
/// the previous hand, and is refused.
const QUICKEST_ANSWER: SignedDuration = SignedDuration::from_secs(1);

/// The game or private run that an answer is for.
pub enum Target {
    Game(SavedGame),
    Solo(SavedSolo),
}

impl Target {
    pub const fn problem(&self) -> &Problem {
        match self {
            Self::Game(saved) => &saved.game.puzzle.problem,
            Self::Solo(saved) => &saved.solo.puzzle.problem,
        }
    }
}

/// Finds the question that the asker saw last, for an answer that names no question.
pub fn open_question(
    records: Records,
    asker: &Asker,
    via: Via,
) -> Result<Option<Target>, StoreError> {
    let today = asker.today();
    let is_meant = |SavedSolo { solo, .. }: &SavedSolo| {
        let is_expired = matches!(solo.run, Run::Daily { day } if day != today);
        // Bare tiles typed long after the question was asked are a new hand to solve, not an
        // answer.
        let is_forgotten =
            via == Via::Chat && asker.received_at > solo.asked_at + Solo::ATTENTION_SPAN;
        asker.has_privacy() && !is_expired && !is_forgotten
    };
    Ok(match records.solo_in_front(asker.key(), asker.place.channel)?.filter(is_meant) {
        Some(saved) => Some(Target::Solo(saved)),
        None => records.game(asker.place.channel)?.map(Target::Game),
    })
}

impl Transaction<'_> {
    /// Takes an answer to the question that a control named, or that an edited message answered
    /// before. With neither, it goes to the question that the asker saw last.
    pub fn answer(
        &mut self,
        asker: &Asker,
        named_question: Option<QuestionId>,
        text: &str,
        via: Via,
    ) -> Result<Response, Failure> {
        let corrected =
            if let OnEdit::Reanswer(question) = self.on_edit { Some(question) } else { None };
        let Some(question) = named_question.or(corrected) else {
            return match open_question(self.records, asker, via)?.ok_or(Mistake::NoQuestion)? {
                Target::Game(saved) => {
                    let is_for_earlier = saved.game.open_message().is_some_and(|question| {
                        asker.serial.is_some_and(|sent| sent < question)
                            || asker.replies_to.is_some_and(|quoted| quoted < question)
                    });
                    self.answer_in_game(asker, saved, text, via, is_for_earlier)
                }
                Target::Solo(SavedSolo { solo, .. })
                    if solo.round > 1 && asker.received_at < solo.asked_at + QUICKEST_ANSWER =>
                {
                    Err(Mistake::RoundOver.into())
                }
                Target::Solo(saved) => self.answer_alone(asker, saved, text, Response::Reply),
            };
        };
        let here = self
            .records
            .game(asker.place.channel)?
            .filter(|saved| saved.game.id == question.session);
        let game = match here {
            None => self.records.guest_game(question.session)?,
            found => found,
        };
        let solo = self
            .records
            .solos(asker.key())?
            .into_iter()
            .find(|saved| saved.solo.id == question.session);
        match (game, solo) {
            (Some(saved), _)
                if saved.place == GamePlace::Guest && saved.game.phase == Phase::Revealing =>
            {
                self.reveal_to_latecomer(saved)
            }
            (Some(saved), _) => {
                let is_for_earlier = saved.game.round() != question.round;
                self.answer_in_game(asker, saved, text, via, is_for_earlier)
            }
            (_, Some(saved)) if saved.solo.round == question.round => {
                self.answer_alone(asker, saved, text, Response::Replace)
            }
            _ => Err(Mistake::Stale(Some(question.mode)).into()),
        }
    }

    fn answer_in_game(
        &mut self,
        asker: &Asker,
        saved: SavedGame,
        text: &str,
        via: Via,
        is_for_earlier: bool,
    ) -> Result<Response, Failure> {
        let is_open = saved.game.is_open() && !is_for_earlier;
        let answer = match read_answer(text, &saved.game.puzzle.problem) {
            Ok(answer) => answer,
            Err(mistake) if is_open => return Err(mistake.into()),
            Err(_) if via == Via::Chat => return Ok(Response::Silence),
            Err(_) => return Err(Mistake::RoundOver.into()),
        };
        let question = QuestionId::in_game(&saved.game);
        let worded = asker.presenter.answer_to(&saved.game.puzzle.problem, answer, Style::SUITED);
        self.enrol(asker)?;
        let submission = Submission {
            user: asker.caller.id,
            answer,
            via,
            received_at: asker.received_at,
            is_for_earlier,
        };
        let mistake = match self.step(saved, Step::Answer(submission))? {
            None => {
                self.on_edit = OnEdit::Reanswer(question);
                // A receipt that the channel can read must not repeat a hidden answer.
                let repeated = asker.has_privacy().then_some(worded);
                let receipt =
                    asker.presenter.receipt(asker.caller.id, &asker.caller.name, repeated);
                return Ok(Response::Receipt(receipt));
            }
            Some(Rejection::TableTalk) => return Ok(Response::Silence),
            Some(Rejection::Late) => Mistake::RoundOver,
            Some(Rejection::NotAsked) => Mistake::NotAskedYet,
            Some(Rejection::OwnChallenge) => Mistake::OwnChallenge,
        };
        // Return `Ok` so that the transaction commits: the game now knows to wait for a late
        // player.
        Ok(asker.presenter.mistake(&mistake).into())
    }

    pub fn explain(&self, asker: &Asker, question: QuestionId) -> Result<Draft, Failure> {
        let answered = self.records.answer(question.session, question.round, asker.caller.id)?;
        let (attempt, millis) = answered.ok_or(Mistake::DidNotAnswer)?;
        Ok(Draft::in_lane(
            Lane::for_topic(attempt.problem.topic()),
            &asker.presenter,
            move |presenter| {
                presenter.explanation(
                    &quiz::solution_to(attempt.problem, attempt.answer),
                    attempt.answer,
                    millis,
                )
            },
        ))
    }

    /// Adds a final answer, which is already saved, to its player's totals, rating and repeats.
    pub fn tally(&self, asked: Asked, entry: &Entry, credit: Credit) -> Result<(), StoreError> {
        let monday = self.monday(&self.settings_of(asked.scope)?);
        let (topic, is_rated) = (asked.puzzle.problem.topic(), credit == Credit::Rating);
        let is_repeated =
            topic == Topic::Waits && matches!(credit, Credit::Rating | Credit::Repeats);
        let &Entry { user, answer, correct, points, .. } = entry;
        let key = PlayerKey { scope: asked.scope, user };
        let mut progress = self.records.progress(key)?;
        progress.count(correct);
        progress.practised += u32::from(asked.mode == Mode::Practice && is_repeated);
        if is_rated {
            let mut skill = self.records.skill(key, topic)?;
            skill.rate(asked.puzzle.difficulty, correct, self.now);
            self.records.save_skill(key, topic, &skill)?;
            self.records.save_rating_after(asked, user, skill.rating.rounded())?;
        }
        self.records.save_progress(key, &progress)?;
        let week_points = if is_rated || credit == Credit::Week { points } else { 0 };
        self.records.count_week(key, monday, week_points, correct)?;
        for (theme, correct) in asked.puzzle.mark_themes(answer) {
            self.records.count_theme(key, theme, correct)?;
            if is_repeated {
                let (before, problem) = (self.records.repeat(key, theme)?, &asked.puzzle.problem);
                let repeat = Repeat::after(before, theme, problem, correct, progress.practised);
                self.records.save_repeat(key, theme, repeat.as_ref())?;
            }
        }
        Ok(())
    }
}

/// The problem that a bare message from the asker would be an answer to.
pub fn problem_open_to_chat(records: Records, asker: &Asker) -> Option<Problem> {
    Some(open_question(records, asker, Via::Chat).ok()??.problem().clone())
}
