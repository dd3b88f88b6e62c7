//! Large allocations, and whether there is room for them.

use std::io;
use std::ops::{Deref, DerefMut, Range};
use std::path::Path;

use memmap2::MmapMut;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed memory, on huge pages where the system gives them.
pub(crate) struct HugeBuffer {
    map: MmapMut,
    aligned: Range<usize>,
}

impl HugeBuffer {
    /// Allocates `len` bytes, unless that would leave too little for the rest of a run.
    pub fn new(len: usize) -> io::Result<Self> {
        const HEADROOM: usize = 32 << 20;
        if !has_memory_for(len + HEADROOM) {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let map = MmapMut::map_anon(len.next_multiple_of(HUGE_PAGE) + HUGE_PAGE)?;
        // A failure is ignored, because small pages work too, only more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        let start = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        Ok(Self { map, aligned: start..start + len })
    }
}

impl Deref for HugeBuffer {
    type Target = [u8];
    fn deref(&self) -> &[u8] {
        &self.map[self.aligned.clone()]
    }
}

impl DerefMut for HugeBuffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.map[self.aligned.clone()]
    }
}

/// Whether the process could allocate `bytes` more, and use them.
pub(crate) fn has_memory_for(bytes: usize) -> bool {
    // Linux overcommits: it grants more memory than it has, and kills the process that uses it. So
    // the limits are read too, except for small amounts, where that would take longer than the job.
    const MAX_UNCHECKED: usize = 32 << 20;
    let within_limits =
        || linux_available_memory(Path::new("/")).is_none_or(|room| bytes as u64 <= room);
    MmapMut::map_anon(bytes).is_ok()
        && (bytes <= MAX_UNCHECKED || !cfg!(target_os = "linux") || within_limits())
}

/// The files in which one version of Linux control groups (cgroups) reports on memory.
struct CgroupFiles {
    /// Where the groups are usually mounted.
    mount: &'static str,
    /// The files that hold limits. A process that exceeds any is killed or throttled.
    limits: &'static [&'static str],
    /// The file that holds the bytes in use, page cache included.
    used: &'static str,
    /// The keys in `memory.stat` for page cache that the kernel can reclaim. They leave out shared
    /// memory and tmpfs, which it cannot.
    cached: [&'static str; 2],
}

const CGROUP_V1: CgroupFiles = CgroupFiles {
    mount: "sys/fs/cgroup/memory",
    limits: &["memory.limit_in_bytes"],
    used: "memory.usage_in_bytes",
    cached: ["total_active_file ", "total_inactive_file "],
};
const CGROUP_V2: CgroupFiles = CgroupFiles {
    mount: "sys/fs/cgroup",
    limits: &["memory.max", "memory.high"],
    used: "memory.current",
    cached: ["active_file ", "inactive_file "],
};

/// The bytes still available: the minimum over the machine and all of this process's cgroups.
/// `root` is `/`, except in tests.
fn linux_available_memory(root: &Path) -> Option<u64> {
    let read = |path: &Path| std::fs::read_to_string(root.join(path)).unwrap_or_default();
    let field = |text: &str, name: &str| -> Option<u64> {
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
    };
    let mut rooms = Vec::new();
    rooms.extend(field(&read(Path::new("proc/meminfo")), "MemAvailable:").map(|kib| kib << 10));
    for line in read(Path::new("proc/self/cgroup")).lines() {
        let (files, mounted, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", group] => (&CGROUP_V2, None, group),
            [_, controllers, group] if lists_memory(controllers) => {
                let mounts = read(Path::new("proc/self/mountinfo"));
                (&CGROUP_V1, mounts.lines().find_map(|line| memory_mount(line, group)), group)
            }
            _ => continue,
        };
        let (mount, group) = mounted.unwrap_or((files.mount.into(), group));
        let mount = Path::new(mount.trim_start_matches('/'));
        for group in Path::new(group.trim_start_matches('/')).ancestors() {
            let number = |file: &str, name: &str| field(&read(&mount.join(group).join(file)), name);
            if let Some(limit) = files.limits.iter().filter_map(|file| number(file, "")).min() {
                let cached: u64 =
                    files.cached.iter().filter_map(|name| number("memory.stat", name)).sum();
                let used = number(files.used, "").unwrap_or(0).saturating_sub(cached);
                rooms.push(limit.saturating_sub(used));
            }
        }
    }
    rooms.into_iter().min()
}

