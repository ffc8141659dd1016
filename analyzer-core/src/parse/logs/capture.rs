//! What people and tools add when they gather several logs into one file: prefixes, headings and prompts.

use memchr::memmem::find;

use crate::bytes::{among, length_until};

/// Whose lines follow, or whose line this is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    File(String),
    Container { namespace: String, pod: String, container: String },
}

/// Splits off the prefix of `grep -r`, `grep -rn` or `kubectl logs --prefix`.
pub(crate) fn split_prefix(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let head = &line[..line.len().min(600)];
    if line.starts_with(b"[pod/") {
        let end = memchr::memchr(b']', head)?;
        return Some((&line[..end], line.get(end + 2..).unwrap_or_default()));
    }
    if !line.first().is_some_and(|&first| first.is_ascii_alphanumeric() || first == b'.' || first == b'/') {
        return None;
    }
    // Only a path that is surely one may hold spaces.
    let ends = if line.starts_with(b"./") || line.starts_with(b"/") { b":\"\"" } else { b":\" " };
    let (path, rest) = line.split_at(length_until(head, |bytes| among(bytes, ends)));
    if !head[path.len()..].starts_with(b":") || rest.starts_with(b"://") || path.ends_with(b".go") {
        return None;
    }
    let is_log = find(path, b".log").is_some();
    match after_line_number(&rest[1..]) {
        Some(rest) if is_log || path.contains(&b'/') || path.ends_with(b".txt") => Some((path, rest)),
        // "/var/log/x.log: no such file" is a message about a file.
        None if is_log && !rest.starts_with(b": ") && rest.len() > 1 => Some((path, &rest[1..])),
        _ => None,
    }
}

/// Skips the `12:` of `grep -n`.
pub(crate) fn after_line_number(line: &[u8]) -> Option<&[u8]> {
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    line[digits..].strip_prefix(b":").filter(|_| digits > 0)
}

pub(crate) fn origin_of_prefix(prefix: &[u8]) -> Origin {
    let prefix = String::from_utf8_lossy(prefix);
    match prefix.strip_prefix("[pod/").and_then(|rest| rest.split_once('/')) {
        Some((pod, container)) => {
            Origin::Container { namespace: String::new(), pod: pod.into(), container: container.into() }
        }
        None => Origin::File(prefix.into_owned()),
    }
}

pub(crate) enum Heading {
    Start(Origin),
    End,
}

/// The headings of `kubectl cluster-info dump`, and of `tail` or `head` over several files.
pub(crate) fn heading(line: &[u8]) -> Option<Heading> {
    if !line.starts_with(b"==") {
        return None;
    }
    let line = str::from_utf8(line).ok()?.trim_end();
    if let Some(path) = line.strip_prefix("==> ").and_then(|rest| rest.strip_suffix(" <==")) {
        return Some(Heading::Start(Origin::File(path.to_owned())));
    }
    if line.starts_with("==== END logs for ") {
        return Some(Heading::End);
    }
    let (container, pod) =
        line.strip_prefix("==== START logs for container ")?.strip_suffix(" ====")?.split_once(" of pod ")?;
    let (namespace, pod) = pod.split_once('/')?;
    Some(Heading::Start(Origin::Container {
        namespace: namespace.into(),
        pod: pod.into(),
        container: container.into(),
    }))
}

/// The command, where the line is a shell's prompt.
pub(crate) fn typed_command(line: &[u8]) -> Option<&[u8]> {
    const COMMANDS: &[&[u8]] =
        &[b"kubectl ", b"k ", b"etcdctl ", b"curl ", b"cat ", b"sudo ", b"journalctl ", b"crictl "];
    let is_command = |text: &[u8]| COMMANDS.iter().any(|command| text.starts_with(command));
    let line = line.trim_ascii_start();
    if line.starts_with(b"curl -") || line.starts_with(b"curl http") || line.starts_with(b"kubectl get ") {
        return Some(line);
    }
    let head = &line[..line.len().min(120)];
    let mark =
        memchr::memchr3_iter(b'$', b'#', b'>', head).find(|&at| line.get(at + 1).is_none_or(|&next| next == b' '))?;
    let (prompt, command) = (&line[..mark], line[mark + 1..].trim_ascii_start());
    // user@host:~$, [user@host dir]$ and Photon's user@host [ ~ ]#
    let first_word = prompt.split(|&byte| byte == b' ').next().unwrap_or_default();
    let names_a_user = line[mark] != b'>'
        && first_word.contains(&b'@')
        && !first_word.contains(&b'"')
        && (prompt.ends_with(b"]") || prompt.trim_ascii_end().len() == first_word.len());
    let is_prompt = names_a_user || (prompt.is_empty() && line[mark] == b'$') || is_command(command);
    is_prompt.then_some(command)
}

/// Whether the text before a match is a command that searches for it, as in a shell's history or sudo's log.
pub(crate) fn is_search_for(before_match: &[u8]) -> bool {
    const SEARCHERS: &[&[u8]] = &[
        b"grep",
        b"zgrep",
        b"egrep",
        b"fgrep",
        b"zegrep",
        b"ugrep",
        b"rg",
        b"awk",
        b"sed",
        b"findstr",
        b"select-string",
    ];
    let mut words = before_match.split_inclusive(|byte| matches!(byte, b' ' | b'/' | b'=' | b'|' | b';'));
    words.any(|word| word.strip_suffix(b" ").is_some_and(|word| word.len() < 14 && SEARCHERS.contains(&word)))
}
