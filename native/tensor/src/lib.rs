//! Element types, shapes, storage, arrays and their file formats.
