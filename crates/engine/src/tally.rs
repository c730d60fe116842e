//! A sum that explains itself: formulas calculate through it, so no term can count without being shown.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step<Term> {
    pub term: Term,
    pub change: i32,
    /// The running total after this step.
    pub total: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally<Term> {
    total: i32,
    steps: Option<Vec<Step<Term>>>,
}

impl<Term> Tally<Term> {
    pub fn shown() -> Self {
        Self { total: 0, steps: Some(Vec::new()) }
    }

    /// Keeps only the total, and allocates nothing.
    pub fn silent() -> Self {
        Self { total: 0, steps: None }
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn steps(&self) -> &[Step<Term>] {
        self.steps.as_deref().unwrap_or_default()
    }

    /// A term that is worth showing even when it is zero.
    pub fn show(&mut self, term: Term, change: i32) {
        self.total += change;
        if let Some(steps) = &mut self.steps {
            steps.push(Step { term, change, total: self.total });
        }
    }

    pub fn add(&mut self, term: Term, change: i32) {
        if change != 0 {
            self.show(term, change);
        }
    }

    pub fn add_if(&mut self, applies: bool, term: Term, change: i32) {
        if applies {
            self.add(term, change);
        }
    }

    /// A cap, division or override, recorded as the change that it makes.
    pub fn set(&mut self, term: Term, total: i32) {
        self.add(term, total - self.total);
    }

    pub fn at_least(&mut self, term: Term, least: i32) {
        self.set(term, self.total.max(least));
    }
}
