//! Builds one labelled database by a breadth-first search over bit sets, from every solved state at once.

use std::sync::Arc;

use super::entries::{ANY, BLANK, LabelledId, Word, code_of};
use super::numbering::{Address, BitRow, Counts, Numbering, WORD_BITS};
use super::regions::{LABEL_BITS, LABELS, Regions, Reordering};
use crate::budget::Budget;
use crate::memory::{try_filled, try_with_capacity};
use crate::optimal::bits::bits;

/// Memory is cleared this many words at a time, so that no step waits for all of it.
const CLEARED_AT_ONCE: usize = 1 << 13;
/// Bit rows are handled this many at a time.
const ROWS_AT_ONCE: usize = 64;
/// The work of a bit row, of one of its words, of a state that crosses the cut, and of a solved state.
const ROW_WORK: usize = 4;
const WORD_WORK: usize = 1;
const CROSSING_WORK: usize = 3;
const SOLVED_WORK: usize = 50;

/// A move out of a region.
struct Link {
    reordering: Reordering,
    to: Address,
    crosses_cut: bool,
}

struct Region {
    half: usize,
    first_word: usize,
    links: Vec<Link>,
    /// To its twin, which is no move.
    twin: Option<Link>,
    /// For each bit row, whether it has states at the present distance.
    is_active: Vec<bool>,
}

/// The passes over all regions that each distance takes, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// The offered states that are new become the frontier.
    Settle,
    /// The frontier is offered to the twins, and what is new there joins it.
    OfferToTwins,
    SettleTwins,
    /// The frontier's neighbours are offered.
    Expand,
}

pub(super) struct Builder {
    id: LabelledId,
    numbering: Arc<Numbering>,
    regions: Vec<Region>,
    words: usize,
    entries: Vec<Word>,
    /// The states at `distance`, in active bit rows, and those that they lead to.
    frontier: Vec<u64>,
    offered: Vec<u64>,
    distance: usize,
    pass: Pass,
    /// The next region and bit row.
    cursor: (usize, usize),
    has_gained: bool,
}

impl Builder {
    pub fn new(id: LabelledId, numbering: Arc<Numbering>) -> Option<Self> {
        let all = id.regions();
        let words = numbering.first_word(all, all.count_with_twins());
        let region = |from: usize| {
            let link = |to| Link {
                reordering: all.reordering(from, to),
                to: numbering.address(all, to),
                crosses_cut: all.half(to) != all.half(from),
            };
            // Of a column and its twin, a row's neighbour is the one on its own side of the cut.
            let near =
                |to: usize| all.twin(to).filter(|&twin| all.half(twin) == all.half(from)).unwrap_or(to);
            let neighbours = all.neighbours(from).into_iter().map(near).map(link);
            Some(Region {
                half: all.half(from),
                first_word: numbering.first_word(all, from),
                links: neighbours.filter(|link| all.twin(from).is_none() || !link.crosses_cut).collect(),
                twin: all.twin(from).map(link),
                is_active: try_filled(false, numbering.halves[all.half(from)].rows.len())?,
            })
        };
        Some(Self {
            id,
            regions: (0..all.count_with_twins()).map(region).collect::<Option<_>>()?,
            numbering,
            words,
            entries: try_with_capacity(words)?,
            frontier: try_with_capacity(words)?,
            offered: try_with_capacity(words)?,
            distance: 0,
            pass: Pass::Settle,
            cursor: (0, 0),
            has_gained: false,
        })
    }

    /// Returns the table once it is whole.
    pub fn step(&mut self, budget: &mut Budget) -> Option<Vec<Word>> {
        while budget.remains() {
            let (region, row) = self.cursor;
            if self.entries.len() < self.words {
                self.clear_more(budget);
            } else if let Some(rows) = self.regions.get(region).map(|region| region.is_active.len()) {
                let end = rows.min(row + ROWS_AT_ONCE);
                budget.spend(match self.pass {
                    Pass::SettleTwins if self.regions[region].twin.is_none() => 0,
                    Pass::Settle | Pass::SettleTwins => self.settle(region, row..end),
                    Pass::OfferToTwins | Pass::Expand => self.offer(region, row..end),
                });
                self.cursor = if end == rows { (region + 1, 0) } else { (region, end) };
            } else if self.pass == Pass::SettleTwins && !std::mem::take(&mut self.has_gained) {
                let all = self.id.regions();
                self.entries.truncate(self.numbering.first_word(all, all.count()));
                self.entries.shrink_to_fit();
                return Some(std::mem::take(&mut self.entries));
            } else {
                self.distance += usize::from(self.pass == Pass::Expand);
                self.cursor = (0, 0);
                self.pass = match self.pass {
                    Pass::Settle => Pass::OfferToTwins,
                    Pass::OfferToTwins => Pass::SettleTwins,
                    Pass::SettleTwins => Pass::Expand,
                    Pass::Expand => Pass::Settle,
                };
            }
        }
        None
    }

