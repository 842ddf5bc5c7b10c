//! Operators with their parameters parsed.

use std::cell::RefCell;
use std::sync::Arc;

use garret_base::Result;
use garret_ir::Op;
use garret_ir::operator::registry::OpDef;

pub fn borrowed(pairs: &[(String, String)]) -> Vec<(&str, &str)> {
    pairs.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect()
}

pub fn parse(operator: &'static OpDef, attrs: &[(String, String)], input_count: usize) -> Result<Op> {
    Op::parse(operator, &borrowed(attrs), Some(input_count))
}

/// Loops repeat a few scalars, and parsing one costs more than a small operation.
pub fn with_scalar(operator: &'static OpDef, scalar: f64) -> Result<Arc<Op>> {
    const KEPT: usize = 16;
    type Key = (usize, u64);
    thread_local!(static RECENT: RefCell<Vec<(Key, Arc<Op>)>> = const { RefCell::new(Vec::new()) });

    let key = (operator.index(), scalar.to_bits());
    let recent = RECENT.with_borrow(|recent| recent.iter().find(|entry| entry.0 == key).map(|e| e.1.clone()));
    if let Some(op) = recent {
        return Ok(op);
    }
    let op = Arc::new(Op::parse(operator, &[("scalar", &format!("{scalar:?}"))], Some(1))?);
    RECENT.with_borrow_mut(|recent| {
        recent.truncate(KEPT - 1);
        recent.insert(0, (key, op.clone()));
    });
    Ok(op)
}
