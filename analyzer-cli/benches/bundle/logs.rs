//! The benchmark's logs.

use super::Random;

const CAUSES: [&str; 4] = [
    "dial tcp 192.0.2.7:6443: connect: connection refused",
    "context deadline exceeded",
    "the object has been modified; please apply your changes to the latest version and try again",
    "not found",
];

fn clock(line: usize) -> String {
    format!("{:02}:{:02}:{:02}", 6 + line / 3600, line / 60 % 60, line % 60)
}

/// A message and, for one in ten, its error. As in real logs, a program fails in few ways and repeats them.
fn message(random: &mut Random) -> (String, Option<String>) {
    let error = (random.below(10) == 0).then(|| format!("pod \\\"{}\\\": {}", random.name(), CAUSES[random.below(4)]));
    (if error.is_some() { "Failed to sync the pod".to_owned() } else { format!("Synced the {}", random.word()) }, error)
}

fn klog(random: &mut Random, clock: &str, pod: &str) -> String {
    let (message, error) = message(random);
    let (level, error) = error.map_or(('I', String::new()), |error| ('E', format!(" err=\"{error}\"")));
    let (micros, file) = (random.below(1_000_000), random.word());
    format!("{level}0308 {clock}.{micros:06}       1 {file}.go:112] \"{message}\"{error} pod=\"shop/{pod}\"")
}

pub fn of_pod(random: &mut Random, pods: &[String], lines: usize) -> String {
    let grammar = random.below(4);
    let line = |line: usize| {
        let (clock, pod) = (clock(line), &pods[random.below(pods.len())]);
        let (message, error) = message(random);
        let record = match (grammar, error) {
            (0, None) => format!(r#"{{"level":"info","ts":"2025-03-08T{clock}Z","msg":"{message}","pod":"{pod}"}}"#),
            (0, Some(error)) => {
                format!(r#"{{"level":"warn","ts":"2025-03-08T{clock}Z","msg":"{message}","error":"{error}"}}"#)
            }
            (1, error) => format!("{message} of {pod} {}", error.unwrap_or_default()),
            _ => klog(random, &clock, pod),
        };
        format!("2025-03-08T{clock}.{:09}Z {record}\n", random.below(1_000_000_000))
    };
    (0..lines).map(line).collect()
}

pub fn journal(random: &mut Random, node: &str, lines: usize) -> String {
    let pods: Vec<String> = (0..40).map(|_| random.name()).collect();
    let line = |line: usize| {
        let (clock, pod) = (clock(line), &pods[random.below(pods.len())]);
        match random.below(3) {
            0 => format!(
                "Mar 08 {clock} {node} systemd[1]: Started libcontainer container {pod} for {}.\n",
                random.words(2)
            ),
            _ => format!("Mar 08 {clock} {node} kubelet[2210]: {}\n", klog(random, &clock, pod)),
        }
    };
    (0..lines).map(line).collect()
}