    fn clear_more(&mut self, budget: &mut Budget) {
        let cleared = self.words.min(self.entries.len() + CLEARED_AT_ONCE);
        self.entries.resize(cleared, [0; 2]);
        self.frontier.resize(cleared, 0);
        self.offered.resize(cleared, 0);
        budget.spend(size_of::<Word>() * CLEARED_AT_ONCE);
        if cleared == self.words {
            let (wanted, mut spare) = (self.id.wanted, self.id.counts);
            let cells = &wanted[..self.id.shape.cells()];
            cells
                .iter()
                .filter(|&&label| usize::from(label) < LABELS)
                .for_each(|&label| spare[usize::from(label)] -= 1);
            let home = if cells.contains(&BLANK) { BLANK } else { ANY };
            for blank in (0..cells.len()).filter(|&cell| cells[cell] == home) {
                self.offer_solved(blank, cells.len(), spare, 0, budget);
            }
        }
    }

    /// Offers the solved boards whose cells from `end` on are `sequence`, with `spare` tiles for free cells.
    fn offer_solved(&mut self, blank: usize, end: usize, spare: Counts, sequence: u32, budget: &mut Budget) {
        let Some(cell) = end.checked_sub(1) else {
            let regions: Regions = self.id.regions();
            for region in [false, true].map(|is_vertical| regions.of(blank, is_vertical)) {
                let address = self.numbering.address(regions, region);
                let index = address.index(&self.numbering.terms, regions.enter(sequence, blank, region));
                self.offered[index / WORD_BITS] |= 1 << (index % WORD_BITS);
            }
            return budget.spend(SOLVED_WORK);
        };
        match self.id.wanted[cell] {
            _ if cell == blank => self.offer_solved(blank, cell, spare, sequence, budget),
            ANY => {
                for label in (0..LABELS).filter(|&label| spare[label] > 0) {
                    let mut rest = spare;
                    rest[label] -= 1;
                    self.offer_solved(blank, cell, rest, sequence << LABEL_BITS | label as u32, budget);
                }
            }
            label => self.offer_solved(blank, cell, spare, sequence << LABEL_BITS | u32::from(label), budget),
        }
    }

    /// This and `offer` stay functions of their own
    /// because WebAssembly engines switch to optimised code only at a call.
    #[inline(never)]
    fn settle(&mut self, region: usize, rows: std::ops::Range<usize>) -> usize {
        let Region { half, first_word, is_active, .. } = &mut self.regions[region];
        let code = [1, 2].map(|bit| if code_of(self.distance) & bit == 0 { 0 } else { u64::MAX });
        let mut work = 0;
        for (row, is_active) in
            self.numbering.halves[*half].rows[rows.clone()].iter().zip(&mut is_active[rows])
        {
            let words = span(*first_word, row);
            let (offered, mut gains) = (&mut self.offered[words.clone()], 0);
            let kept = if self.pass == Pass::SettleTwins && *is_active { u64::MAX } else { 0 };
            work += ROW_WORK + WORD_WORK * offered.len() / 2;
            if offered.iter().fold(0, |any, word| any | word) != 0 {
                work += 2 * WORD_WORK * offered.len();
                for ((offered, frontier), entry) in
                    offered.iter_mut().zip(&mut self.frontier[words.clone()]).zip(&mut self.entries[words])
                {
                    let gain = std::mem::take(offered) & !(entry[0] | entry[1]);
                    *entry = [entry[0] | gain & code[0], entry[1] | gain & code[1]];
                    *frontier = *frontier & kept | gain;
                    gains |= gain;
                }
            }
            *is_active = gains | kept != 0;
            self.has_gained |= *is_active;
        }
        work
    }

    #[inline(never)]
    fn offer(&mut self, region: usize, rows: std::ops::Range<usize>) -> usize {
        let Region { half, first_word, links, twin, is_active } = &self.regions[region];
        let links = if self.pass == Pass::Expand { links } else { twin.as_slice() };
        if links.is_empty() {
            return 0;
        }
        let (half, terms, offered) =
            (&self.numbering.halves[*half], &self.numbering.terms[..], &mut self.offered[..]);
        let mut work = rows.len();
        for (row, _) in
            half.rows[rows.clone()].iter().zip(&is_active[rows]).filter(|(_, is_active)| **is_active)
        {
            let (frontier, others) =
                (&self.frontier[span(*first_word, row)], &half.others[row.others as usize..]);
            for &Link { reordering, to, crosses_cut } in links {
                work += ROW_WORK + WORD_WORK * frontier.len();
                if !crosses_cut {
                    let first = to.index(terms, reordering.apply(row.labels | others[0])) / WORD_BITS;
                    offered[first..].iter_mut().zip(frontier).for_each(|(offered, word)| *offered |= word);
                    continue;
                }
                for (&word, others) in frontier.iter().zip(others.chunks(WORD_BITS)) {
                    work += CROSSING_WORK * word.count_ones() as usize;
                    for bit in bits(word) {
                        let index = to.index(terms, reordering.apply(row.labels | others[bit]));
                        offered[index / WORD_BITS] |= 1 << (index % WORD_BITS);
                    }
                }
            }
        }
        work
    }
}

fn span(first_word: usize, row: &BitRow) -> std::ops::Range<usize> {
    let start = first_word + row.start as usize;
    start..start + row.words as usize
}
