//! Tells goals from starting boards, and pairs them.

use super::asides::without_asides;
use super::prose;
use crate::error::{Result, refusal};
use crate::puzzle::text::characters::{after, between, quote};
use crate::puzzle::text::pattern::{byte, has_word, is_match, match_at, starts_word};
use crate::puzzle::{Board, Goal, Puzzle, Shape};

/// A label that may announce a goal, up to the board. `final` and `end` are also words of code.
const GOAL_LABEL: &str = concat!(
    r"((goal|target|objective|objetivo|ziel|meta(?!\w)|цель|目标|目標)[^,;\n]*",
    r"|(final|finish|desired|solution[ _]?(?=state|board)|(end|solved)(?! *\n))",
    r"[ _]?(state|board|config\w*|position|matrix|grid)? *(?![a-z (.]))",
    r"(```[a-z]*|[^a-z])*(?![^\n])"
);
const PLAIN_GOAL_LABEL: &str = r"(goal|target)[ _]?(state|board)?( is)?[^a-z]*(?![^\n])";
/// The words for a start, and a goal's name or tiles, after which its label is used up.
const START_LABEL: &str =
    r"(start|init|begin|scrambl|初始|blank-|snail|\d\d\d\d\d|\d+[^a-z\d]+\d+[^a-z\d]+\d+[^a-z\d]+\d)";
/// A comment after a board, on its last line.
const REMARK: &str = r"[^\n#/a-z\d]*(#|//) *";
/// What comes before the name of a goal. In a link or in JSON, any word is meant as one.
const BEFORE_NAME: &str =
    r#"(goal|target)([ "':=]*(?=blank-(first|last)|snail)|=(?=[a-z][a-z-]*[&\s])|" *: *"(?=[a-z-]+"))"#;
/// Labels are no longer than this.
const LABEL_BYTES: usize = 200;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Role {
    Start,
    /// A start under a heading such as "Start and goal", so that the next board is its goal.
    FirstOfTwo,
    /// A goal, if there is another board to start from.
    LikelyGoal,
    Goal,
}

impl Role {
    pub fn is_start(self) -> bool {
        self < Self::LikelyGoal
    }
}

/// A board, or the name of a goal, as a text gives it.
#[derive(Clone, PartialEq)]
pub(crate) enum Stated {
    Named(Goal),
    Board(Board),
}

impl Stated {
    #[inline(never)]
    pub(super) fn named(name: &[u8]) -> Option<Self> {
        Goal::ALL.into_iter().find(|goal| is_match(goal.as_str(), name)).map(Self::Named)
    }

    pub fn board(self, shape: Shape) -> Board {
        match self {
            Self::Named(goal) => goal.board(shape),
            Self::Board(board) => board,
        }
    }
}

/// What a stretch of a text states, or why it fails to.
pub(super) struct Found {
    pub start: usize,
    pub end: usize,
    pub role: Role,
    pub value: Result<Stated>,
}

/// One puzzle of a text, or what is wrong with it.
pub(crate) struct Entry {
    /// Where its board starts, counting from 1.
    pub line: usize,
    pub puzzle: Result<(Board, Option<Stated>)>,
}

/// What the words between `last_end` and a board, or a remark after it, call that board.
#[inline(never)]
pub(super) fn role(text: &[u8], last_end: usize, start: usize, end: usize) -> Role {
    let before = between(text, 0, start);
    let remark = match_at(REMARK, before, last_end).filter(|_| last_end > 0);
    let from = remark.and_then(|at| match_at(r"[^\n]*\n", before, at)).map_or(last_end, |end| end - 1);
    let label = between(text, from.max(start.saturating_sub(LABEL_BYTES)), start);
    let is_remarked =
        match_at(REMARK, text, end).and_then(|at| match_at("(goal|target)", text, at)).is_some();
    let is_linked = last_end > 0 && is_match(r"([^a-z]*(in)?to[^a-z]*|[\]}) ]*(->|=>|→)[\[{( ]*)", label);
    let mut role = if is_remarked || is_linked { Role::LikelyGoal } else { Role::Start };
    let mut names_start = false;
    for at in 0..label.len() {
        let fits = |pattern| starts_word(label, at) && match_at(pattern, label, at).is_some();
        names_start &= !matches!(label[at], b',' | b';' | b'&' | b'\n');
        if fits(START_LABEL) {
            (role, names_start) = (Role::Start, true);
        } else if fits(GOAL_LABEL) {
            role = if fits(PLAIN_GOAL_LABEL) { Role::Goal } else { Role::LikelyGoal };
            role = if names_start { Role::FirstOfTwo } else { role };
        }
    }
    role
}

