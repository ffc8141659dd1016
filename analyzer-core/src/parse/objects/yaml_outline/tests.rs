use proptest::prelude::*;

use super::super::yaml::parse;
use super::*;
use crate::parse::objects::tree::Builder;
use crate::{Limits, Signatures};

fn lines_of(text: &str) -> Lines {
    let mut lines = Lines::default();
    for (number, line) in (1..).zip(text.lines()) {
        lines.push(number, line, line.len() - line.trim_start().len());
    }
    lines
}

fn parsed(lines: &Lines) -> Option<Node> {
    parse(lines, &Limits::default(), &mut Builder::default()).ok().flatten()
}

fn outline(text: &str, paths: &KeyPaths) -> Option<Node> {
    read(&lines_of(text), paths, DEEPEST, &parsed)
}

/// Each value with its path and lines.
fn values(node: &Node, path: &str) -> Vec<String> {
    let path = format!("{path}/{}{}", &*node.key, if node.is_list { "[]" } else { "" });
    let own = node.scalar.iter().filter(|text| !["", "~"].contains(&text.as_str()));
    let own = own.map(|text| format!("{path} {:?} {text}", node.lines()));
    own.chain(node.children.iter().flat_map(|child| values(child, &path))).collect()
}

const MACHINE: &str = "kind: Machine\nmetadata:\n  name: m\n  managedFields:\n  - manager: kubectl\n\
                       spec:\n  clusterName: c\n  colour: blue\n";

#[test]
fn what_no_scan_reads_is_passed_over() {
    let root = outline(MACHINE, &KeyPaths::read_with(&Signatures::built_in().0)).unwrap();
    assert_eq!(values(&root, ""), ["//kind 1..=1 Machine", "//metadata/name 3..=3 m", "//spec/clusterName 7..=7 c"]);
}

#[test]
fn what_a_loaded_signature_reads_is_kept() {
    let yaml = "version: 1\nevents:\n  local.blue: {object: Machine, where: {spec.colour: blue}}\n";
    let signatures = Signatures::builder().yaml("blue.yaml", yaml).build().unwrap();
    let root = outline(MACHINE, &KeyPaths::read_with(&signatures.0)).unwrap();
    assert_eq!(root.text_at("spec.colour"), Some("blue"));
}

#[test]
fn an_unusual_layout_is_left_to_the_parser() {
    for text in
        ["kind: A\n\"spec\": 1\n", "items:\n-   a: 1\n    b: 2\nkind: &k A\nlike: *k\n", "a:\n    b: 1\n  c: 2\n"]
    {
        assert!(outline(text, KeyPaths::ALL).is_none(), "{text}");
    }
}

/// A value as it follows its key, with `\n` before each further line.
fn value() -> impl Strategy<Value = String> {
    #[rustfmt::skip]
    let scalars = vec![
        " one", " 'a: b'", " 'it''s'", " 'a\\tb'", " \"a\\tb\"", " a # note", " http://a:1/#b", " --flag=1", " -1", " []", " {}", " [a, b]",
        " {a: b}", " long\n  and folded", " 'long\n  and: quoted'", " |-\n  a: b\n  - c", " >-\n  one\n  two", " é",
    ];
    prop::sample::select(scalars).prop_map(str::to_owned).prop_recursive(4, 24, 3, |inner| {
        let map = |values: Vec<String>| -> String {
            values.iter().zip(["a", "b.c/d", "e"]).map(|(value, key)| format!("\n{key}:{value}")).collect()
        };
        let indented = |text: String| text.replace('\n', "\n  ");
        let item = move |values| format!("\n- {}", indented(map(values)).trim_start());
        let values = prop::collection::vec(inner, 1..4);
        prop_oneof![
            values.clone().prop_map(move |values| indented(map(values))),
            prop::collection::vec(values, 1..3).prop_map(move |items| items.into_iter().map(item).collect()),
            Just("\n- x\n- 'y: z'".to_owned()),
        ]
    })
}

proptest! {
    #![proptest_config(crate::properties::seeded(300))]

    #[test]
    fn the_outline_is_what_the_parser_reads(first in value(), second in value()) {
        let text = format!("first:{first}\nsecond:{second}\nlast: one\n");
        let whole = parsed(&lines_of(&text)).unwrap();
        prop_assert_eq!(values(&outline(&text, KeyPaths::ALL).unwrap(), ""), values(&whole, ""), "{}", text);
    }
}
