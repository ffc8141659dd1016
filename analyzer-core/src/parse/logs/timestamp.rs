//! The ways in which logs write a time.

use chrono::DateTime;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take, take_while, take_while1};
use nom::character::complete::{char, digit1, space0, space1, u32 as number};
use nom::combinator::value;
use nom::number::complete::double;
use nom::sequence::{delimited, preceded, terminated};

use super::Parsed;
use crate::time::{DAY, FIRST_REAL_YEAR, HOUR, MINUTE, Micros, PLACEHOLDER_YEAR, SECOND, Stamp, has_year};

const NO: nom::Err<()> = nom::Err::Error(());

#[inline]
fn digits<const N: usize>(input: &[u8]) -> Parsed<'_, u32> {
    let (text, rest) = input.split_first_chunk::<N>().ok_or(NO)?;
    let value = text.iter().fold(0, |value, digit| value * 10 + u32::from(digit & 15));
    if text.iter().all(u8::is_ascii_digit) { Ok((rest, value)) } else { Err(NO) }
}

/// The number that two digits make, or 100 if they are none. Every line has a time, so its parsers spare branches.
#[inline]
fn two_digits(tens: u8, ones: u8) -> u32 {
    let [tens, ones] = [tens, ones].map(|digit| u32::from(digit.wrapping_sub(b'0')));
    if tens.max(ones) > 9 { 100 } else { tens * 10 + ones }
}

/// How many digits eight bytes start with, and the millionths that they make after a decimal point.
#[inline]
fn leading_decimals(bytes: u64) -> (usize, Micros) {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let values = bytes ^ each(b'0');
    let others = (((values & each(0x7f)) + each(0x76)) | values) & each(0x80);
    let digits = values & (others.wrapping_sub(1) & !others) >> 7;
    let pair = |at: u32| (digits >> (16 * at) & 15) * 10 + (digits >> (16 * at + 8) & 15);
    (others.trailing_zeros() as usize / 8, (pair(0) * 10_000 + pair(1) * 100 + pair(2)) as Micros)
}

#[inline(always)]
fn fraction(input: &[u8]) -> Parsed<'_, Micros> {
    let [b'.' | b',', text @ ..] = input else { return Err(NO) };
    let padded = || std::array::from_fn(|at| text.get(at).copied().unwrap_or(0));
    let (count, micros) = leading_decimals(u64::from_le_bytes(text.first_chunk().copied().unwrap_or_else(padded)));
    let more = if count == 8 { text[8..].iter().take_while(|byte| byte.is_ascii_digit()).count() } else { 0 };
    if count == 0 { Err(NO) } else { Ok((&text[count + more..], micros)) }
}

#[inline(always)]
pub(crate) fn time_of_day(input: &[u8]) -> Parsed<'_, Micros> {
    let &[h, hh, b':', m, mm, b':', s, ss, ref rest @ ..] = input else { return Err(NO) };
    let (hour, minute, second) = (two_digits(h, hh), two_digits(m, mm), two_digits(s, ss));
    if hour > 23 || minute > 59 || second > 60 {
        return Err(NO);
    }
    let (rest, micros) = fraction(rest).unwrap_or((rest, 0));
    Ok((rest, Micros::from(hour * 3600 + minute * 60 + second) * SECOND + micros))
}

/// `Z`, ` UTC`, `+01:00` or ` +0100`.
#[inline]
fn zone(input: &[u8]) -> Option<(&[u8], Micros)> {
    if let [b'Z', rest @ ..] | [b' ', b'U', b'T', b'C', rest @ ..] = input {
        return Some((rest, 0));
    }
    let &[sign @ (b'+' | b'-'), h, hh, ref rest @ ..] = input.strip_prefix(b" ").unwrap_or(input) else { return None };
    let &[m, mm, ref rest @ ..] = rest.strip_prefix(b":").unwrap_or(rest) else { return None };
    let (hours, minutes) = (two_digits(h, hh), two_digits(m, mm));
    let offset = Micros::from(hours) * HOUR + Micros::from(minutes) * MINUTE;
    (hours <= 14 && minutes < 100)
        .then(|| (rest.strip_prefix(b" UTC").unwrap_or(rest), if sign == b'-' { -offset } else { offset }))
}

