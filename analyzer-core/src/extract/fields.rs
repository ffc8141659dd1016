//! Gives fields their types, and finds the cluster, machine, node and pod that a record or an object is about.

use std::net::IpAddr;

use crate::catalog::event::{CLUSTER, MACHINE, NODE, POD};
use crate::catalog::file::FieldType;
use crate::catalog::kinds::{Class, Kinds};
use crate::catalog::pattern::Plain;
use crate::catalog::test::quantity;
use crate::names;
use crate::parse::logs::pairs::pairs;
use crate::parse::objects::{Fact, time_of};
use crate::secrets::{MASK, mask_secrets};
use crate::time::format_time;

const LONGEST_VALUE: usize = 300;

/// The value in its normal form, or none where it is not of that type.
pub(super) fn typed(kind: FieldType, text: &str) -> Option<String> {
    let text = text.trim().trim_end_matches(['.', ':', ',']);
    if text.is_empty() {
        return None;
    }
    match kind {
        FieldType::Text | FieldType::Note => Some(text.chars().filter(|c| *c != '\\').take(LONGEST_VALUE).collect()),
        FieldType::Name => {
            // A word taken from JSON with its quotes gone starts with its key.
            let name = text.strip_prefix("msg:").unwrap_or(text);
            let is_blanked = name.contains([' ', '<', '>', '*', '#', '…']) || name.contains("..");
            (!is_blanked && name.len() <= LONGEST_VALUE).then(|| name.to_ascii_lowercase())
        }
        FieldType::Ip => host_of(text),
        FieldType::Time => time_of(text).or_else(|| time_of(&format!("{text}T00:00:00Z"))).and_then(format_time),
        FieldType::Number | FieldType::Duration => quantity(text).map(|_| text.to_owned()),
    }
}

/// Masks each value that is part of a secret in the record that it was taken from.
pub(super) fn mask_values(values: &mut [Option<String>], message: &[u8]) {
    if values.iter().all(Option::is_none) {
        return;
    }
    let message = String::from_utf8_lossy(message);
    let masked = mask_secrets(&message);
    if masked != message {
        let [open, masked] = [&message, &masked].map(|text| {
            let mut plain = Plain::default();
            plain.set(text.as_bytes());
            String::from_utf8_lossy(&plain.lower).into_owned()
        });
        let is_secret = |value: &str| open.contains(value) && !masked.contains(value);
        for value in values.iter_mut().flatten().filter(|value| is_secret(&value.to_ascii_lowercase())) {
            MASK.clone_into(value);
        }
    }
}

fn host_of(text: &str) -> Option<String> {
    let authority = text.split_once("://").map_or(text, |(_, rest)| rest).split(['/', ',']).next()?;
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next()?,
        None if authority.parse::<IpAddr>().is_ok() => authority,
        None => authority.split([':', ']']).next()?,
    };
    let is_name = host.contains(|c: char| c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&'x'))
        && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-._".contains(&byte));
    (is_name || host.parse::<IpAddr>().is_ok()).then(|| host.to_ascii_lowercase())
}

/// The values of the standard fields, by their index.
pub(crate) type Subjects = [Option<String>; 4];

fn standard_field(class: Class) -> Option<usize> {
    match class {
        Class::Cluster | Class::ClusterPart | Class::ControlPlane => Some(CLUSTER),
        Class::Machine | Class::MachinePart => Some(MACHINE),
        Class::Node => Some(NODE),
        Class::Pod => Some(POD),
        Class::Pool | Class::Member => None,
    }
}

/// The standard field that a key or a kind fills, and the class that it stands for.
fn field_of(key: &[u8], kinds: &Kinds) -> Option<(usize, Class)> {
    kinds.class(key).and_then(|class| Some((standard_field(class)?, class)))
}

fn name_for(class: Class, name: &str) -> Option<String> {
    let is_part = matches!(class, Class::ClusterPart | Class::ControlPlane);
    typed(FieldType::Name, if is_part { names::cluster_of_part(name) } else { name })
}

