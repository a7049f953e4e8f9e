//! Lists that threads share from one work unit to the next.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub(super) trait Shelved {
    fn bytes(&self) -> usize;
}

/// Once it is full, new lists are made for each use.
pub(super) struct Shelf<K, T> {
    lists_and_room: Mutex<(HashMap<K, Arc<T>>, usize)>,
}

impl<K: Hash + Eq, T: Shelved> Shelf<K, T> {
    const BYTES_TO_KEEP_A_LIST: usize = 256;

    pub(super) fn new(bytes: usize) -> Self {
        Self { lists_and_room: Mutex::new((HashMap::new(), bytes)) }
    }

    pub(super) fn get_or_make(&self, key: K, make: impl FnOnce() -> T) -> Arc<T> {
        if let Some(list) = lock(&self.lists_and_room).0.get(&key) {
            return Arc::clone(list);
        }
        let list = Arc::new(make());
        let (lists, room) = &mut *lock(&self.lists_and_room);
        if let Some(left) = room.checked_sub(list.bytes() + Self::BYTES_TO_KEEP_A_LIST) {
            *room = left;
            lists.insert(key, Arc::clone(&list));
        }
        list
    }
}

/// A panic that poisons a lock reaches the caller anyway, when the threads are joined.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
