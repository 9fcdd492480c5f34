//! Who gives the advice: by which figures, and how far they look.

use crate::mahjong::{Position, RuleSet};
use crate::solver::Unranked;
use crate::solver::figures::Figures;
use crate::solver::outlook::{Model, Outlook};

/// Past this shanten, a change of shape leads to too many hands to follow.
const DEEPEST_RESHAPING: i8 = 2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Adviser {
    pub figures: &'static Figures,
    pub effort: Effort,
}

/// How far a search for advice looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effort {
    /// Searches every cut, even a step back that looks hopeless.
    Thorough,
    Usual,
    /// Changes the shape only of a ready hand, takes no hand past this shanten, and gives no reasons.
    Quick {
        deepest: i8,
    },
}

impl Effort {
    pub const fn is_quick(self) -> bool {
        matches!(self, Self::Quick { .. })
    }
}

impl Adviser {
    /// The adviser whom users ask.
    pub fn usual(rules: &RuleSet) -> Self {
        Self { figures: Figures::built_in(rules), effort: Effort::Usual }
    }

    pub fn thorough(rules: &RuleSet) -> Self {
        Self { effort: Effort::Thorough, ..Self::usual(rules) }
    }

    pub fn quick(rules: &RuleSet, deepest: i8) -> Self {
        Self { effort: Effort::Quick { deepest }, ..Self::usual(rules) }
    }

    /// Runs `search` on an outlook at a table, with changes of shape if they fit the budget.
    pub(in crate::solver) fn with_outlook<T>(
        self,
        position: &Position,
        shanten: i8,
        search: impl Fn(&mut Outlook) -> Result<T, Unranked>,
    ) -> Result<T, Unranked> {
        let reshapes = match self.effort {
            Effort::Thorough | Effort::Usual => shanten <= DEEPEST_RESHAPING,
            Effort::Quick { deepest } if shanten > deepest => return Err(Unranked::TooFar),
            Effort::Quick { .. } => shanten == 0,
        };
        if reshapes
            && let Ok(mut outlook) = Outlook::new(position, shanten, self.model(true))
            && let Ok(found) = search(&mut outlook)
        {
            return Ok(found);
        }
        search(&mut Outlook::new(position, shanten, self.model(false))?)
    }

    const fn model(self, reshapes: bool) -> Model {
        Model::AtATable { figures: &self.figures.advice, reshapes }
    }
}
