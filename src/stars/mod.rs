//! Stars at the integer crossings of lines.
