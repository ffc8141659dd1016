//! logfmt, as containerd writes it: `time="2025-03-08T12:36:45Z" level=error msg="…"`.

use super::pairs::pairs;
use super::{Grammar, Record, level_named, timestamp};

pub(super) fn read(record: &mut Record<'_>) -> Option<()> {
    record.grammar = Grammar::Logfmt;
    let mut is_timed = false;
    for (key, value) in pairs(record.message).take(3) {
        match key {
            b"level" => record.level = level_named(value),
            b"time" | b"ts" => {
                is_timed = true;
                if record.wants_time() {
                    timestamp::value_of(value).into_iter().for_each(|time| record.offer_time(time));
                }
            }
            _ => {}
        }
        if is_timed && key == b"level" {
            break;
        }
    }
    Some(())
}
