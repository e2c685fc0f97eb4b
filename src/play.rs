use bornes_rules::{MAX_PLAYERS, Preset};
use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

#[derive(clap::Args)]
pub struct Args {}

pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.map(Preset::id)).try_map(|id| id.parse::<Preset>())
}

pub fn players_parser() -> RangedU64ValueParser<usize> {
    (2..=MAX_PLAYERS as u64).into()
}

pub fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
