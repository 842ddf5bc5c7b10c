//! RecordIO and the native iterators.
