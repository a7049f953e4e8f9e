//! Finding, shrinking and explaining a failure.
