//! Text that went through a mail, a ticket system, a terminal or a web page gives the clean text's findings.

use serde_json::json;

use crate::support::pump::{self, LOG, STALL};
use crate::support::{Ticket, each_line, scan_file};

const PODS: &str = "NAMESPACE   NAME     READY   STATUS             RESTARTS      AGE\n\
                    shop        cart-0   0/1     CrashLoopBackOff   14 (2m ago)   3h\n";

fn squeezed(text: &str) -> String {
    each_line(text, |line| line.split_whitespace().collect::<Vec<_>>().join(" "))
}

#[track_caller]
fn assert_finds(text: &str, key: &str) {
    let scan = scan_file("paste.txt", text);
    let keys: Vec<&str> = scan.sure().map(|finding| finding.key.as_str()).collect();
    assert_eq!((keys, scan.report.complete), (vec![key], true), "{text}");
}

#[test]
fn logs_and_objects_are_read_in_each_dress() {
    let dresses: [fn(&str) -> String; 7] = [
        |text| format!("On Friday you wrote:\n{}", each_line(text, |line| format!("> {line}"))),
        |text| each_line(text, |line| format!(">> > {line}")),
        |text| format!("{{code:java}}{text}{{code}}\n"),
        |text| format!("{{noformat}}\n{}{{noformat}}\n", text.trim_end()),
        |text| each_line(text, |line| format!("[09:30:01] {line}")),
        |text| each_line(&format!("Welcome\n$ cat it\n{text}"), |line| format!("[2025-03-09 09:30:01.123] {line}")),
        |text| each_line(&format!("$ cat it\n{text}"), |line| format!("Mar 09 09:30:01 {line}")),
    ];
    let json: serde_json::Value = serde_json::from_str(&pump::machine_json("m1")).unwrap();
    for dress in dresses {
        let log = scan_file("paste.txt", dress(LOG));
        log.assert_whole(3);
        assert_eq!(log.only(pump::ID).last_seen.unwrap().to_rfc3339(), "2025-03-08T09:03:00+00:00", "{}", dress(LOG));
        assert_finds(&dress(&pump::machine_yaml("m1")), "pump-stalled/shop/web");
        assert_finds(&dress(&format!("{json:#}\n")), "pump-stalled/shop/web");
        assert_finds(&dress(PODS), "pod-crash-loop/shop/cart-0");
    }
}

#[test]
fn a_table_that_a_log_once_printed_is_not_the_present_state() {
    let stamped = |text: &str| each_line(text, |line| format!("[2025-03-08 09:00:01] {line}"));
    assert_finds(&stamped(PODS), "pod-crash-loop/shop/cart-0");
    assert_eq!(scan_file("boot.log", stamped(&format!("waiting for pods\n{PODS}"))).sure().count(), 0);
}

#[test]
fn a_log_that_quotes_a_prompt_keeps_its_times() {
    let log =
        format!("2025-03-08 09:00:00 cp-1 bash[7]: root@cp-1:~# kubectl get pods\n2025-03-08 09:01:00 ERROR {STALL}\n");
    assert_eq!(scan_file("messages", log).only(pump::ID).last_seen.unwrap().to_rfc3339(), "2025-03-08T09:01:00+00:00");
}

#[test]
fn a_table_with_single_spaces_is_read_or_named() {
    assert_finds(&squeezed(PODS), "pod-crash-loop/shop/cart-0");
    assert_finds(squeezed(PODS).lines().nth(1).unwrap(), "pod-crash-loop/shop/cart-0");
    let events = format!("LAST SEEN TYPE REASON OBJECT MESSAGE\n2m (x7 over 9m) Warning Stalled Pod/a {STALL}\n");
    scan_file("paste.txt", events).assert_whole(7);
    let blank_cell = "NAME CLUSTERCLASS PHASE AGE VERSION\nweb Provisioned 56d\n";
    scan_file("paste.txt", blank_cell).assert_damaged("paste.txt", "lost the spaces", 0);
}

#[test]
fn a_list_s_kind_may_follow_its_items() {
    let item = |name| json!({"metadata": {"name": name, "namespace": "shop"}, "spec": {"paused": name == "web"}});
    let (web, db) = (item("web"), item("db"));
    let as_json =
        format!("{{\n\"apiVersion\": \"v1\",\n\"items\": [\n{web:#},\n{db:#}\n],\n\"kind\": \"ClusterList\"\n}}\n");
    let as_yaml = format!("apiVersion: v1\nitems:\n- {web}\n- {db}\nkind: ClusterList\n");
    for text in [as_json, as_yaml] {
        assert_finds(&text, "capi-cluster-paused/shop/web");
    }
}

fn broken_at(width: usize, text: &str) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    pieces.map(|piece| format!("{}\r\n", str::from_utf8(piece).unwrap())).collect()
}

#[test]
fn lines_that_a_console_broke_are_put_together() {
    let log: String =
        (1..60).map(|n| format!("2025-03-08T09:{n:02}:00Z ERROR {} {STALL}\n", "x".repeat(n * 3))).collect();
    for width in [80, 97, 120] {
        for before in ["", "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: pumps\n"] {
            scan_file("console.txt", [before, &broken_at(width, &log)].concat()).assert_whole(59);
        }
    }
}

#[test]
fn a_secret_that_a_console_broke_survives_in_no_piece() {
    let log = format!("2025-03-08T09:00:00Z ERROR {STALL:38} password=Sommer!Regen\n").repeat(3);
    let report = Ticket::new().file("console.txt", broken_at(80, &log)).run_on_ticket(&["--format", "json"]).stdout;
    assert!(report.contains(STALL) && !report.contains("Regen"), "{report}");
}