/// How closely the text from `start` to `end` binds two boards, which is more within brackets and
/// then on one line, and where it binds them least. `depth` follows the brackets.
#[inline(never)]
pub(super) fn bond(text: &[u8], start: usize, end: usize, depth: &mut isize) -> (isize, usize) {
    let mut least = (isize::MAX, start);
    for at in start..=end.max(start) {
        let is_apart = byte(text, at) == b'\n' || after(text, at).starts_with(b"#board=");
        least = least.min((2 * *depth + isize::from(!is_apart), at));
        *depth += match byte(text, at) {
            b'[' | b'{' | b'(' if at < end => 1,
            b']' | b'}' | b')' if at < end => -1,
            _ => 0,
        };
    }
    least
}

/// The puzzles that the boards of `text` make up.
#[inline(never)]
pub(super) fn pair(text: &[u8], found: &[Found]) -> Vec<Entry> {
    let has = |role| found.iter().any(|one| one.role == role);
    let is_board = |one: &&Found| one.end > one.start;
    let has_start = found.iter().any(|one| one.role.is_start())
        || (has(Role::Goal) && found.iter().filter(is_board).count() > 1);
    let least = if has_start { Role::LikelyGoal } else { Role::Goal };
    let is_goal = |index: usize| found.get(index).map(|one| one.role >= least);
    let (mut bonds, mut depth) = (vec![isize::MIN; found.len() + 1], 0);
    for index in 1..found.len() {
        bonds[index] = bond(text, found[index - 1].end, found[index].start, &mut depth).0;
    }
    // A goal reaches as far as the boards are bound as closely as its nearest one. Boards look for
    // their goals first on the side where the text starts them out.
    let mut partners = vec![None; found.len()];
    for step in if is_goal(0) == Some(true) { [1, -1] } else { [-1, 1] } {
        for goal in (0..found.len()).filter(|&index| is_goal(index) == Some(true)) {
            let (mut at, closest) = (goal, bonds[goal].max(bonds[goal + 1]));
            while let next = at.wrapping_add_signed(step)
                && is_goal(next) == Some(false)
                && bonds[at.max(next)] >= closest
            {
                if partners[next].is_none() {
                    (partners[next], partners[goal]) = (Some(goal), Some(next));
                }
                at = next;
            }
        }
    }

    let (mut entries, mut line, mut counted) = (Vec::new(), 0, 0);
    for (one, partner) in found.iter().zip(partners) {
        line += between(text, counted, one.start).iter().filter(|&&byte| byte == b'\n').count();
        counted = counted.max(one.start);
        let puzzle = match (&one.value, partner) {
            (_, Some(_)) if one.role >= least => continue,
            (Err(error), _) => Err(error.clone()),
            (Ok(Stated::Board(board)), _) if one.role < least => {
                let goal = partner.map(|index| checked_goal(board, &found[index].value));
                goal.transpose().map(|goal| (board.clone(), goal))
            }
            _ => Err(refusal!(
                InvalidBoard,
                "The text states a goal, but no board that could be read goes with it."
            )),
        };
        entries.push(Entry { line, puzzle });
    }
    entries
}

fn checked_goal(board: &Board, goal: &Result<Stated>) -> Result<Stated> {
    if let Ok(Stated::Board(goal)) = goal {
        Puzzle::between(Goal::BlankLast.board(board.shape()), Board::clone(goal))?;
    }
    goal.clone().map_err(|error| error.prefixed("The goal is not valid. "))
}

/// Adds the goals that are named, and if no goal is stated otherwise, those in comments.
#[inline(never)]
pub(super) fn add_others(text: &[u8], found: &mut Vec<Found>) {
    let shape = found.iter().find_map(|one| Some(one.value.clone().ok()?.board(Shape::CLASSIC).shape()));
    let mut add = |start, end, value| {
        let index = found.partition_point(|one| one.start <= start);
        found.insert(index, Found { start, end, role: Role::Goal, value });
    };
    for at in (0..text.len()).filter(|&at| text[at] > b'9' && starts_word(text, at)) {
        let Some(start) = match_at(BEFORE_NAME, text, at) else { continue };
        let name = between(text, start, match_at("[a-z-]*", text, start).unwrap_or(start));
        let unknown =
            || refusal!(InvalidBoard, "{} is not blank-last, blank-first, snail or a board.", quote(name));
        // In code, `goal=solved` names a variable.
        if Stated::named(name).is_some() || match_at(r#"[#&;?"]"#, text, at - 1).is_some() {
            add(start, start, Stated::named(name).ok_or_else(unknown));
        }
    }
    if found.iter().all(|one| one.role.is_start()) && has_word("(goal|target)", text) {
        let mut asides = without_asides(text, false).0;
        for (slot, &original) in asides.iter_mut().zip(text) {
            *slot = if *slot == original && original != b'\n' { b' ' } else { original };
        }
        for one in prose::read(&asides, &asides, shape.map(Shape::cols)).0 {
            if one.role == Role::Goal && one.end - one.start >= shape.map_or(0, Shape::cells) {
                found.insert(found.partition_point(|other| other.start <= one.start), one);
            }
        }
    }
}
