//! Times a whole diagnosis beside whichever of `igzip`, `ugrep` and `rg` are installed.
//!
//! Without an argument it writes a bundle of its own. With a folder, it times those of `real/`, `real.tgz`, `tree/`,
//! `flat.tgz`, `nested.tgz` and `storm.tgz` that are in it.

mod bundle;
mod measure;

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use measure::{Result, Run, judge, median_time_and_highest_peak, run};

const ROUNDS: usize = 5;
const STRINGS: [&str; 8] = [
    "Leadership lease size is 0",
    "unable to fetch the kubeadm-config",
    "Failed to create vnetIf",
    "Some appliance components are not functioning",
    "failed to get etcdStatus",
    "MemberInspectionFailed",
    "not enough started members",
    "failed to reach the peerURL",
];
/// A name, ours, the command beside it, and the most that the ratio may be.
const RATIOS: [(&str, &str, &str, f64); 11] = [
    ("real.tgz / ugrep", "real.tgz", "ugrep real", 0.5),
    ("real.tgz / igzip", "real.tgz", "igzip real", 7.0),
    ("real / rg", "real", "rg real", 10.0),
    ("nested / ugrep", "nested", "ugrep nested", 0.6),
    ("flat / ugrep", "flat", "ugrep flat", 0.7),
    ("flat / igzip", "flat", "igzip flat", 1.9),
    ("nested / igzip", "nested", "igzip flat", 1.9),
    ("tree / rg", "tree", "rg tree", 5.0),
    ("storm / flat", "storm", "flat", 1.5),
    ("ten times the size", "tenfold", "nested", 11.0),
    ("500 more signatures", "real, +500", "real", 1.25),
];

fn main() -> Result<ExitCode> {
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let scratch = scratch.path();
    let given = std::env::args().skip(1).find(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let folder = given.as_deref().unwrap_or(scratch);
    if given.is_none() {
        bundle::write(scratch)?;
    }
    write_signatures(&scratch.join("signatures"))?;
    fs::write(
        scratch.join("small.log"),
        "E0308 09:12:00.000000       1 a.go:1] \"Sync failed\" err=\"EOF\"\n".repeat(500),
    )?;
    if folder.join("nested.tgz").exists() {
        let mut tenfold = tar::Builder::new(File::create(scratch.join("tenfold.tar"))?);
        (0..10).try_for_each(|copy| tenfold.append_path_with_name(folder.join("nested.tgz"), format!("{copy}.tgz")))?;
        tenfold.finish()?;
    }

    let mut commands = commands(folder, scratch);
    let mut runs: BTreeMap<&str, Vec<Run>> = BTreeMap::new();
    // The commands take turns, so that a noisy machine slows all alike.
    for _ in 0..ROUNDS {
        for (name, command) in &mut commands {
            // Only for igzip is status 1 an error. An incomplete input gives us status 3.
            let expected: &[i32] = if name.starts_with("igzip") { &[0] } else { &[0, 1, 3] };
            runs.entry(name).or_default().push(run(command, expected)?);
        }
    }
    let runs: BTreeMap<&str, Run> =
        runs.into_iter().map(|(name, runs)| (name, median_time_and_highest_peak(runs))).collect();
    runs.iter().for_each(|(name, run)| println!("{name:<14} {:>7.3} s {:>5.0} MB", run.seconds, run.peak_mb));

    let ratio = |&(name, ours, other, most): &(&'static str, &str, &str, f64)| {
        Some((name, runs.get(ours)?.seconds / runs.get(other)?.seconds, most))
    };
    let mut bounds: Vec<_> = RATIOS.iter().filter_map(ratio).collect();
    bounds.push(("peak memory in MB", runs.values().map(|run| run.peak_mb).fold(0.0, f64::max), 200.0));
    bounds.push(("a small log, in ms", runs["small"].seconds * 1000.0, 50.0));
    Ok(judge(&bounds))
}

fn commands(folder: &Path, scratch: &Path) -> Vec<(&'static str, Command)> {
    let command = |program: &str, options: &[&str], path: PathBuf| {
        let is_installed = Command::new(program).arg("--version").output().is_ok();
        let mut command = Command::new(program);
        command.args(options).arg(&path);
        (is_installed && path.exists()).then_some(command)
    };
    let ours = |options: &[&str], path| {
        command(env!("CARGO_BIN_EXE_bundle-scan"), &[&["--format", "json"], options].concat(), path)
    };
    let strings: Vec<&str> = ["-c", "-F"].into_iter().chain(STRINGS.iter().flat_map(|string| ["-e", string])).collect();
    let search = |program, options: &[&str], name| command(program, &[options, &strings].concat(), folder.join(name));
    let commands = [
        ("real.tgz", ours(&[], folder.join("real.tgz"))),
        ("real", ours(&[], folder.join("real"))),
        ("nested", ours(&[], folder.join("nested.tgz"))),
        ("flat", ours(&[], folder.join("flat.tgz"))),
        ("tree", ours(&[], folder.join("tree"))),
        ("storm", ours(&[], folder.join("storm.tgz"))),
        ("tenfold", ours(&[], scratch.join("tenfold.tar"))),
        ("real, +500", ours(&["--signatures", &scratch.join("signatures").to_string_lossy()], folder.join("real"))),
        ("small", ours(&[], scratch.join("small.log"))),
        ("ugrep nested", search("ugrep", &["-z", "--zmax=3"], "nested.tgz")),
        ("ugrep flat", search("ugrep", &["-z"], "flat.tgz")),
        ("rg tree", search("rg", &[], "tree")),
        ("igzip flat", command("igzip", &["-t", "-S", ".tgz"], folder.join("flat.tgz"))),
        ("ugrep real", search("ugrep", &["-z", "--zmax=3"], "real.tgz")),
        ("rg real", search("rg", &[], "real")),
        ("igzip real", command("igzip", &["-t", "-S", ".tgz"], folder.join("real.tgz"))),
    ];
    commands.into_iter().filter_map(|(name, command)| Some((name, command?))).collect()
}

/// Their messages are made of words that logs are full of, which is the hard case for the prefilter.
fn write_signatures(folder: &Path) -> Result<()> {
    const WORDS: [&str; 8] =
        ["machine", "volume", "request", "namespace", "controller", "connection", "segment", "status"];
    fs::create_dir_all(folder)?;
    for number in 0..500 {
        let [first, second, third] = [number % 8, number / 8 % 8, number / 64].map(|word| WORDS[word]);
        let signature = format!(
            "version: 1\nid: made-up-{number}\ntitle: A failure\nseverity: warning\nbasis: source\ncause: None.\nremedy: None.\n\
             events:\n  local.e{number}: {{says: ['failed to update the {first} of {second} for {third} <name>'], fields: {{name: name}}}}\n\
             steps:\n  seen: {{event: local.e{number}}}\nlikely: seen\n"
        );
        fs::write(folder.join(format!("{number}.yaml")), signature)?;
    }
    Ok(())
}
