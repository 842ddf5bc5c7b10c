//! CSV, LibSVM and .lst files, clean and as people save them.

use garret_tensor::{DType, Result, StorageType};

use crate::support::{Epoch, assert_fails, first_epoch, folder_with, open, recorded_folder};

fn csv(content: &[u8]) -> Result<Epoch> {
    first_epoch("CSVIter", folder_with(&[("a.csv", content)]), "data_csv=a.csv|data_shape=(3)|batch_size=2")
}

fn libsvm(content: &str, settings: &str) -> Result<Epoch> {
    let folder = folder_with(&[("a.svm", content.as_bytes())]);
    first_epoch("LibSVMIter", folder, &format!("data_libsvm=a.svm|data_shape=(3)|batch_size=1|{settings}"))
}

#[test]
fn saved_forms_of_a_table_read_like_the_clean_one() {
    let utf16: Vec<u8> =
        "\u{feff}1\t-2.5\t3\r\n4\t5\t600\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [&[u8]; 14] = [
        b"1,-2.5,3\n4,5,600\n",
        b"1,-2.5,3\n4,5,6e2",
        b"\xef\xbb\xbf1,-2.5,3\r\n4,5,600\r\n",
        b"1,-2.5,3\r4,5,600\r",
        b"\n1,-2.5,3\n\n,,\n4,5,600\n  \n",
        b" 1, -2.5 ,3 \n+4,\t5,600\n",
        b"1;-2.5;3\n4;5;600\n",
        b"1\t-2.5\t3\n4\t5\t600\n",
        b"  1  -2.5 3\n4 5   600\n",
        b"\"1\",\"-2.5\",\"3\"\n4,5,600,\n",
        b"label,1x1,1x2\n1,-2.5,3\n4,5,600\n",
        b"sep=;\nMa\xdfe 2024;;\n\na;b;c\n1;-2.5;3\n4;5;600\n",
        b"# 2 rows, 3\n1,-2.5,3\n# more\n4,5,600\n",
        &utf16,
    ];
    for form in forms {
        assert_eq!(csv(form).unwrap().data, [1.0, -2.5, 3.0, 4.0, 5.0, 600.0], "{}", form.escape_ascii());
    }
}

#[test]
fn a_row_that_is_not_clear_names_its_line_and_cause() {
    let cases: [(&[u8], &[&str]); 10] = [
        (b"1,2,3\n#DIV/0!,2,3\n", &["line 2", "'#DIV/0!' is not a number"]),
        (b"#N/A,#N/A,#N/A\n1,2,3\n", &["line 1", "'#N/A' is not a number"]),
        (b"1,2,3\r\n\r\n4,5\r\n", &["a.csv, line 3", "needs 3 values, not 2"]),
        (b"1,,3\n", &["line 1", "column 2", "empty"]),
        (b"1,5;2;3\n", &["line 1", "'1,5' has a comma"]),
        (b"NA,NA,NA\n1,2,3\n", &["line 1", "'NA' is not a number"]),
        (b"x,2,3\n1,2,3\n", &["line 1", "'x' is not a number"]),
        (b"$1,$2,$3\n1,2,3\n", &["line 1", "'$1' is not a number"]),
        (b"1,2,3\na,b,c\n", &["line 2", "'a' is not a number"]),
        (b"<html>\n<body>Not found\n", &["no row of numbers"]),
    ];
    cases.into_iter().for_each(|(content, parts)| assert_fails(csv(content), parts));
}

#[test]
fn labels_follow_their_rows_and_must_not_run_out() {
    let folder = folder_with(&[("x", b"1\n2\n3\n"), ("y", b"class\n7\n8\n9\n"), ("short", b"7\n8\n")]);
    let read = |labels| {
        first_epoch("CSVIter", &folder, &format!("data_csv=x|data_shape=(1)|batch_size=3|label_csv={labels}"))
    };
    assert_eq!(read("y").unwrap().labels, [7.0, 8.0, 9.0]);
    assert_fails(read("short"), &["short ends after 2 labels"]);
    assert_fails(read("absent"), &["cannot open", "absent"]);
}

#[test]
fn a_folder_is_its_files_in_order_without_markers() {
    let folder =
        folder_with(&[("part-1", b"x\n3\n"), ("part-0", b"x\n1\n2\n"), ("_SUCCESS", b"9"), (".crc", b"9")]);
    assert_eq!(
        first_epoch("CSVIter", &folder, "data_csv=.|data_shape=(1)|batch_size=1").unwrap().data,
        [1.0, 2.0, 3.0]
    );
}

