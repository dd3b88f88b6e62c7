//! The `generate` command.

use twox_hash::XxHash64;

use crate::harness::*;

fn generate(args: &str) -> String {
    run_on("", &format!("generate {args}")).ok()
}

/// Users store a seed instead of the file that it generates, so its deals must never change. If
/// this fails, fix the generator and not the test.
#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    assert_eq!(generate("--lines 1"), "kh kc 4c 3h ah qs ks 4h 5c 6s 2h 7h 6d 3s\n");
    for (args, checksum) in [
        ("--size 2MB", 0xe763_e1d8_2c83_ab6c),
        ("--lines 10000 --seed 7 --illegal 0.1", 0x11c3_3d1c_e774_d19d),
        ("--lines 10000 --seed 7 --illegal 0.1 --game five", 0x81f7_202b_c300_9bbe),
        ("--lines 10000 --seed 7 --illegal 0.1 --game holdem", 0xab17_0c48_081d_3ea4),
    ] {
        assert_eq!(XxHash64::oneshot(0, generate(args).as_bytes()), checksum, "{args}");
    }
}

#[test]
fn a_shorter_run_is_a_prefix_on_any_number_of_threads() {
    let long = generate("--lines 70000 -j 1");
    assert!(generate("--lines 70000 -j 5") == long);
    for lines in [0, 1, 4095, 4096, 4097] {
        let expected: String = long.split_inclusive('\n').take(lines).collect();
        assert!(generate(&format!("--lines {lines}")) == expected, "{lines}");
    }
    let block: usize = long.split_inclusive('\n').take(4096).map(str::len).sum();
    for bytes in [0, 41, 42, block - 1, block, block + 1, 2_500_000] {
        let fits = long[..bytes].rfind('\n').map_or(0, |end| end + 1);
        assert!(generate(&format!("--size {bytes} -j 4")) == long[..fits], "{bytes}");
    }
    assert_eq!(generate("--size 1KiB"), generate("--size 1024"));
}

#[test]
fn the_illegal_share_is_spoiled_in_every_way() {
    for game in ["stud", "five", "holdem"] {
        let errors = |share: &str| {
            let deals = generate(&format!("--lines 5000 --game {game} --illegal {share}"));
            let results = run_on(deals, &format!("- --game {game}")).stdout;
            assert_eq!(results.lines().count(), 5000);
            ["unknown", "duplicate", "expected"].map(|fault| results.matches(fault).count())
        };
        assert_eq!(errors("0"), [0; 3]);
        assert_eq!(errors("1").iter().sum::<usize>(), 5000);
        assert!(errors("0.3").iter().all(|count| (400..600).contains(count)));
    }
}
