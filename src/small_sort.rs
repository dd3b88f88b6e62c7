//! Sorting a handful of items. Each use of the standard sorts adds several KB to the binary.

/// Sorts `items` by insertion, keeping the order of those with equal keys.
pub(crate) fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let mut place = next;
        while place > 0 && key(&items[place]) < key(&items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
