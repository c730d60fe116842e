//! A sum that explains itself: formulas calculate through it, so no term can count without being shown.

/// One term, with what it did to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TallyStep<Term> {
    pub term: Term,
    pub change: i32,
    /// The running total after this step.
    pub total: i32,
}

/// A total, with the terms that made it unless it is silent.
#[derive(Debug, PartialEq, Eq)]
pub struct Tally<Term> {
    total: i32,
    steps: Option<Box<Steps<Term>>>,
}

/// Boxed, so that a silent tally fits in two registers.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Steps<Term>(Vec<TallyStep<Term>>);

impl<Term> Steps<Term> {
    #[cold]
    fn push(&mut self, term: Term, change: i32, total: i32) {
        self.0.push(TallyStep { term, change, total });
    }

    #[cold]
    #[inline(never)]
    fn push_unless_zero(&mut self, term: Term, change: i32, total: i32) {
        if change != 0 {
            self.push(term, change, total);
        }
    }
}

impl<Term: Clone> Clone for Tally<Term> {
    #[inline(always)]
    fn clone(&self) -> Self {
        Self { total: self.total, steps: self.steps.as_deref().map(Steps::boxed) }
    }
}

impl<Term: Clone> Steps<Term> {
    #[cold]
    #[inline(never)]
    fn boxed(&self) -> Box<Self> {
        Box::new(self.clone())
    }
}

impl<Term> Tally<Term> {
    /// Keeps each step, for showing the working.
    #[cold]
    pub fn shown() -> Self {
        Self { total: 0, steps: Some(Box::new(Steps(Vec::new()))) }
    }

    /// Keeps only the total, and allocates nothing.
    pub fn silent() -> Self {
        Self { total: 0, steps: None }
    }

    pub fn total(&self) -> i32 {
        self.total
    }

    pub fn steps(&self) -> &[TallyStep<Term>] {
        self.steps.as_ref().map_or(&[], |steps| &steps.0)
    }

    /// A term that is worth showing even when it is zero.
    #[inline(always)]
    pub fn show(&mut self, term: Term, change: i32) {
        self.total += change;
        if let Some(steps) = &mut self.steps {
            steps.push(term, change, self.total);
        }
    }

    /// A term that is left out of the working when it is zero.
    #[inline(always)]
    pub fn add(&mut self, term: Term, change: i32) {
        self.total += change;
        if let Some(steps) = &mut self.steps {
            steps.push_unless_zero(term, change, self.total);
        }
    }

    #[inline(always)]
    pub fn add_if(&mut self, applies: bool, term: Term, change: i32) {
        if applies {
            self.add(term, change);
        }
    }

    /// A cap, division or override, recorded as the change that it makes.
    #[inline(always)]
    pub fn set(&mut self, term: Term, total: i32) {
        self.add(term, total - self.total);
    }

    /// Raises the total to `least` if it is lower.
    #[inline(always)]
    pub fn at_least(&mut self, term: Term, least: i32) {
        self.set(term, self.total.max(least));
    }
}
