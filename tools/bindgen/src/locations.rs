//! Drops the line numbers of the checks that the compiler adds, such as those on indexes. Each has
//! its own, and they compress badly. The panic still prints its file and message, with line 0.
//! So does `expect`. Assertions keep their lines. Rust's own switch, `-Zlocation-detail`, is not stable.

use std::collections::{BTreeMap, HashMap, HashSet};

use walrus::ir::{self, Const, Instr, InstrSeq, Value, VisitorMut};
use walrus::{ConstExpr, DataKind, FunctionId, Module};

/// Parts of the names of the functions that a failed check calls, with its location last.
const FAILURES: [&str; 6] = [
    "panic_bounds_check",
    "slice_index_fail",
    "slice_error_fail",
    "panic_const",
    "panic_already",
    "expect_failed",
];
/// A `panic::Location` is the address and length of a file's name, a line and a column.
const LOCATION_BYTES: usize = 16;
const LINE_OFFSET: usize = 8;

pub fn share_by_file(module: &mut Module) {
    let is_failure = |name: &str| FAILURES.iter().any(|part| name.contains(part));
    let failures = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(is_failure));
    let failures: HashSet<_> = failures.map(|function| function.id()).collect();

    for id in module.data.iter().map(|data| data.id()).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(address)), .. } = data.kind else {
            continue;
        };
        let mut sharer = Sharer {
            failures: &failures,
            data: &data.value,
            address,
            by_file: HashMap::new(),
            shared: BTreeMap::new(),
            constants: HashSet::new(),
        };
        for (_, function) in module.funcs.iter_local_mut() {
            ir::dfs_pre_order_mut(&mut sharer, function, function.entry_block());
        }
        let Sharer { shared, constants, .. } = sharer;
        for (own, common) in shared {
            let record = &mut data.value[(own - address) as usize..][..LOCATION_BYTES];
            if own == common {
                record[LINE_OFFSET..].fill(0);
            } else if !constants.contains(&own) {
                record.fill(0);
            }
        }
    }
}

/// Points every check in a file at the location of the first.
struct Sharer<'a> {
    failures: &'a HashSet<FunctionId>,
    data: &'a [u8],
    /// Where `data` lies in memory.
    address: i32,
    by_file: HashMap<i32, i32>,
    /// For each check's own location, the one that it now has.
    shared: BTreeMap<i32, i32>,
    /// Those left in the code, any of which may be a location that is still in use.
    constants: HashSet<i32>,
}

impl Sharer<'_> {
    fn bytes(&self, address: i32, length: usize) -> Option<&[u8]> {
        self.data.get(usize::try_from(address.checked_sub(self.address)?).ok()?..)?.get(..length)
    }

    /// The address of the file's name, if this is that of a location.
    fn file_of(&self, location: i32) -> Option<i32> {
        let (words, _) = self.bytes(location, LOCATION_BYTES)?.as_chunks();
        let (name, length) = (i32::from_le_bytes(words[0]), u32::from_le_bytes(words[1]));
        self.bytes(name, length as usize)?.ends_with(b".rs").then_some(name)
    }
}

impl VisitorMut for Sharer<'_> {
    fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
        let mut fails_next = false;
        for (instruction, _) in sequence.iter_mut().rev() {
            if let Instr::Const(Const { value: Value::I32(constant) }) = instruction {
                if let Some(file) = self.file_of(*constant).filter(|_| fails_next) {
                    let common = *self.by_file.entry(file).or_insert(*constant);
                    self.shared.insert(*constant, common);
                    *constant = common;
                }
                self.constants.insert(*constant);
            }
            fails_next = matches!(instruction, Instr::Call(call) if self.failures.contains(&call.func));
        }
    }
}
