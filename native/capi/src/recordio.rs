//! RecordIO files.

use std::path::PathBuf;
use std::sync::Arc;

use garret_api::handles::{Kind, ReaderHandle, WriterHandle};
use garret_data::recordio::{Reader, Writer};
use parking_lot::Mutex;

use crate::edge::{Bytes, Of, Out, free, functions, narrowed};

functions! {
    fn MXRecordIOWriterCreate(path: PathBuf, out: Out<WriterHandle>) {
        out.set(Arc::new(Mutex::new(Writer::create(&path)?)))
    }

    fn MXRecordIOWriterFree(writer: Of<WriterHandle>) {
        free(writer, Kind::Writer)
    }

    fn MXRecordIOWriterWriteRecord(writer: WriterHandle, record: &[u8] = size, size: usize) {
        writer.lock().write(record)
    }

    fn MXRecordIOWriterTell(writer: WriterHandle, out: Out<usize>) {
        out.set(narrowed(writer.lock().position())?)
    }

    fn MXRecordIOReaderCreate(path: PathBuf, out: Out<ReaderHandle>) {
        out.set(Arc::new(Mutex::new(Reader::open(&path)?)))
    }

    fn MXRecordIOReaderFree(reader: Of<ReaderHandle>) {
        free(reader, Kind::Reader)
    }

    /// Gives null at the end of the file.
    fn MXRecordIOReaderReadRecord(reader: ReaderHandle, out: Out<Option<Bytes>>, size: Out<usize>) {
        let record = reader.lock().read()?;
        size.set(record.as_ref().map_or(0, Vec::len))?;
        out.set(record.map(Bytes))
    }

    fn MXRecordIOReaderSeek(reader: ReaderHandle, position: usize) {
        reader.lock().seek(position as u64)
    }

    fn MXRecordIOReaderTell(reader: ReaderHandle, out: Out<usize>) {
        out.set(narrowed(reader.lock().position())?)
    }
}
