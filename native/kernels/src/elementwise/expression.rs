//! Formulas as data, which a compiler can compare, join and print.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::levels::Levels;

/// The most arrays that one expression may read, and the most terms that it may have.
pub const MAX_OPERANDS: usize = 8;
pub(super) const MAX_TERMS: usize = 32;

/// A float that equals only the same bits.
#[derive(Clone, Copy, Debug)]
pub struct Number(pub f32);

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Number {}

impl Hash for Number {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.to_bits().hash(state);
    }
}

/// A function without a vector form, which works on slices. No two share a name.
#[derive(Clone, Copy, Debug)]
pub struct Routine<F> {
    pub name: &'static str,
    pub run: F,
}

impl<F> PartialEq for Routine<F> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl<F> Eq for Routine<F> {}

impl<F> Hash for Routine<F> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}

/// Takes an input, two parameters and an output.
type Map = fn(&[f32], [f32; 2], &mut [f32]);
/// Takes two inputs and an output.
type Zip = fn(&[f32], &[f32], &mut [f32]);

/// Those that [`crate::math::Function`] also has are as accurate as there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    Abs,
    Sqrt,
    /// 1 or 0.
    IsNan,
    Exp,
    Sigmoid,
    Tanh,
    Erf,
    Gelu,
    /// Limits values to a least and a greatest, in that order.
    Clamp(Number, Number),
    /// Rounds to the nearest of these levels, or to the even one of two. NaN becomes zero.
    Quantize(Levels),
    Other(Routine<Map>, [Number; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// NaN if either is, as is `Minimum`.
    Maximum,
    Minimum,
    /// The left value if it is positive, and else the product.
    Leak,
    /// The left value where the right is positive, and else their product: the gradient behind a rectifier.
    Rectified,
    /// The left value, times zero where the right lies outside these ends: the gradient behind a clamp.
    Within(Number, Number),
    Other(Routine<Zip>),
}

/// One step of a formula. It refers to earlier terms by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Operand(usize),
    Number(Number),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
    /// The second where the first is not zero, and the third elsewhere.
    Select(usize, usize, usize),
}

impl Term {
    /// The same step on other terms.
    pub fn rewired(self, mut place: impl FnMut(usize) -> usize) -> Term {
        match self {
            Term::Operand(_) | Term::Number(_) => self,
            Term::Unary(function, x) => Term::Unary(function, place(x)),
            Term::Binary(function, a, b) => Term::Binary(function, place(a), place(b)),
            Term::Select(condition, a, b) => Term::Select(place(condition), place(a), place(b)),
        }
    }
}

/// A formula whose value is its last term.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expression(Vec<Term>);

impl Expression {
    /// `term` of the operands whose numbers it holds.
    pub fn of(term: Term) -> Expression {
        let mut terms = Vec::new();
        let last = term.rewired(|operand| place_of(&mut terms, Term::Operand(operand)));
        terms.push(last);
        Expression(terms)
    }

    pub fn terms(&self) -> &[Term] {
        &self.0
    }

    /// What [`Self::of`] made it from, with the numbers that have since replaced operands.
    pub fn single_step(&self) -> Option<(Term, &[Term])> {
        let (last, leaves) = self.0.split_last()?;
        leaves
            .iter()
            .all(|term| matches!(term, Term::Operand(_) | Term::Number(_)))
            .then_some((*last, leaves))
    }

    /// The formula with each operand replaced by another formula, unless that makes it too large to run.
    pub fn substituted(&self, formula_of: impl Fn(usize) -> Expression) -> Option<Expression> {
        let (mut terms, mut places) = (Vec::new(), Vec::new());
        for &term in &self.0 {
            places.push(match term {
                Term::Operand(operand) => append(&mut terms, &formula_of(operand)),
                _ => place_of(&mut terms, term.rewired(|at| places[at])),
            });
        }
        terms.truncate(places.last()? + 1);
        let fits = |term: &Term| !matches!(term, Term::Operand(MAX_OPERANDS..));
        (terms.len() <= MAX_TERMS && terms.iter().all(fits)).then_some(Expression(terms))
    }

    /// The formula over other operands.
    pub fn renumbered(&self, number: impl Fn(usize) -> usize) -> Option<Expression> {
        self.substituted(|operand| Expression::operand(number(operand)))
    }

    pub fn operand(number: usize) -> Expression {
        Expression(vec![Term::Operand(number)])
    }

    pub fn number(value: f32) -> Expression {
        Expression(vec![Term::Number(Number(value))])
    }
}

/// Equal terms are computed once.
fn place_of(terms: &mut Vec<Term>, term: Term) -> usize {
    terms.iter().position(|known| *known == term).unwrap_or_else(|| {
        terms.push(term);
        terms.len() - 1
    })
}

fn append(terms: &mut Vec<Term>, formula: &Expression) -> usize {
    let mut places = Vec::with_capacity(formula.0.len());
    for term in &formula.0 {
        places.push(place_of(terms, term.rewired(|at| places[at])));
    }
    places[places.len() - 1]
}

/// Operands are `a`, `b` and so on. A term that is used twice is named before its uses.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut uses = vec![0; self.0.len()];
        for term in &self.0 {
            term.rewired(|at| (uses[at] += 1, at).1);
        }
        let mut texts: Vec<String> = Vec::new();
        for (at, &term) in self.0.iter().enumerate() {
            let text = spelled(term, &texts);
            if uses[at] > 1 && !matches!(term, Term::Operand(_) | Term::Number(_)) {
                write!(f, "t{at} = {text}; ")?;
                texts.push(format!("t{at}"));
            } else {
                texts.push(text);
            }
        }
        f.write_str(&texts[texts.len() - 1])
    }
}

fn spelled(term: Term, texts: &[String]) -> String {
    let lower = |name: &dyn fmt::Debug| format!("{name:?}").to_lowercase();
    match term {
        Term::Operand(operand) => char::from(b'a' + operand as u8).to_string(),
        Term::Number(Number(value)) => format!("{value:?}"),
        Term::Unary(Unary::Clamp(min, max), x) => format!("clamp({}, {}, {})", texts[x], min.0, max.0),
        Term::Unary(Unary::Other(routine, _), x) => format!("{}({})", routine.name.to_lowercase(), texts[x]),
        Term::Unary(Unary::Quantize(levels), x) => format!("{}({})", lower(&levels), texts[x]),
        Term::Unary(function, x) => format!("{}({})", lower(&function), texts[x]),
        Term::Binary(function, a, b) => {
            let (a, b) = (&texts[a], &texts[b]);
            match function {
                Binary::Add => format!("({a} + {b})"),
                Binary::Subtract => format!("({a} - {b})"),
                Binary::Multiply => format!("({a} * {b})"),
                Binary::Divide => format!("({a} / {b})"),
                Binary::Within(min, max) => format!("within({a}, {b}, {}, {})", min.0, max.0),
                Binary::Other(routine) => format!("{}({a}, {b})", routine.name.to_lowercase()),
                _ => format!("{}({a}, {b})", lower(&function)),
            }
        }
        Term::Select(condition, a, b) => format!("select({}, {}, {})", texts[condition], texts[a], texts[b]),
    }
}