#[test]
fn integers_stay_exact_or_are_refused() {
    let folder = folder_with(&[("big", b"9007199254740993,3.0\n"), ("half", b"1,2.5\n")]);
    let settings = |file, dtype| format!("data_csv={file}|data_shape=(2)|batch_size=1|dtype={dtype}");
    let mut iterator = open("CSVIter", &folder, &settings("big", "int64")).unwrap();
    assert!(iterator.advance().unwrap());
    let batch = iterator.batch().unwrap();
    assert_eq!(batch.data.to_dense().unwrap().bits::<i64>(), [9_007_199_254_740_993, 3]);
    assert_eq!((batch.label.dtype(), &batch.label.shape()[..]), (DType::I64, &[1][..]));
    assert_fails(first_epoch("CSVIter", &folder, &settings("big", "int32")), &["does not fit in int32"]);
    assert_fails(
        first_epoch("CSVIter", &folder, &settings("half", "int32")),
        &["'2.5' is not a whole number"],
    );
}

#[test]
fn libsvm_rows_become_sparse_batches() {
    let text = "\u{feff}label features\r\n+1 2:1 0:0.5 # note\r\n\r\n2:0.25 qid:3\t1:4\r\n-3\r\n4 1\r\n";
    let epoch = libsvm(text, "").unwrap();
    assert_eq!(epoch.data, [0.5, 0.0, 1.0, 0.0, 4.0, 0.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0]);
    assert_eq!(epoch.labels, [1.0, 2.0, -3.0, 4.0]);
    assert_eq!(libsvm(text, "label_libsvm=a.svm|label_shape=(3)").unwrap().labels, epoch.data);
    let part = |index| libsvm(text, &format!("num_parts=3|part_index={index}")).unwrap().labels;
    assert_eq!([part(0), part(1), part(2)].concat(), epoch.labels);
}

#[test]
fn libsvm_never_makes_a_wide_batch_dense() {
    let folder = folder_with(&[("a", b"1 19999999999:2\n")]);
    let mut iterator =
        open("LibSVMIter", &folder, "data_libsvm=a|data_shape=(20000000000)|batch_size=8").unwrap();
    assert!(iterator.advance().unwrap());
    let data = iterator.batch().unwrap().data.as_sparse().unwrap();
    assert_eq!((data.storage_type(), data.indices()), (StorageType::Csr, &[19_999_999_999; 8][..]));
}

#[test]
fn a_bad_libsvm_row_names_its_line_and_cause() {
    assert_fails(libsvm("1 0:1\n1 3:1\n", ""), &["a.svm, line 2", "index 3", "count from 0"]);
    assert_fails(libsvm("1 1:1 1:2\n", ""), &["line 1", "index 1 appears twice"]);
    assert_fails(libsvm("1 -1:1\n", ""), &["line 1", "'-1' is not an index"]);
    assert_fails(libsvm("1 1:0,5\n", ""), &["line 1", "has a comma"]);
}

#[test]
fn saved_forms_of_a_picture_list_give_the_same_labels() {
    let records = std::fs::read(recorded_folder().join("classes.rec")).unwrap();
    let labels = |list: String| {
        let folder = folder_with(&[("a.rec", &records), ("a.lst", list.as_bytes())]);
        let settings = "path_imgrec=a.rec|path_imglist=a.lst|data_shape=(3,4,4)|batch_size=5";
        first_epoch("ImageRecordIter", folder, settings).map(|epoch| epoch.labels)
    };
    let rows = |row: fn(u32) -> String| (10..15).map(row).collect::<String>();
    for list in [
        rows(|id| format!("{id}\t{}\ta b.png\n", id - 7)),
        "\u{feff}id;label;path\r\n\r\n".to_owned() + &rows(|id| format!("{id}; {};a.png\r\n", id - 7)),
        rows(|id| format!("{id}.0,{}.0,a.png\n", id - 7)),
        rows(|id| format!("{:e} {} a.png\n", f64::from(id), id - 7)),
    ] {
        assert_eq!(labels(list.clone()).unwrap(), [3.0, 4.0, 5.0, 6.0, 7.0], "{list}");
    }
    assert_fails(labels("10.5\t0\ta.png\n".into()), &["a.lst, line 1", "'10.5' is not an id"]);
}
