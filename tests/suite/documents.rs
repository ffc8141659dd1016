//! Mail and web pages are read for their text; office files are named, with what to send instead.

use crate::support::pack::*;
use crate::support::pump::{self, LOG, STALL};
use crate::support::{Ticket, assert_contains, each_line, scan_file};

const HEADERS: &str = "From: ops@example.com\r\nSubject: the\r\n pumps\r\nMIME-Version: 1.0\r\n";

fn mail(kind: &str, parts: &[String]) -> String {
    let parts: String = parts.iter().map(|part| format!("--cut\r\n{part}\r\n")).collect();
    format!("{HEADERS}Content-Type: multipart/{kind}; boundary=cut\r\n\r\n{parts}--cut--\r\n")
}

fn attachment(name: &str, content: &[u8]) -> String {
    let headers = "Content-Type: application/octet-stream\r\nContent-Transfer-Encoding: base64";
    format!("{headers}\r\nContent-Disposition: attachment; filename={name}\r\n\r\n{}", base64(content))
}

fn html(body: &str) -> String {
    format!("<!DOCTYPE html>\n<html><head><style>p {{ margin: 0 }}</style></head><body>{body}</body></html>")
}

fn marked_up(line: &str) -> String {
    line.replace("pump ", "<b>pump</b>&nbsp;").replace("p1", "p&#49;")
}

#[test]
fn a_mails_text_is_decoded() {
    let bodies = [
        format!("Content-Transfer-Encoding: quoted-printable\r\n\r\n{}", LOG.replace("pump ", "pu=\r\nmp=20")),
        format!("Content-Transfer-Encoding: base64\r\n\r\n{}", base64(LOG.as_bytes())),
        format!("Content-Type: text/plain; format=flowed\r\n\r\n{}", LOG.replace("Z ", "Z \r\n")),
        format!("Content-Type: text/html\r\n\r\n{}", marked_up(LOG).replace('\n', "<br>")),
    ];
    for body in bodies {
        let scan = scan_file("re.eml", format!("{HEADERS}{body}"));
        scan.assert_whole(3);
        let first = &scan.only(pump::ID).evidence[0];
        assert_eq!((first.path.trim_end_matches("!/text"), first.line), ("ticket/re.eml!/part-1", 2));
        assert_eq!(first.time.unwrap().to_rfc3339(), "2025-03-08T09:01:00+00:00");
    }
}

#[test]
fn a_text_that_is_there_plain_and_as_html_is_read_once() {
    let parts =
        [format!("Content-Type: text/plain\r\n\r\n{STALL}"), format!("Content-Type: text/html\r\n\r\n<p>{STALL}!")];
    scan_file("re.eml", mail("alternative", &parts)).assert_whole(1);
}

#[test]
fn attachments_are_members_even_of_a_forwarded_mail() {
    let inner = mail("mixed", &[attachment("b.tgz", &tgz(&[("pump.log", LOG.as_bytes())]))]);
    let forwarded = format!("Content-Type: message/rfc822\r\n\r\n{}", inner.replace("cut", "seam"));
    for (mail, path) in
        [(inner, "ticket/m!/b.tgz!/pump.log"), (mail("mixed", &[forwarded]), "ticket/m!/part-1!/b.tgz!/pump.log")]
    {
        let scan = scan_file("m", mail);
        scan.assert_whole(3);
        assert_eq!(scan.only(pump::ID).evidence[0].path, path);
    }
}

#[test]
fn a_cut_mail_is_incomplete() {
    let whole = mail("mixed", &[attachment("pump.log", LOG.as_bytes()), attachment("more", LOG.as_bytes())]);
    scan_file("re.eml", &whole[..whole.len() - 200]).assert_damaged("re.eml", "cut short", 3);
}

#[test]
fn a_mail_whose_forwarded_mails_are_cut_in_their_headers_is_incomplete() {
    let cut = "Content-Type: message/rfc822\r\n\r\nFrom: ops@example.com\r\nSubject: the pu".to_owned();
    for cuts in 1..=4 {
        let mut parts = vec![attachment("pump.log", LOG.as_bytes())];
        parts.extend(vec![cut.clone(); cuts]);
        parts.extend([attachment("a", b"all is well\n"), attachment("b", b"all is well\n")]);
        scan_file("re.eml", mail("mixed", &parts)).assert_damaged("re.eml", "cut short", 3);
    }
}

#[test]
fn each_mail_of_a_nodes_mailbox_is_read() {
    let message = |text| format!("From root@node-a Sat Mar  8 09:00:00 2025\n{HEADERS}\r\n{text}\n");
    let scan = scan_file("var/mail/root", message("") + &message("all is well\n") + &message(LOG));
    scan.assert_whole(3);
    assert_eq!(scan.only(pump::ID).evidence[0].path, "ticket/var/mail/root!/3/part-1");
}

#[test]
fn the_text_after_a_stray_from_line_in_a_mailbox_is_read() {
    let split = |rest| format!("From root@node-a Sat Mar  8 09:00:00 2025\n{HEADERS}\r\nhello\nFrom the log:\n{rest}");
    for (rest, stalls) in [(LOG, 3), ("all is well\n", 0), ("", 0)] {
        scan_file("re.eml", split(rest)).assert_damaged("re.eml", "corrupt", stalls);
    }
}

#[test]
fn a_web_page_is_read_as_it_shows() {
    let row = |line: &str| format!("<tr><td>{}</td></tr>", marked_up(line).replacen(' ', "</td>\n<td>", 1));
    let bodies = [
        format!("<pre>{}</pre>", marked_up(LOG)),
        marked_up(LOG).replace('\n', "<br/>"),
        each_line(LOG, |line| format!("<div>{}</div>", marked_up(line))).replace('\n', ""),
        format!("<table>{}</table>", each_line(LOG, row)),
    ];
    for body in bodies {
        let scan = scan_file("saved", html(&body));
        scan.assert_whole(3);
        assert_eq!(scan.only(pump::ID).evidence[0].path, "ticket/saved!/text");
        assert_eq!(scan.only(pump::ID).last_seen.unwrap().to_rfc3339(), "2025-03-08T09:03:00+00:00", "{body}");
    }
}

#[test]
fn a_bundles_own_pages_leave_it_complete_and_what_is_not_read_of_them_is_listed() {
    let scan = Ticket::new()
        .file("event-filter.html", html(&format!("<td>{STALL}</td>")))
        .file("index.html", html(&format!("<h1>Overview</h1><script>let known = ['<p>{STALL}'];</script>")))
        .scan(&[]);
    scan.assert_whole(0);
    assert_contains(&scan.report.coverage.skipped[0].reason, "events.yaml");
    assert_contains(&scan.report.coverage.skipped[1].reason, "scripts");
}

#[test]
fn office_files_are_named_with_what_to_send_instead() {
    let office = |member| zip(&[("[Content_Types].xml", b"<Types/>"), (member, b"<document/>")]);
    let files = [
        (office("word/document.xml"), "a Word document; save it as plain text"),
        (office("xl/workbook.xml"), "an Excel workbook; save each sheet as CSV"),
        (office("ppt/presentation.xml"), "a PowerPoint presentation"),
        (office("META-INF/manifest.xml"), "an OpenDocument file"),
        (br"{\rtf1\ansi all is well\par}".to_vec(), "a rich text document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "an Outlook or Office file; save it as .eml"),
    ];
    for (content, reason) in files {
        scan_file("notes", content).assert_damaged("notes", reason, 0);
    }
}
