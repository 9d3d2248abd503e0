//! Any two texts are a puzzle whose tiles keep their labels, or a refusal of one line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sliding_puzzle_wasm::Puzzle;

fuzz_target!(|text: &str| {
    let (board, goal) = text.split_once('>').unwrap_or((text, text));
    match Puzzle::from_labels(board, goal) {
        Ok((puzzle, labels)) => {
            // The labels are the board's own, in its order.
            let mut rest = board;
            for &tile in puzzle.board().tiles() {
                rest = rest.split_once(labels[usize::from(tile)]).unwrap().1;
            }
            assert!(board != goal || puzzle.diagnose().solvable);
        }
        Err(error) => assert!(error.to_string().len() < 300 && !error.to_string().contains('\n'), "{error}"),
    }
});
