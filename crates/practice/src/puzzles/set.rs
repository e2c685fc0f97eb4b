//! The puzzles that come with Bornes. A browser fetches them when they are first needed.

use std::sync::OnceLock;

use super::Puzzle;

static SHIPPED: OnceLock<Vec<Puzzle>> = OnceLock::new();

/// Takes `data/puzzles.jsonl`, where it is not in the program.
pub fn install(file: &[u8]) -> serde_json::Result<()> {
    let puzzles =
        serde_json::Deserializer::from_slice(file).into_iter().collect::<Result<_, _>>()?;
    SHIPPED.get_or_init(|| puzzles);
    Ok(())
}

pub fn shipped() -> &'static [Puzzle] {
    #[cfg(not(target_family = "wasm"))]
    if SHIPPED.get().is_none() {
        install(include_bytes!("../../data/puzzles.jsonl")).expect("the benchmark writes puzzles");
    }
    SHIPPED.get().map_or(&[], Vec::as_slice)
}
