//! `--help`, completions and the manual page.

use std::process::Command;

use crate::home::{Home, assert_says};

#[test]
fn the_examples_of_play_are_games() {
    let home = Home::new();
    let help = home.pipe("play --help", "").out;
    let examples = help.split("Examples:\n").nth(1).unwrap().lines();
    let calls: Vec<_> =
        examples.filter_map(|line| line.split("bornes ").nth(1)?.split("  ").next()).collect();
    assert!(calls.len() > 3, "{help}");
    for call in calls {
        assert_says(&home.pipe(call, "").out, "Your move?");
    }
    assert_says(&home.pipe("join --help", "").out, "bornes join https://");
}

#[test]
fn bash_completes_commands_flags_and_presets() {
    let home = Home::new();
    let script = home.pipe("completions bash", "").out;
    for (words, completed) in
        [("pl", "play"), ("join --pl", "--plain"), ("play --rules f", "family")]
    {
        let ask = format!(
            "COMP_WORDS=(bornes {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _bornes bornes ${{COMP_WORDS[COMP_CWORD]}} ${{COMP_WORDS[COMP_CWORD - 1]}}; echo $COMPREPLY"
        );
        std::fs::write(home.path("ask.sh"), format!("{script}\n{ask}")).unwrap();
        let output = Command::new("bash").arg(home.path("ask.sh")).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), completed);
    }
    for shell in ["zsh", "fish", "powershell", "elvish"] {
        assert_says(&home.pipe(&format!("completions {shell}"), "").out, "go-after-remedy");
    }
}

#[test]
fn the_manual_page_has_every_command_with_its_flags() {
    let page = Home::new().pipe("manual", "").out;
    for part in [
        ".TH bornes 6",
        "BORNES PLAY",
        "BORNES JOIN",
        "BORNES SERVE",
        r"\-\-plain",
        "NO_COLOR",
        "EXIT STATUS",
    ] {
        assert_says(&page, part);
    }
}
