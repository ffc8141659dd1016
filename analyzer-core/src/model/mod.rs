//! What exists in a ticket, how it is related, and when. Knows nothing of failures.
//!
//! The streams are put in order of path first, so that threads leave no trace. Then each gets its years, its
//! installation, its collection and its writer; objects are merged; and each group of events is told what it is about.

pub(crate) mod bundles;
mod clock;
mod collections;
mod copies;
pub(crate) mod graph;
mod lifespans;
pub(crate) mod objects;
pub(crate) mod sites;
pub(crate) mod topology;
mod writers;

pub(crate) use clock::Clock;
pub(crate) use collections::Collected;
pub(crate) use lifespans::Lifespan;
pub(crate) use writers::Writer;

use std::borrow::Cow;

use foldhash::HashMap;

use self::graph::Graph;
use self::objects::{Listed, ObjectId, Objects};
use self::sites::Sites;
use self::topology::{Cluster, ClusterId, Hints, NodeId, Topology};
use self::writers::Writers;
use crate::catalog::Catalog;
use crate::catalog::components::{Component, Role};
use crate::catalog::event::{CLUSTER, MACHINE, NODE, POD};
use crate::catalog::signature::{HOST_CLUSTER, NODE_ROLE, STREAM};
use crate::extract::group::EventGroup;
use crate::extract::runs::Run;
use crate::extract::stream::{Stream, Warning};
use crate::time::Micros;
use crate::{names, threads};

/// A group of events, with where it is and what it is about.
pub(crate) struct LocatedGroup<'t> {
    pub index: usize,
    pub group: &'t EventGroup,
    /// Its times, but for those that a later upload of its log holds too.
    pub runs: Cow<'t, [Run]>,
    pub stream: &'t Stream,
    pub stream_index: usize,
    /// The program whose log holds it.
    pub component: Option<Component>,
    pub role: Option<Role>,
    pub writer: Writer,
    pub lifespan: Lifespan,
    pub collected: Collected,
    /// The object that shows it.
    pub object: Option<ObjectId>,
    /// The cluster that it is about.
    pub cluster: Option<ClusterId>,
    /// The cluster that runs the program or the pod.
    pub host: Option<ClusterId>,
    pub node: Option<NodeId>,
    node_if_named: Option<NodeId>,
}

impl<'t> LocatedGroup<'t> {
    pub fn shares_stream(&self, other: &Self) -> bool {
        self.stream_index == other.stream_index
    }

    /// The namespace, if known, and the name of the pod that it is about.
    pub fn pod(&self) -> Option<(Option<&'t str>, &'t str)> {
        self.group.values[POD].as_deref().map(names::split)
    }

    /// The same for the pod that wrote it.
    pub fn writing_pod(&self) -> Option<(Option<&'t str>, &'t str)> {
        let layout = &self.stream.layout;
        Some((layout.namespace.as_deref(), layout.pod.as_deref().filter(|_| self.group.log.is_some())?))
    }
}

