//! Describing the machine that the benchmark runs on.

use super::report::Machine;

pub fn this_machine() -> Machine {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Machine {
        cpu: cpu_name().filter(|name| !name.is_empty()).unwrap_or_else(|| "unknown CPU".to_owned()),
        cores,
        cores_online: cores_online().filter(|&online| online >= cores),
        os: std::env::consts::OS.to_owned(),
        arch: std::env::consts::ARCH.to_owned(),
    }
}

/// The machine's cores, whatever affinity mask or CPU quota this process has.
fn cores_online() -> Option<usize> {
    if cfg!(windows) {
        return std::env::var("NUMBER_OF_PROCESSORS").ok()?.parse().ok();
    }
    // /proc/stat has a line for each core, such as `cpu0 ...`, after the totals in `cpu ...`.
    Some(std::fs::read_to_string("/proc/stat").ok()?.matches("\ncpu").count())
}

#[cfg(target_arch = "x86_64")]
fn cpu_name() -> Option<String> {
    Some(raw_cpuid::CpuId::new().get_processor_brand_string()?.as_str().trim().to_owned())
}

#[cfg(not(target_arch = "x86_64"))]
fn cpu_name() -> Option<String> {
    let mut system = sysinfo::System::new();
    system.refresh_cpu_list(sysinfo::CpuRefreshKind::nothing());
    Some(system.cpus().first()?.brand().trim().to_owned())
}
