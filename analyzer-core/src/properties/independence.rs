//! The report depends on what the input says, and not on how it is stored or read.

use proptest::prelude::*;
use proptest::sample::select;

use super::material::{EXAMPLES, Ticket, mangled_text, scan, scanner, ticket};
use super::packing::Packing;
use super::seeded;
use crate::{Format, Scanner};

/// As JSON, so that a failure can name the first line that differs.
fn report(scanner: &Scanner, input: &[u8]) -> String {
    scan(scanner, input).render(Format::Json)
}

fn first_difference<'r>(left: &'r str, right: &'r str) -> Option<(&'r str, &'r str)> {
    left.lines().zip(right.lines()).find(|(left, right)| left != right)
}

fn without_short_cuts() -> Scanner {
    let mut scanner = scanner();
    scanner.options.without_short_cuts = true;
    scanner
}

/// Only a member of some size is handed to another thread.
fn padded(files: Ticket) -> Ticket {
    files.into_iter().map(|(path, text)| (path, text + &format!("{:99}\n", "").repeat(90))).collect()
}

#[test]
fn the_short_cuts_change_no_example() {
    let (with, without) = (scanner(), without_short_cuts());
    for files in EXAMPLES.iter() {
        let archive = Packing::Tar.pack(files);
        assert_eq!(first_difference(&report(&with, &archive), &report(&without, &archive)), None, "{files:?}");
    }
}

#[test]
fn a_repeated_line_gives_what_it_gives_when_matched_anew() {
    let (with, without) = (scanner(), without_short_cuts());
    let texts = EXAMPLES.iter().step_by(8).flatten().map(|(_, text)| text);
    for text in texts.map(|text| text.lines().map(|line| format!("{line}\n").repeat(4)).collect::<String>()) {
        let text = text.as_bytes();
        assert_eq!(first_difference(&report(&with, text), &report(&without, text)), None);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_thread_count_changes_nothing(files in ticket(), jobs in 2..6_usize) {
        let archive = Packing::Tar.pack(&padded(files));
        let mut threaded = scanner();
        threaded.options.jobs = jobs;
        let (expected, found) = (report(&scanner(), &archive), report(&threaded, &archive));
        prop_assert_eq!(first_difference(&expected, &found), None);
    }

    #[test]
    fn the_block_size_changes_nothing(text in mangled_text(), block_bytes in prop_oneof![1..8_usize, 8..2000_usize]) {
        let mut in_small_blocks = scanner();
        in_small_blocks.options.block_bytes = Some(block_bytes);
        let (expected, found) = (report(&scanner(), &text), report(&in_small_blocks, &text));
        prop_assert_eq!(first_difference(&expected, &found), None);
    }

    #[test]
    fn the_order_of_members_changes_nothing(
        (files, shuffled) in ticket().prop_flat_map(|files| (Just(files.clone()), Just(files).prop_shuffle()))
    ) {
        let [expected, found] = [files, shuffled].map(|files| report(&scanner(), &Packing::Tar.pack(&files)));
        prop_assert_eq!(first_difference(&expected, &found), None);
    }

    #[test]
    fn the_packing_changes_nothing(files in ticket(), packing in select(&Packing::ALL[1..])) {
        let [expected, found] = [Packing::Tar, packing].map(|packing| report(&scanner(), &packing.pack(&files)));
        prop_assert_eq!(first_difference(&expected, &found), None);
    }

    #[test]
    fn the_short_cuts_change_no_mangled_text(text in mangled_text()) {
        let (expected, found) = (report(&without_short_cuts(), &text), report(&scanner(), &text));
        prop_assert_eq!(first_difference(&expected, &found), None);
    }
}
