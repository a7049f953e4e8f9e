//! Reading numbers as people save them.