#[inline]
fn midnight(year: i32, month: u32, day: u32) -> Result<Micros, nom::Err<()>> {
    // chrono's calendar costs more than all the rest of reading a line. This one holds from 1970 to 2099.
    const DAYS_BEFORE: [u32; 13] = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
    let days_before =
        |month: u32| Some(DAYS_BEFORE.get(month.checked_sub(1)? as usize)? + u32::from(year % 4 == 0 && month > 2));
    let (start, end) = days_before(month).zip(days_before(month + 1)).ok_or(NO)?;
    if day == 0 || day > end - start {
        return Err(NO);
    }
    Ok((Micros::from((year - 1970) * 365 + (year - 1969) / 4) + Micros::from(start + day - 1)) * DAY)
}

/// `2025-03-08T12:36:45.007Z`, and its kin with slashes, a space, a comma, `+0100` or no zone.
#[inline]
pub(crate) fn iso(input: &[u8]) -> Parsed<'_, Stamp> {
    let &[c, cc, y, yy, b'-' | b'/', m, mm, b'-' | b'/', d, dd, b'T' | b' ', ref rest @ ..] = input else {
        return Err(NO);
    };
    let (century, year) = (two_digits(c, cc) as i32, two_digits(y, yy) as i32);
    if year > 99 || !(FIRST_REAL_YEAR..2100).contains(&(century * 100 + year)) {
        return Err(NO);
    }
    let (rest, time) = time_of_day(rest)?;
    let local = midnight(century * 100 + year, two_digits(m, mm), two_digits(d, dd))? + time;
    Ok(match zone(rest) {
        Some((rest, offset)) => (rest, Stamp { micros: local - offset, zoned: true }),
        None => (rest, Stamp { micros: local, zoned: false }),
    })
}

/// syslog's `Feb 11 19:03:01`.
pub(crate) fn month_day(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, month) = month(input)?;
    let (rest, day) = match *rest {
        [b' ', tens @ b'0'..=b'9', ones, b' ', ref rest @ ..] => (rest, two_digits(tens, ones)),
        _ => delimited(space1, number, char(' ')).parse(rest)?,
    };
    let (rest, time) = time_of_day(rest)?;
    Ok((rest, Stamp { micros: midnight(PLACEHOLDER_YEAR, month, day)? + time, zoned: false }))
}

#[inline]
fn month(input: &[u8]) -> Parsed<'_, u32> {
    const MONTHS: &[[u8; 3]] = b"JanFebMarAprMayJunJulAugSepOctNovDec".as_chunks().0;
    let (name, rest) = input.split_first_chunk().ok_or(NO)?;
    Ok((rest, MONTHS.iter().position(|month| month == name).ok_or(NO)? as u32 + 1))
}

fn weekday(input: &[u8]) -> Parsed<'_, ()> {
    let is_day = |name: &[u8]| b"MonTueWedThuFriSatSun".chunks_exact(3).any(|day| day == name).then_some(());
    terminated(take(3_usize).map_opt(is_day), char(' ')).parse(input)
}

fn year(input: &[u8]) -> Parsed<'_, i32> {
    digits::<4>.map_opt(|year| Some(year as i32).filter(|year| (FIRST_REAL_YEAR..2100).contains(year))).parse(input)
}

/// `Sun Mar  9 10:00:00 2025`, as `dmesg -T` prints it.
pub(crate) fn ctime(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, ((), month, _, day, _, time, _, year)) =
        (weekday, month, space1, number, char(' '), time_of_day, char(' '), year).parse(input)?;
    Ok((rest, Stamp { micros: midnight(year, month, day)? + time, zoned: false }))
}

/// Kibana's `Mar 9, 2025 @ 10:00:00.123`, in the zone of someone's browser.
fn kibana(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, (month, _, day, _, year, _, time)) =
        (month, char(' '), number, tag(", "), year, tag(" @ "), time_of_day).parse(input)?;
    Ok((rest, Stamp { micros: midnight(year, month, day)? + time, zoned: false }))
}

