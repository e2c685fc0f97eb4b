//! What release 0.1.0 played, judged and trained, by the start of its SHA-256 digest.

use std::fs;

use sha2::{Digest, Sha256};

use crate::{arena, command, run, run_with};

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[test]
fn seeded_games_are_the_same_byte_for_byte() {
    for (args, expected) in [
        ("expert hard --games 4", "7d43713f2818cbe6"),
        ("medium expert --games 4 --rules bsd", "d064731d2cb632da"),
        ("easy expert random --games 3 --rules parker", "58258e6c4770dde2"),
        ("expert medium --games 2 --teams", "bf0e9eb978ac1bf7"),
        ("expert hard medium easy random --games 10 --rules family", "69e71a3e93eeda11"),
        ("hard expert easy --games 1 --rules parker --teams", "eb78269edf7979a9"),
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

/// A checkpoint is too large to keep here, so the very same one is made again.
#[test]
fn its_training_checkpoint_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let [checkpoint, weights] =
        ["checkpoint", "expert"].map(|name| folder.path().join(format!("{name}.safetensors")));
    // The second run finds the checkpoint, and writes both files from it.
    for _ in 0..2 {
        let trained = run(command("train --steps 4 --threads 2").arg(folder.path()));
        assert!(trained.out.contains("17846 moves"), "{}", trained.err);
        assert_eq!(digest(fs::read(&checkpoint).unwrap()), "6d5d159dc1d93b90");
        assert_eq!(digest(fs::read(&weights).unwrap()), "a342fb4a7054933f");
        fs::remove_file(&weights).unwrap();
    }
}
