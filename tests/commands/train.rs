use std::fs;

use serde_json::Value;

use crate::{arena, command, run, run_with};

#[test]
fn training_writes_weights_and_keeps_a_checkpoint_of_another_run_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let train =
        |steps| run(command(&format!("train --threads 2 --steps {steps}")).arg(folder.path()));
    assert_eq!(train(3).code, Some(0));
    let weights = || fs::read(folder.path().join("expert.safetensors")).unwrap();
    let trained = weights();
    assert!((900_000..1_000_000).contains(&trained.len()));
    train(4).assert_failed(1, "--steps 3 --seed 1 --threads 2");
    assert!(weights() == trained);
    fs::write(folder.path().join("checkpoint.safetensors"), "cut off").unwrap();
    train(3).assert_failed(1, "checkpoint.safetensors");
}

#[test]
fn the_race_network_depends_on_its_seed_and_steps_alone() {
    let trained = |seed: u32| {
        let folder = tempfile::tempdir().unwrap();
        let train = format!("train --race --steps 3 --seed {seed}");
        assert_eq!(run(command(&train).arg(folder.path())).code, Some(0));
        fs::read(folder.path().join("race.safetensors")).unwrap()
    };
    let weights = |file: &[u8]| file[file.len() - 1000..].to_vec();
    assert!(trained(1) == trained(1) && weights(&trained(1)) != weights(&trained(2)));
}

#[test]
fn other_weights_change_the_expert_and_the_coach() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run(command("train --steps 0").arg(folder.path())).code, Some(0));
    let untrained = format!("--weights {}", folder.path().join("expert.safetensors").display());
    let play = |flags: &str| {
        arena(&mut command(format!("arena expert hard --games 20 --seed 1 {flags}").trim()))
    };
    let ((usual, records), (worse, _)) = (play(""), play(&untrained));
    let wins = |report: &Value| report["bots"][0]["wins"].as_u64().unwrap();
    assert!(wins(&worse) + 4 < wins(&usual), "{worse} {usual}");
    let loss = |flags: &str| {
        let mut review = command(format!("review - --json {flags}").trim());
        run_with(&mut review, records.lines().next().unwrap()).json()["sides"][0]["loss"].as_f64()
    };
    assert!(loss("") < Some(0.001) && loss(&untrained) > Some(0.01));
    for (file, cause) in
        [("no-such-file", "no-such-file"), ("Cargo.toml", "not a safetensors file")]
    {
        run(&mut command(&format!("bot expert --weights {file}"))).assert_failed(1, cause);
    }
}
