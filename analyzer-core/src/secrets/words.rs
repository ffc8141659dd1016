//! Word boundaries in log text, which may be JSON-escaped, URL-encoded or coloured.

/// The longest DNS name, and so the furthest that a scanner needs to look for a name's end.
pub(crate) const MAX_NAME: usize = 253;

/// The longest prefix of `text` whose characters all pass `test`.
pub(crate) fn leading(text: &str, test: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !test(c)).unwrap_or(text.len())]
}

/// The first `limit` characters of `text`.
pub(crate) fn first_chars(text: &str, limit: usize) -> &str {
    text.char_indices().nth(limit).map_or(text, |(end, _)| &text[..end])
}

/// The end of `text`, of at most `limit` bytes.
pub(crate) fn last_chars(text: &str, limit: usize) -> &str {
    let start = (text.len().saturating_sub(limit)..).find(|&at| text.is_char_boundary(at));
    &text[start.unwrap_or(text.len())..]
}

/// Whether a word may start at `at`. The last letter of an escape such as `\n` or `%2F` belongs to no word.
pub(crate) fn starts_word(text: &str, at: usize) -> bool {
    let is_hex = |digits: &[&u8]| digits.iter().all(|digit| digit.is_ascii_hexdigit());
    match &text.as_bytes()[..at] {
        [] | [.., b'\\', b'n' | b'r' | b't'] => true,
        [.., b'%', a, b] if is_hex(&[a, b]) => true,
        [.., b'\\', b'u', a, b, c, d] if is_hex(&[a, b, c, d]) => true,
        [.., b'm'] => text[..at - 1].trim_end_matches(|c: char| c.is_ascii_digit() || c == ';').ends_with('['),
        [.., last] => !last.is_ascii_alphanumeric(),
    }
}

/// Whether a word ends where `rest` begins.
pub(crate) fn ends_word(rest: &str) -> bool {
    !rest.starts_with(|c: char| c.is_ascii_alphanumeric())
}

/// `text` after the line break, real or escaped, that it starts with.
pub(crate) fn after_line_break(text: &str) -> Option<&str> {
    let unescaped = text.trim_start_matches('\\');
    if unescaped.len() < text.len() { unescaped.strip_prefix(['n', 'r']) } else { text.strip_prefix(['\n', '\r']) }
}

/// `text` after any white space, real or escaped.
pub(crate) fn after_space(mut text: &str) -> &str {
    while let Some(rest) = after_line_break(text.trim_start_matches([' ', '\t'])) {
        text = rest;
    }
    text.trim_start_matches([' ', '\t'])
}

/// Whether only blanks are left of the line.
pub(crate) fn ends_line(rest: &str) -> bool {
    let rest = rest.trim_start_matches([' ', '\t']);
    rest.is_empty() || after_line_break(rest).is_some()
}

/// Whether only indentation comes before on the line.
pub(crate) fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n') || before.ends_with("\\n")
}

/// Whether `word` could stand in a sentence: lower-case letters, after at most one capital.
pub(crate) fn is_plain_word(word: &str) -> bool {
    let mut letters = word.trim_end_matches(['.', ':', ',']).chars();
    letters.next().is_some_and(|c| c.is_ascii_alphabetic()) && letters.all(|c| c.is_ascii_lowercase())
}

/// Whether `word` is in `list`, whose entries are separated by white space. Case is ignored.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split_ascii_whitespace().any(|entry| entry.eq_ignore_ascii_case(word))
}

/// What precedes a dotted name, given the start of its last part.
pub(crate) fn before_name(text: &str, start: usize) -> &str {
    let near = last_chars(&text[..start], MAX_NAME);
    &text[..start - near.len() + near.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || "._-".contains(c)).len()]
}
