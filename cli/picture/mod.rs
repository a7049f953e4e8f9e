//! Problem-neutral pictures.

pub(crate) trait Drawable {}

impl<T> Drawable for T {}
