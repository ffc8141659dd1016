//! NSX's own state: alarms, versions, maintenance mode and the manager cluster's groups.
//!
//! The API's answers are told by their shape, since a support bundle files them under paths that are not public.

use std::sync::Arc;

use super::Output;
use super::excerpt::{Excerpt, SourceLine};
use super::fact::{Fact, time_of};
use super::tree::Node;

/// A manager cluster has three members, and a few more while one is replaced.
const MOST_MEMBERS: usize = 32;

/// Says whether the node is used up, so that its sentences must not be matched as text.
pub(super) fn read_json(node: &Node, excerpt: &Excerpt, output: &mut Vec<Output>) -> bool {
    if node.is_list || node.children.is_empty() {
        return false;
    }
    let quoting = |kind: &str, quoted: &Node| Fact::new(kind, quoted.line, excerpt.quote(quoted.lines()));
    let mut emit = |fact: Fact| output.push(Output::Fact(Box::new(fact)));
    if let Some(kind) = node.child("event_type").filter(|_| node.child("feature_name").is_some()) {
        emit(alarm(quoting("NsxAlarm", node.child("description").unwrap_or(kind)), node));
        return true;
    }
    if let Some((version, _)) = node.child("node_version").zip(node.child("product_version")) {
        let mut fact = quoting("NsxVersion", version);
        fact.set("version", version.scalar.as_deref());
        fact.text = format!("NSX {}", fact.get("version").unwrap_or_default());
        emit(fact);
    }
    if let Some((mode, name)) = node.child("maintenance_mode").zip(node.text_at("display_name")) {
        let mut fact = quoting("NsxNode", mode);
        fact.set("node", Some(short_name(name)));
        fact.set("maintenance_mode", mode.scalar.as_deref());
        fact.text = format!("{name}: maintenance mode {}", fact.get("maintenance_mode").unwrap_or_default());
        emit(fact);
    }
    if let Some(kind) = node.text_at("group_type") {
        let member = |member: &Node| {
            let [id, name, status] = ["member_uuid", "member_fqdn", "member_status"].map(|key| member.child(key));
            let [id, name, status_text] =
                [id?, name?, status?].map(|node| node.scalar.as_deref().unwrap_or_default().to_owned());
            let line = status?.line;
            Some(Member { id, name, status: status_text, line, raw: excerpt.quote(line..=line), services: 0 })
        };
        let members = node.items_at("members").iter().take(MOST_MEMBERS).filter_map(member).collect();
        let mut group = Group { kind: kind.to_owned(), members };
        node.items_at("leaders").iter().filter_map(|lease| lease.text_at("leader_uuid")).for_each(|id| group.lead(id));
        group.flush(output);
    }
    false
}

/// Words an alarm as NSX's syslog does, so that the same events match both. An entry of the catalogue of alarms has no
/// status, and says nothing.
fn alarm(mut fact: Fact, node: &Node) -> Fact {
    let text = |key| node.text_at(key).unwrap_or_default();
    let (state, description) = match text("status") {
        "OPEN" | "ACKNOWLEDGED" | "SUPPRESSED" => ("On", text("description")),
        // It keeps the description of the failure.
        "RESOLVED" => ("Off", ""),
        _ => return fact,
    };
    let (feature, kind) = (text("feature_name"), text("event_type"));
    let values = [
        ("status", text("status")),
        ("eventState", state),
        ("eventType", kind),
        ("entId", text("entity_id")),
        ("eventSev", text("severity")),
    ];
    values.into_iter().for_each(|(key, value)| fact.set(key, Some(value)));
    fact.since = time_of(text("_create_time")).filter(|_| state == "On");
    fact.text = format!("{description} eventFeatureName=\"{feature}\" eventType=\"{kind}\" {}", text("status"));
    fact
}

/// A manager's own logs may give its name without the domain.
fn short_name(name: &str) -> &str {
    if name.parse::<std::net::IpAddr>().is_ok() { name } else { name.split('.').next().unwrap_or(name) }
}

struct Member {
    id: String,
    name: String,
    status: String,
    line: u64,
    raw: Arc<str>,
    /// How many it leads.
    services: usize,
}

/// One group of `get cluster status`. Its columns are not aligned with their headings.
pub(super) struct Group {
    kind: String,
    members: Vec<Member>,
}

fn is_uuid(word: &str) -> bool {
    word.len() == 36 && word.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-')
}

impl Group {
    pub fn starting_at(line: &str) -> Option<Self> {
        let kind = line.trim().strip_prefix("Group Type:")?.trim();
        Some(Self { kind: kind.to_owned(), members: Vec::new() })
    }

    pub fn line(&mut self, line: &SourceLine<'_>) -> bool {
        match line.text.split_whitespace().collect::<Vec<_>>()[..] {
            []
            | ["Group", "Status:", _]
            | ["Members:" | "Leaders:"]
            | ["UUID", "FQDN", ..]
            | ["SERVICE", "LEADER", ..] => {}
            [id, name, _, .., status] if is_uuid(id) && self.members.len() < MOST_MEMBERS => {
                let [id, name, status] = [id, name, status].map(str::to_owned);
                self.members.push(Member {
                    id,
                    name,
                    status,
                    line: line.number,
                    raw: line.quote().into(),
                    services: 0,
                });
            }
            [_, leader, _] if is_uuid(leader) => self.lead(leader),
            _ => return false,
        }
        true
    }

    fn lead(&mut self, id: &str) {
        self.members.iter_mut().filter(|member| member.id == id).for_each(|member| member.services += 1);
    }

    pub fn flush(self, output: &mut Vec<Output>) {
        // Without `verbose` no leaders are listed, which proves nothing.
        let in_all: usize = self.members.iter().map(|member| member.services).sum();
        for Member { name, status, line, raw, services, .. } in self.members {
            let mut fact = Fact::new("NsxGroupMember", line, raw);
            fact.set("group", Some(&self.kind));
            fact.set("node", Some(short_name(&name)));
            fact.set("status", Some(&status));
            fact.text = format!("{name} is {status} in the group {}", self.kind);
            if in_all > 0 {
                fact.set("services_led", Some(&services.to_string()));
                fact.set("services", Some(&in_all.to_string()));
                fact.text += &format!(", and leads {services} of its {in_all} services");
            }
            output.push(Output::Fact(Box::new(fact)));
        }
    }
}
