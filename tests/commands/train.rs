use std::fs;

use crate::{command, run};

#[test]
fn training_writes_weights_and_keeps_a_checkpoint_of_another_run_untouched() {
    let folder = tempfile::tempdir().unwrap();
    let train =
        |steps| run(command(&format!("train --threads 2 --steps {steps}")).arg(folder.path()));
    assert_eq!(train(3).code, Some(0));
    let weights = || fs::read(folder.path().join("expert.safetensors")).unwrap();
    let trained = weights();
    assert!((1_000_000..2_000_000).contains(&trained.len()));
    train(4).assert_failed(1, "--steps 3 --seed 1 --threads 2");
    assert!(weights() == trained);
    fs::write(folder.path().join("checkpoint.safetensors"), "cut off").unwrap();
    train(3).assert_failed(1, "checkpoint.safetensors");
}
