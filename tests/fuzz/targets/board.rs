//! Any text is a board that survives a round trip, or a refusal of one line.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sliding_puzzle_wasm::{Board, ErrorCode, Puzzle};

fuzz_target!(|text: &str| {
    match text.parse::<Board>() {
        Ok(board) => {
            assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
            // Stating the width that was found changes nothing.
            assert_eq!(Board::parse_with_cols(text, board.shape().cols()), Ok(board));
        }
        Err(error) => {
            use ErrorCode::{AmbiguousShape, InvalidBoard, TooLarge};
            assert!(matches!(error.code(), InvalidBoard | AmbiguousShape | TooLarge), "{error}");
            let message = error.to_string();
            assert!(
                message.len() < 400 && !message.contains('\n') && !message.starts_with("\"\" is"),
                "{error}"
            );
        }
    }
    // Reading the goal as well changes no board.
    if let (Ok(puzzle), Ok(board)) = (text.parse::<Puzzle>(), text.parse::<Board>()) {
        assert_eq!(puzzle.board(), &board);
    }
    let cols = text.len() % 5;
    if let Ok(board) = Board::parse_with_cols(text, cols) {
        assert_eq!(board.shape().cols(), cols);
    }
});