fn qualify(subjects: &mut Subjects, namespace: Option<&str>) {
    let Some(namespace) = namespace.and_then(|namespace| typed(FieldType::Name, namespace)) else { return };
    for field in [CLUSTER, MACHINE, POD] {
        if let Some(name) = subjects[field].as_mut().filter(|name| !name.contains('/')) {
            *name = format!("{namespace}/{name}");
        }
    }
}

/// From the keys that controllers log.
pub(super) fn subjects_of_keys<'k>(keys: impl Iterator<Item = (&'k [u8], &'k [u8])>, kinds: &Kinds) -> Subjects {
    let mut subjects = Subjects::default();
    let (mut namespace, mut name, mut reconciled) = (None, None, None);
    for (key, value) in keys {
        let text = || str::from_utf8(value).ok();
        match (key, field_of(key, kinds)) {
            (b"namespace", _) => namespace = text().or(namespace),
            (b"name", _) => name = text().or(name),
            (b"controllerKind" | b"reconciler kind", _) => reconciled = text().or(reconciled),
            // The cluster's own key is surer than the name of one of its parts.
            (_, Some((field, class))) if subjects[field].is_none() || key.eq_ignore_ascii_case(b"cluster") => {
                text().into_iter().for_each(|text| subjects[field] = name_for(class, &reference(text)));
            }
            _ => {}
        }
    }
    if let Some((kind, name)) = reconciled.zip(name)
        && let Some((field, class)) = field_of(kind.as_bytes(), kinds).filter(|&(field, _)| subjects[field].is_none())
    {
        subjects[field] = name_for(class, name);
    }
    qualify(&mut subjects, namespace);
    subjects
}

/// `namespace/name`, from that or from its JSON form.
fn reference(value: &str) -> String {
    if !value.starts_with('{') {
        return value.to_owned();
    }
    let part = |wanted: &[u8]| {
        pairs(value.as_bytes())
            .find(|(key, _)| key.eq_ignore_ascii_case(wanted))
            .map(|(_, part)| String::from_utf8_lossy(part))
    };
    [part(b"namespace"), part(b"name")].into_iter().flatten().collect::<Vec<_>>().join("/")
}

pub(super) fn subjects_of_fact(fact: &Fact, kinds: &Kinds) -> Subjects {
    let mut subjects = Subjects::default();
    subjects[CLUSTER] = fact.get("cluster").and_then(|cluster| typed(FieldType::Name, cluster));
    subjects[NODE] = fact.get("node").and_then(|node| typed(FieldType::Name, node));
    if let Some(((field, class), name)) = field_of(fact.kind().as_bytes(), kinds).zip(fact.get("name")) {
        subjects[field] = subjects[field].take().or_else(|| name_for(class, name));
    }
    qualify(&mut subjects, fact.get("namespace"));
    subjects
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_lose_scheme_and_port_and_blanked_ones_are_unknown() {
        let host = |text| typed(FieldType::Ip, text);
        assert_eq!(host("https://192.0.2.1:2380/version").unwrap(), "192.0.2.1");
        assert_eq!(host("https://[2001:db8::1]:2380]").unwrap(), "2001:db8::1");
        assert_eq!(host("NSX.example.net:443").unwrap(), "nsx.example.net");
        assert_eq!([host("https://<CP node IP>:2380"), host("xx.xx.xx.xx:6443"), host("####")], [None, None, None]);
    }

    #[test]
    fn a_control_planes_name_gives_its_cluster() {
        let keys =
            pairs(br#"KubeadmControlPlane={"name":"web-x4z7c","namespace":"shop"} Machine="m-1" namespace="shop""#);
        assert_eq!(
            subjects_of_keys(keys, &crate::Signatures::built_in().0.kinds),
            [Some("shop/web".into()), Some("shop/m-1".into()), None, None]
        );
    }
}
