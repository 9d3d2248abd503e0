//! Makes every panic a bare trap. It ends in one anyway, and wording it takes a tenth of the module.
//! Rust's own switch for this, `-Cpanic=immediate-abort`, is not stable.

use std::collections::HashSet;

use walrus::ir::{self, Instr, InstrSeq, Value, Visitor, VisitorMut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

pub fn strip(module: &mut Module) {
    let mut trapper = Trapper { may_throw: callers_of_imports(module) };
    for (_, function) in module.funcs.iter_local_mut() {
        ir::dfs_pre_order_mut(&mut trapper, function, function.entry_block());
    }
    walrus::passes::gc::run(module);

    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind {
            erase_locations(&mut data.value, address as usize);
        }
    }
}

/// The imports, and the functions that lead to one by direct calls.
fn callers_of_imports(module: &Module) -> HashSet<FunctionId> {
    struct Callees(Vec<FunctionId>);
    impl Visitor<'_> for Callees {
        fn visit_call(&mut self, call: &ir::Call) {
            self.0.push(call.func);
        }
    }

    let mut found: HashSet<_> = module.funcs.iter().map(|function| function.id()).collect();
    let mut others = Vec::new();
    for (id, function) in module.funcs.iter_local() {
        let mut callees = Callees(Vec::new());
        ir::dfs_in_order(&mut callees, function, function.entry_block());
        found.remove(&id);
        others.push((id, callees.0));
    }
    while let Some(at) = others.iter().position(|(_, callees)| callees.iter().any(|id| found.contains(id))) {
        found.insert(others.swap_remove(at).0);
    }
    found
}

/// Drops the straight run of code that leads to a trap. Nothing can see its effects, because the
/// loader discards an instance that has trapped.
struct Trapper {
    /// These may leave by a JavaScript exception, and so never come to the trap.
    may_throw: HashSet<FunctionId>,
}

impl VisitorMut for Trapper {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let Some(trap) = sequence.iter().position(|(instruction, _)| instruction.is_unreachable()) else {
            return;
        };
        let start = sequence[..trap].iter().rposition(|(instruction, _)| !self.falls_through(instruction));
        sequence.drain(start.map_or(0, |last_kept| last_kept + 1)..trap);
    }
}

impl Trapper {
    fn falls_through(&self, instruction: &Instr) -> bool {
        use Instr::*;
        match instruction {
            Call(call) => !self.may_throw.contains(&call.func),
            Const(_) | LocalGet(_) | LocalSet(_) | LocalTee(_) | GlobalGet(_) | GlobalSet(_) => true,
            Load(_) | Store(_) | Unop(_) | Binop(_) | Select(_) | Drop(_) => true,
            _ => false,
        }
    }
}

/// Zeroes each `panic::Location`: the address and length of a file's name, a line and a column.
fn erase_locations(data: &mut [u8], address: usize) {
    let word = |at: usize| u32::from_le_bytes(data[at..at + 4].try_into().expect("four bytes")) as usize;
    let location_at = |at: usize| {
        let start = word(at).checked_sub(address)?;
        let name = start..start + word(at + 4);
        let is_source = data.get(start..=name.end)?.ends_with(b".rs\0");
        is_source.then_some([at..at + 16, name])
    };
    let aligned = (address.next_multiple_of(4) - address..data.len().saturating_sub(15)).step_by(4);
    for bytes in aligned.filter_map(location_at).flatten().collect::<Vec<_>>() {
        data[bytes].fill(0);
    }
}