/// Whether a list such as `cpu,memory` names the memory controller.
fn lists_memory(list: &str) -> bool {
    list.split(',').any(|name| name == "memory")
}

/// If this `line` of /proc/self/mountinfo is a cgroup v1 memory hierarchy that holds `group`, returns
/// its mount point and the group's path below that. The path may be shorter than `group`, because
/// a container may mount only part of a hierarchy.
fn memory_mount<'g>(line: &str, group: &'g str) -> Option<(String, &'g str)> {
    let fields: Vec<_> = line.split(' ').collect();
    let [_, _, _, top, mount, .., "-", "cgroup", _, options] = fields[..] else { return None };
    let unescape = |path: &str| path.replace(r"\040", " ").replace(r"\134", r"\");
    let below = Path::new(group).strip_prefix(unescape(top)).ok()?.to_str()?;
    lists_memory(options).then(|| (unescape(mount), below))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room_with(files: &[(&str, &str)]) -> Option<u64> {
        let root = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = root.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        linux_available_memory(root.path())
    }

    const MEMINFO: (&str, &str) = ("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:   8000 kB\n");

    #[test]
    fn without_a_control_group_the_machine_is_the_limit() {
        assert_eq!(room_with(&[]), None);
        assert_eq!(room_with(&[MEMINFO]), Some(8000 << 10));
    }

    #[test]
    fn a_parent_group_limits_its_children() {
        let files = [
            MEMINFO,
            ("proc/self/cgroup", "0::/jobs/one\n"),
            ("sys/fs/cgroup/jobs/one/memory.max", "max\n"),
            ("sys/fs/cgroup/jobs/memory.max", "5000\n"),
            (
                "sys/fs/cgroup/jobs/memory.stat",
                "anon 1000\nfile 3000\ninactive_file 2000\nactive_file 1000\n",
            ),
            ("sys/fs/cgroup/jobs/memory.current", "4000\n"),
        ];
        assert_eq!(room_with(&files), Some(4000));
    }

    #[test]
    fn shared_memory_is_not_free_and_a_soft_limit_counts() {
        let files = [
            MEMINFO,
            ("proc/self/cgroup", "0::/\n"),
            ("sys/fs/cgroup/memory.max", "9000\n"),
            ("sys/fs/cgroup/memory.high", "5000\n"),
            ("sys/fs/cgroup/memory.current", "4000\n"),
            ("sys/fs/cgroup/memory.stat", "anon 500\nfile 3500\nshmem 3000\ninactive_file 500\n"),
        ];
        assert_eq!(room_with(&files), Some(1500));
    }

    #[test]
    fn a_v1_cgroup_is_found_from_inside_a_container() {
        let files = [
            MEMINFO,
            ("proc/self/cgroup", "5:cpu:/docker/a\n4:memory:/docker/a\n"),
            ("sys/fs/cgroup/memory/memory.limit_in_bytes", "6000\n"),
        ];
        assert_eq!(room_with(&files), Some(6000));
    }

    #[test]
    fn a_hierarchy_with_several_controllers_is_found_where_it_is_mounted() {
        let mounts = "30 25 0:26 / /sys/fs/cgroup/pids rw shared:9 - cgroup cgroup rw,pids\n\
                      31 25 0:27 /docker /my\\040groups/memory,cpu rw - cgroup cgroup rw,cpu,memory\n";
        let files = [
            MEMINFO,
            ("proc/self/cgroup", "5:pids:/docker/a\n4:cpu,memory:/docker/a\n"),
            ("proc/self/mountinfo", mounts),
            ("my groups/memory,cpu/memory.limit_in_bytes", "9000\n"),
            ("my groups/memory,cpu/a/memory.limit_in_bytes", "6000\n"),
        ];
        assert_eq!(room_with(&files), Some(6000));
    }
}
