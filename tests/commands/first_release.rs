//! What release 0.1.0 played, judged and trained, by the start of its SHA-256 digest.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{arena, command, run, run_with};

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The expert has been trained again since.
#[test]
fn seeded_games_are_the_same_byte_for_byte() {
    for (args, expected) in [
        ("hard hard --games 4", "f26c60c1844eb10c"),
        ("medium hard --games 4 --rules bsd", "f959350cfd59e93d"),
        ("easy hard random --games 3 --rules parker", "eaa163e420d98fce"),
        ("hard medium --games 2 --teams", "a84e9cdad2ecfad2"),
        ("hard hard medium easy random --games 10 --rules family", "153bf34c71cd804e"),
        ("hard medium easy --games 1 --rules parker --teams", "a4ae933ed72e4d40"),
    ] {
        let records = arena(&mut command(&format!("arena {args} --seed 11"))).1;
        assert_eq!(digest(records), expected, "{args}");
    }
}

/// Its figures have been corrected since.
#[test]
fn a_review_has_every_field_that_it_had() {
    let record = arena(&mut command("arena easy hard --games 1 --seed 11")).1;
    let review = run_with(&mut command("review - --json"), &record).json();
    let at = |path: &str| review.pointer(path).unwrap_or_else(|| panic!("no {path}"));
    for field in ["hand", "index", "seat", "loss", "options/0/win"] {
        assert!(at(&format!("/decisions/0/{field}")).is_number());
    }
    for field in ["move", "best", "options/0/move"] {
        assert!(at(&format!("/decisions/0/{field}")).is_string());
    }
    assert!(at("/sides/1/luck").is_f64() && at("/sides/1/loss").is_f64() && at("/rough") == false);
}

/// How many parameters a network of that release has.
const PARAMETERS: usize = 472_016;

/// A file laid out as that release did it, since a real one is too large to keep here.
fn release_file(tensors: &[(&str, &str, Vec<u8>)], note: &Value) -> Vec<u8> {
    let (mut header, mut data) = (json!({"__metadata__": {"note": note.to_string()}}), Vec::new());
    for (name, dtype, bytes) in tensors {
        let offsets = [data.len(), data.len() + bytes.len()];
        header[name] = json!({"dtype": dtype, "shape": [PARAMETERS], "data_offsets": offsets});
        data.extend(bytes);
    }
    let header = header.to_string();
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), &data].concat()
}

fn tensor<'a>(file: &'a [u8], name: &str) -> &'a [u8] {
    let (length, rest) = file.split_first_chunk().unwrap();
    let (header, data) = rest.split_at(u64::from_le_bytes(*length) as usize);
    let header: Value = serde_json::from_slice(header).unwrap();
    let [start, end] = [0, 1].map(|at| header[name]["data_offsets"][at].as_u64().unwrap() as usize);
    &data[start..end]
}

#[test]
fn its_training_checkpoint_opens_whole_and_goes_on() {
    let values = |prime: usize| (0..PARAMETERS).map(move |at| (at % prime) as f32 / 4096.0);
    let tensors = [("crowd", 7), ("duel", 11), ("mean", 13), ("square", 17)]
        .map(|(name, prime)| (name, "F32", values(prime).flat_map(f32::to_le_bytes).collect()));
    // The last three steps of eleven train the network for two players.
    for (done, changed) in [(11, [false; 4]), (9, [false, true, true, true])] {
        let folder = tempfile::tempdir().unwrap();
        let checkpoint = folder.path().join("checkpoint.safetensors");
        let training = json!({"steps": 11, "seed": 1, "threads": 2});
        let note = json!({"training": training, "steps": done, "moves": 17846});
        fs::write(&checkpoint, release_file(&tensors, &note)).unwrap();
        let trained = run(command("train --steps 11 --threads 2").arg(folder.path()));
        assert_eq!(trained.code, Some(0), "{}", trained.err);
        assert_eq!(trained.out.contains("17846 moves"), done == 11, "{}", trained.out);
        let file = fs::read(&checkpoint).unwrap();
        assert_eq!(tensors.each_ref().map(|it| tensor(&file, it.0) != it.2), changed);
    }
}

#[test]
fn its_weights_file_still_plays() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("expert.safetensors");
    let tensors = ["crowd", "duel"].map(|name| (name, "F16", vec![0; 2 * PARAMETERS]));
    fs::write(&file, release_file(&tensors, &json!({}))).unwrap();
    let mut usual = command("arena expert hard --games 2 --seed 1");
    let mut other = command("arena expert hard --games 2 --seed 1");
    assert!(arena(other.arg("--weights").arg(&file)).1 != arena(&mut usual).1);
}
