//! A map that cannot grow without bound.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Remembers the last `N` keys that were put in.
pub(super) struct Recent<K, V, const N: usize> {
    values: HashMap<K, V>,
    oldest_first: VecDeque<K>,
}

impl<K, V, const N: usize> Default for Recent<K, V, N> {
    fn default() -> Self {
        Self { values: HashMap::new(), oldest_first: VecDeque::new() }
    }
}

impl<K: Copy + Eq + Hash, V, const N: usize> Recent<K, V, N> {
    /// Whether the key is new.
    pub fn insert(&mut self, key: K, value: V) -> bool {
        let is_new = self.values.insert(key, value).is_none();
        if is_new {
            self.oldest_first.push_back(key);
            if self.oldest_first.len() > N
                && let Some(oldest) = self.oldest_first.pop_front()
            {
                self.values.remove(&oldest);
            }
        }
        is_new
    }

    pub fn get(&self, key: &K) -> Option<&V> {
        self.values.get(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_key_makes_room() {
        let mut recent = Recent::<u8, (), 2>::default();
        assert_eq!([1, 2, 2, 3].map(|key| recent.insert(key, ())), [true, true, false, true]);
        assert_eq!([1, 2, 3].map(|key| recent.get(&key).is_some()), [false, true, true]);
    }
}