/// A time that may end in its zone's name. One that several zones share, such as CST or IST, tells nothing.
fn with_zone_name(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, stamp) = iso(input)?;
    let in_name = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit() || matches!(byte, b'+' | b'-');
    let named: Parsed<'_, _> = preceded(char(' '), take_while1(in_name)).parse(rest);
    let (false, Ok((rest, name))) = (stamp.zoned, named) else { return Ok((rest, stamp)) };
    let hours = match name {
        b"GMT" | b"WET" => 0,
        b"CET" | b"BST" | b"WEST" => 1,
        b"CEST" | b"EET" | b"SAST" => 2,
        b"EEST" | b"MSK" => 3,
        b"HKT" | b"AWST" => 8,
        b"JST" | b"KST" => 9,
        b"AEST" => 10,
        b"AEDT" => 11,
        b"EDT" => -4,
        b"EST" | b"CDT" => -5,
        b"MDT" => -6,
        b"MST" | b"PDT" => -7,
        b"PST" => -8,
        [b'+', hours @ ..] if hours.len() == 2 => Micros::from(digits::<2>(hours)?.1),
        [b'-', hours @ ..] if hours.len() == 2 => -Micros::from(digits::<2>(hours)?.1),
        _ => return Ok((rest, stamp)),
    };
    Ok((rest, Stamp { micros: stamp.micros - hours * HOUR, zoned: true }))
}

/// `Sun 2025-03-09 10:00:00 UTC`, as `journalctl -o short-full` prints it.
pub(crate) fn with_weekday(input: &[u8]) -> Parsed<'_, Stamp> {
    preceded(weekday, with_zone_name).parse(input)
}

/// `1741514400.123456 `, as `journalctl -o short-unix` prints it.
pub(super) fn unix(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, (high, low, micros, _)) = (digits::<5>, digits::<5>, fraction, char(' ')).parse(input)?;
    let seconds = Micros::from(high) * 100_000 + Micros::from(low);
    Ok((rest, Stamp { micros: seconds * SECOND + micros, zoned: true }))
}

/// The kernel's `[ 7000.120044]`, which counts from a start that the line does not give.
pub(super) fn uptime(input: &[u8]) -> Parsed<'_, ()> {
    let delta = take_while(|byte: u8| byte.is_ascii_digit() || b" .<>*".contains(&byte));
    value((), (char('['), space0, digit1, char('.'), digits::<6>, delta, char(']'))).parse(input)
}

/// The value of an export's time field.
pub(crate) fn of_export(text: &[u8]) -> Option<Stamp> {
    // A float cannot hold Loki's nanoseconds.
    let text = if text.len() == 19 && text.iter().all(u8::is_ascii_digit) { &text[..16] } else { text };
    alt((with_zone_name, with_weekday, kibana)).parse(text).ok().map(|(_, stamp)| stamp).or_else(|| value_of(text))
}

/// klog's `0308 12:36:45.007061`.
#[inline]
pub(super) fn klog(input: &[u8]) -> Parsed<'_, Stamp> {
    let &[m, mm, d, dd, b' ', ref rest @ ..] = input else { return Err(NO) };
    let (rest, time) = time_of_day(rest)?;
    Ok((rest, Stamp { micros: midnight(PLACEHOLDER_YEAR, two_digits(m, mm), two_digits(d, dd))? + time, zoned: false }))
}

/// Seconds, milliseconds, microseconds or nanoseconds since 1970, told apart by size.
pub(super) fn epoch(input: &[u8]) -> Parsed<'_, Stamp> {
    let (rest, count) = double(input)?;
    let micros =
        [1e6, 1e3, 1.0, 1e-3].map(|scale| count * scale).into_iter().find(|micros| (1e15..5e15).contains(micros));
    Ok((rest, Stamp { micros: micros.ok_or(NO)? as Micros, zoned: true }))
}

/// A time that fills a whole value.
pub(crate) fn value_of(text: &[u8]) -> Option<Stamp> {
    if let Ok((_, stamp)) = iso(text).or_else(|_| epoch(text)) {
        return Some(stamp);
    }
    let micros = DateTime::parse_from_rfc2822(str::from_utf8(text).ok()?).ok()?.timestamp_micros();
    has_year(micros).then_some(Stamp { micros, zoned: true })
}

/// The date in the banner of journalctl or cloud-init, which gives a year to the lines that follow. It is
/// `zoned` where the banner says that they are in UTC.
pub(crate) fn of_banner(line: &[u8]) -> Option<Stamp> {
    let after = |marker: &[u8]| memchr::memmem::find(line, marker).map(|at| &line[at + marker.len()..]);
    let in_utc = |stamp| Stamp { zoned: after(b" UTC").or_else(|| after(b" +0000")).is_some(), ..stamp };
    if line.starts_with(b"-- ") {
        return iso(after(b"end at ").or_else(|| after(b" at "))?.get(4..)?).ok().map(|(_, stamp)| in_utc(stamp));
    }
    line.starts_with(b"Cloud-init v.").then(|| value_of(after(b" at ")?.get(..31)?)).flatten().map(in_utc)
}
