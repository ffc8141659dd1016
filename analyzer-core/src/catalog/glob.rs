//! Patterns for one name: `*` for any text, `#` for a hexadecimal number, and `<field>` for text to keep.
//!
//! Hundreds are loaded at every start, so they are not regular expressions, which are slow to build.

use serde::Deserialize;

/// No file system takes a longer name, and the bound keeps backtracking cheap.
const LONGEST_NAME: usize = 255;

#[derive(Clone, Debug)]
enum Piece {
    Literal(String),
    Any,
    Hex,
    Field(String),
}

impl Piece {
    fn literal(&self) -> Option<&str> {
        if let Self::Literal(literal) = self { Some(literal) } else { None }
    }
}

/// A name, with `*` for any text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "String"))]
#[serde(from = "String")]
pub(crate) struct Glob {
    pieces: Vec<Piece>,
    /// The bytes that a name must start and end with, where they are fixed.
    first: Option<u8>,
    last: Option<u8>,
}

/// Each field's name and text.
pub(crate) type Fields<'g, 't> = Vec<(&'g str, &'t str)>;

impl From<String> for Glob {
    fn from(source: String) -> Self {
        let source = source.to_ascii_lowercase();
        let (mut pieces, mut rest) = (Vec::new(), source.as_str());
        while let Some(next) = rest.chars().next() {
            rest = &rest[next.len_utf8()..];
            match (next, rest.split_once('>'), pieces.last_mut()) {
                ('*', ..) => pieces.push(Piece::Any),
                ('#', ..) => pieces.push(Piece::Hex),
                ('<', Some((field, after)), _) => {
                    pieces.push(Piece::Field(field.to_owned()));
                    rest = after;
                }
                (_, _, Some(Piece::Literal(literal))) => literal.push(next),
                _ => pieces.push(Piece::Literal(next.into())),
            }
        }
        let first = pieces.first().and_then(Piece::literal).and_then(|start| start.bytes().next());
        let last = pieces.last().and_then(Piece::literal).and_then(|end| end.bytes().next_back());
        Self { pieces, first, last }
    }
}

impl Glob {
    pub fn fields(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| if let Piece::Field(name) = piece { Some(name.as_str()) } else { None })
    }

    /// `name` is in lower case.
    pub fn is_match(&self, name: &str) -> bool {
        self.capture(name, &mut Vec::new())
    }

    /// Rules out most names by their first and last letters.
    #[inline]
    pub fn may_match(&self, name: &str) -> bool {
        let name = name.as_bytes();
        self.first.is_none_or(|first| name.first() == Some(&first))
            && self.last.is_none_or(|last| name.last() == Some(&last))
    }

    /// Adds the fields, each as short as it can be, if the whole name matches.
    #[inline]
    pub fn capture<'g, 't>(&'g self, name: &'t str, fields: &mut Fields<'g, 't>) -> bool {
        self.may_match(name) && name.len() <= LONGEST_NAME && capture(&self.pieces, name, fields)
    }
}

fn capture<'g, 't>(pieces: &'g [Piece], text: &'t str, fields: &mut Fields<'g, 't>) -> bool {
    let Some((piece, rest)) = pieces.split_first() else { return text.is_empty() };
    let lengths = match (piece, rest) {
        (Piece::Literal(literal), _) => {
            let may_fit = text.as_bytes().first() == literal.as_bytes().first();
            return may_fit && text.strip_prefix(literal.as_str()).is_some_and(|text| capture(rest, text, fields));
        }
        (Piece::Hex, _) => 1..=text.bytes().take_while(u8::is_ascii_hexdigit).count(),
        (Piece::Any, []) => return true,
        (Piece::Any, [Piece::Literal(ending)]) => return text.ends_with(ending.as_str()),
        (Piece::Any, _) => 0..=text.len(),
        (Piece::Field(_), _) => 1..=text.len(),
    };
    let next = if let [Piece::Literal(literal), ..] = rest { literal.as_bytes().first() } else { None };
    let lengths = lengths.filter(|&at| {
        if rest.is_empty() { at == text.len() } else { next.is_none() || text.as_bytes().get(at) == next }
    });
    let found = lengths.filter_map(|at| text.split_at_checked(at)).find(|(_, after)| capture(rest, after, fields));
    if let (Piece::Field(name), Some((value, _))) = (piece, found) {
        fields.push((name, value));
    }
    found.is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_grows_until_the_rest_fits() {
        let (glob, mut fields) = (Glob::from("<pod>_<container>-#.log".to_owned()), Vec::new());
        assert!(glob.capture("dns-1_kube-face-proxy-0af3.log", &mut fields));
        assert_eq!(fields, [("container", "kube-face-proxy"), ("pod", "dns-1")]);
        assert!(!glob.is_match("dns-1_proxy.log"));
    }
}
