//! A placement for any size, without search.
//!
//! Queens a knight's move apart form a staircase that cannot clash with itself. One staircase takes
//! the even columns and a second the odd ones (counting from 1). The two meet on a diagonal only
//! when N mod 6 is 2 or 3, and there a few columns move to the end of their staircase.
//!
//! ```text
//! . Q . . . .
//! . . . Q . .      2 4 6
//! . . . . . Q
//! Q . . . . .
//! . . Q . . .      1 3 5
//! . . . . Q .
//! ```

/// Each row's column in one placement of `size` queens, or `None` for sizes 2 and 3, which have
/// none.
///
/// Takes O(1) time a row and O(1) memory, for every `size`.
///
/// ```
/// let columns: Vec<u32> = puri::queens::place(6).unwrap().collect();
/// assert_eq!(columns, [1, 3, 5, 0, 2, 4]);
/// assert!(puri::queens::place(3).is_none());
/// ```
pub fn place(size: u32) -> Option<impl Iterator<Item = u32> + Clone> {
    let staircases = match size % 6 {
        _ if size == 2 || size == 3 => return None,
        2 => [1..size, 2..3, 0..1, 6..size, 4..5],
        3 => [3..size, 1..2, 4..size, 0..3, 0..0],
        _ => [1..size, 0..size, 0..0, 0..0, 0..0],
    };
    Some(staircases.into_iter().flat_map(|columns| columns.step_by(2)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::verify;

    #[test]
    fn every_size_but_two_and_three_has_a_placement() {
        for size in (1..=2000).chain([2012, 99_991, 99_999]) {
            let Some(columns) = place(size) else {
                assert!(size == 2 || size == 3);
                continue;
            };
            let columns: Vec<u32> = columns.collect();
            assert_eq!((columns.len(), verify(&columns)), (size as usize, Ok(())), "{size}");
        }
        assert!(place(2).is_none() && place(3).is_none());
    }

    #[test]
    fn the_largest_size_starts_at_once() {
        assert_eq!(place(u32::MAX).unwrap().take(2).collect::<Vec<_>>(), [3, 5]);
    }
}
