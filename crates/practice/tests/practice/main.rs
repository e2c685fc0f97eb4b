mod daily;
#[path = "../../benches/practice/games.rs"]
mod games;
mod habits;
mod puzzles;
mod rating;
mod streak;