/// What a step or a link can compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Value<'v> {
    Text(&'v str),
    Cluster(ClusterId),
    Node(NodeId),
    /// One program's log on a node, in whichever upload.
    Log(NodeId, Option<Component>, Option<&'v str>),
}

/// The times that one log covers, and where it was written.
#[derive(Clone, Copy)]
pub(crate) struct Covered {
    pub stream: usize,
    pub writer: Writer,
    pub span: (Micros, Micros),
}

/// A warning event, with the namespace of its object and the index of its stream.
type Warned<'t> = (Option<&'t str>, usize, &'t Warning);

pub(crate) struct Model<'t> {
    pub catalog: &'t Catalog,
    /// How many threads the work on it may use.
    pub jobs: usize,
    pub streams: &'t [Stream],
    pub clock: Clock,
    pub sites: Sites,
    pub topology: Topology,
    pub objects: Objects<'t>,
    pub graph: Graph,
    pub groups: Vec<LocatedGroup<'t>>,
    /// By stream.
    pub collected: Vec<Collected>,
    /// The first stream with each path and section.
    by_place: HashMap<(&'t str, usize), usize>,
    writers: Vec<Writers>,
    lifespans: Vec<Vec<Lifespan>>,
    /// The indices of each event's groups.
    by_event: Vec<Vec<usize>>,
    /// Each component's logs: all of them, and those of each cluster.
    covered: HashMap<(Component, Option<ClusterId>), Vec<Covered>>,
    /// The warning events about each kind and name.
    warnings: HashMap<(&'t str, &'t str), Vec<Warned<'t>>>,
    /// The latest time in any object or event.
    pub newest_state: Option<Micros>,
}

impl<'t> Model<'t> {
    pub fn new(streams: &'t mut [Stream], catalog: &'t Catalog, jobs: usize) -> Self {
        // An archive may hold two members of one name.
        let content =
            |stream: &Stream| (stream.last_line, stream.groups.iter().fold(0, |all, group| all ^ group.digest));
        streams.sort_unstable_by(|left, right| {
            (&left.path, left.section)
                .cmp(&(&right.path, right.section))
                .then_with(|| content(left).cmp(&content(right)))
        });
        let clock = Clock::set(streams);
        let streams = &*streams;
        let place = || {
            let sites = Sites::new(streams);
            let mut topology = Topology::new(streams, &sites);
            let writers = writers::of_streams(streams, &sites, &mut topology, catalog);
            let places = streams.iter().enumerate().rev().map(|(at, stream)| ((&*stream.path, stream.section), at));
            (sites, topology, writers, places.collect())
        };
        let ((sites, mut topology, writers, by_place), collected) =
            threads::join(jobs, place, || collections::of_streams(streams, &catalog.layouts));
        let (objects, lifespans) = threads::join(
            jobs,
            || Objects::new(streams, &writers, &collected, &mut topology),
            || lifespans::of_logs(streams, &writers, catalog),
        );
        let mut model = Self {
            catalog,
            jobs,
            streams,
            clock,
            sites,
            topology,
            graph: Graph::new(&objects, &catalog.kinds),
            objects,
            warnings: HashMap::default(),
            groups: Vec::new(),
            collected,
            by_place,
            lifespans,
            writers,
            by_event: vec![Vec::new(); catalog.events.len()],
            covered: HashMap::default(),
            newest_state: streams.iter().filter_map(|stream| stream.newest_state).max(),
        };
        for (index, stream) in streams.iter().enumerate() {
            for ((kind, namespace, name), warning) in &stream.warnings {
                model.warnings.entry((kind, name)).or_default().push((namespace.as_deref(), index, warning));
            }
        }
        model.index_logs();
        model.locate_groups();
        model
    }

    fn index_logs(&mut self) {
        for (index, (stream, writers)) in self.streams.iter().zip(&self.writers).enumerate() {
            for (log, &writer) in stream.logs.iter().zip(&writers.logs) {
                let Some((component, span)) = log.component.zip(log.times.span) else { continue };
                for cluster in [None].into_iter().chain(writer.cluster.map(Some)) {
                    self.covered.entry((component, cluster)).or_default().push(Covered { stream: index, writer, span });
                }
            }
        }
    }

    fn locate_groups(&mut self) {
        // Private networks reuse addresses, so one that two clusters have names neither.
        let mut endpoints: HashMap<&str, Option<ClusterId>> = HashMap::default();
        for (_, listed) in self.objects.present().filter(|(_, listed)| listed.is_part) {
            if let Some(endpoint) = &listed.object.endpoint {
                endpoints.entry(endpoint).or_insert(listed.cluster).take_if(|known| Some(*known) != listed.cluster);
            }
        }
        let mut groups = Vec::with_capacity(self.streams.iter().map(|stream| stream.groups.len()).sum());
        for (index, stream) in self.streams.iter().enumerate() {
            groups.extend(stream.groups.iter().map(|group| self.locate(index, group, &endpoints)));
        }
        copies::drop_copies(&mut groups);
        for (index, located) in groups.iter_mut().enumerate() {
            located.index = index;
            self.by_event[located.group.event].push(index);
        }
        self.groups = groups;
    }

    /// A record is about what it names. One that names nothing is about its writer, unless that is a controller.
    fn locate(
        &mut self,
        stream_index: usize,
        group: &'t EventGroup,
        endpoints: &HashMap<&str, Option<ClusterId>>,
    ) -> LocatedGroup<'t> {
        let (stream, definition) = (&self.streams[stream_index], &self.catalog.events[group.event]);
        let (writer, component) =
            (self.writer(stream_index, group.log), group.log.and_then(|log| stream.logs[log].component));
        let value = |field: usize| group.values[field].as_deref();
        let role = |component: Option<Component>| component.map(|component| component.role);
        // A controller that passes on etcd's error is still not talking about its own host.
        let role = role(component).filter(|role| *role != Role::Node).or(role(definition.from)).or(role(component));
        let is_remote = role == Some(Role::Controller) || value(MACHINE).is_some();
        let object = group.object.map(|index| self.objects.of_copy(stream_index, index));
        let listed_in =
            object.map(|id| &self.objects[id]).filter(|listed| listed.is_part).and_then(|listed| listed.cluster);

        let pod = value(POD).map(names::split);
        let listed_pod = pod
            .and_then(|(namespace, name)| self.objects.find("Pod", writer.cluster, namespace, name))
            .map(|id| &self.objects[id]);
        let (pod_cluster, pod_node) = listed_pod.map_or((None, None), |pod| (pod.cluster, pod.object.node.as_deref()));

        let topology = &mut self.topology;
        let remote = Hints { supervisor: writer.site.supervisor, cluster: None };
        let local = Hints { cluster: stream.layout.cluster.as_deref().filter(|_| !is_remote), ..remote };
        // A node's own programs speak of their own cluster's nodes.
        let own_cluster = writer.cluster.filter(|_| !is_remote && group.log.is_some());
        let of_node = value(NODE).and_then(|node| own_cluster.or_else(|| topology.cluster_of_machine(node, local)));
        let by_endpoint = || *endpoints.get(value(definition.field("endpoint")?)?)?;
        let named = listed_in.or_else(|| value(CLUSTER).map(|name| topology.cluster(name, remote)));
        let named =
            named.or_else(|| topology.cluster_of_machine(value(MACHINE)?, remote)).or(of_node).or_else(by_endpoint);

        let is_on_supervisor = pod.and_then(|(namespace, _)| namespace).is_some_and(names::is_supervisor_namespace);
        let supervisor = is_on_supervisor.then(|| topology.cluster_id(Cluster::Supervisor(writer.site.supervisor)));
        let host = writer.cluster.or(supervisor).or(pod_cluster).or(of_node.filter(|_| value(MACHINE).is_none()));
        let speaks_of_its_host = !is_remote && definition.field("endpoint").is_none_or(|_| !group.is_snapshot());
        let cluster = named.or(host.filter(|_| speaks_of_its_host));

        let own_node = writer.node.filter(|_| role != Some(Role::Controller) && (pod.is_none() || group.log.is_some()));
        let name =
            value(NODE).or(value(MACHINE)).map(|node| names::split(node).1).or(pod_node.filter(|_| own_node.is_none()));
        let node =
            name.map(|name| topology.node(name, cluster, writer.site.nsx.or(writer.site.supervisor))).or(own_node);
        LocatedGroup {
            index: 0,
            group,
            runs: group.runs.all().into(),
            stream,
            stream_index,
            component,
            role,
            writer,
            lifespan: self.lifespan(stream_index, group.log),
            collected: self.collected[stream_index],
            object,
            cluster,
            host,
            node,
            node_if_named: node.filter(|&node| self.topology[node].is_named),
        }
    }

    pub fn writer(&self, stream: usize, log: Option<usize>) -> Writer {
        log.map_or(self.writers[stream].whole, |log| self.writers[stream].logs[log])
    }

    /// What an object shows has no lifespan.
    pub fn lifespan(&self, stream: usize, log: Option<usize>) -> Lifespan {
        log.map(|log| self.lifespans[stream][log]).unwrap_or_default()
    }

    /// The pod that wrote a log, where it was listed.
    pub fn writing_pod(&self, stream: usize, log: Option<usize>) -> Option<&Listed<'t>> {
        let layout = &self.streams[stream].layout;
        let pod = self.objects.find(
            "Pod",
            self.writer(stream, Some(log?)).cluster,
            layout.namespace.as_deref(),
            layout.pod.as_deref()?,
        );
        pod.map(|pod| &self.objects[pod])
    }

    /// The latest warning event about an object, and the index of its stream.
    pub fn warning_about(&self, listed: &Listed<'t>) -> Option<(&'t Warning, usize)> {
        let about = self.warnings.get(&(listed.object.kind.as_str(), listed.object.name.as_str()))?.iter();
        let own = about.filter(|(namespace, stream, _)| {
            sites::agree(*namespace, listed.namespace) && self.collected[*stream] >= listed.collected
        });
        own.max_by_key(|(.., warning)| warning.last).map(|&(_, stream, warning)| (warning, stream))
    }

    pub fn stream_at(&self, path: &str, section: usize) -> Option<usize> {
        self.by_place.get(&(path, section)).copied()
    }

    pub fn groups_of<'s>(&'s self, events: &'s [usize]) -> impl Iterator<Item = &'s LocatedGroup<'t>> {
        events.iter().flat_map(|&event| self.groups_of_event(event))
    }

    pub fn groups_of_event(&self, event: usize) -> impl Iterator<Item = &LocatedGroup<'t>> {
        self.by_event[event].iter().map(|&index| &self.groups[index])
    }

    /// Whether a snapshot's object has been listed again since, or is gone.
    pub fn is_superseded(&self, located: &LocatedGroup<'_>) -> bool {
        let listed = located.object.map(|object| &self.objects[object]);
        listed.is_some_and(|listed| listed.gone.is_some() || listed.collected > located.collected)
    }

    /// A component's logs in one cluster, or in all.
    pub fn logs_of(&self, component: Component, cluster: Option<ClusterId>) -> &[Covered] {
        self.covered.get(&(component, cluster)).map_or(&[], Vec::as_slice)
    }

    /// The value of one of the event's fields, or of what steps and links can use besides.
    pub fn value<'s>(&'s self, located: &'s LocatedGroup<'t>, name: &str) -> Option<Value<'s>> {
        let layout = &located.stream.layout;
        match name {
            STREAM => Some(
                match located.writer.node.filter(|&node| self.topology[node].is_named && located.component.is_some()) {
                    Some(node) => Value::Log(node, located.component, layout.pod.as_deref()),
                    None => Value::Text(&layout.family),
                },
            ),
            "node" => located.node.map(Value::Node),
            HOST_CLUSTER => located.host.map(Value::Cluster),
            NODE_ROLE => Some(Value::Text(if self.topology.is_control_plane(located.node?)? {
                "control-plane"
            } else {
                "worker"
            })),
            _ => {
                located.group.values[self.catalog.events[located.group.event].field(name)?].as_deref().map(Value::Text)
            }
        }
    }

    /// The same as a signature's `where` sees it.
    pub fn text<'s>(&'s self, located: &'s LocatedGroup<'t>, name: &str) -> Option<&'s str> {
        match self.value(located, name)? {
            Value::Text(text) => Some(text),
            Value::Cluster(cluster) => self.topology[cluster].name(),
            Value::Node(node) => self.topology.node_name(node),
            Value::Log(..) => Some(&located.stream.layout.family),
        }
    }

    /// The component whose log holds a group, or else the one that says its event.
    pub fn source(&self, located: &LocatedGroup<'_>) -> Option<Component> {
        located.component.or(self.catalog.events[located.group.event].from)
    }

    pub fn guests(&self) -> impl Iterator<Item = ClusterId> {
        self.topology.clusters().filter(|(_, cluster)| cluster.guest().is_some()).map(|(id, _)| id)
    }

    /// The time for which a stream's objects hold, as well as the ticket tells it.
    pub fn now(&self, stream: usize) -> Option<Micros> {
        self.collected[stream].at.map_or(self.newest_state, |at| Some(at).max(self.streams[stream].newest_state))
    }
}
