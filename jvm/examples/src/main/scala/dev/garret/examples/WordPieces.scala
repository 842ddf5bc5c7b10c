package dev.garret.examples

import java.io.IOException
import java.nio.file.Path

import ai.djl.modality.nlp.DefaultVocabulary
import ai.djl.modality.nlp.bert.BertFullTokenizer

import org.apache.mxnet.infer.Synset

/** Turns text into the ids of an uncased BERT, given its vocab.txt. */
final class WordPieces(file: Path) {
  private val words = java.util.Arrays.asList(Synset.read(file).labels: _*)
  for (mark <- List("[UNK]", "[CLS]", "[SEP]") if !words.contains(mark))
    throw new IOException(s"$file is no vocabulary of BERT: it lacks $mark")

  private val vocabulary = DefaultVocabulary.builder().add(words).optUnknownToken("[UNK]").build()
  private val tokenizer = new BertFullTokenizer(vocabulary, true)

  def ids(text: String): Array[Long] = {
    // BERT sets these apart, and the library does so only with ASCII's punctuation.
    val pieces = tokenizer.tokenize(text.replaceAll("[\\p{P}\\p{IsHan}]", " $0 "))
    ("[CLS]" +: pieces.toArray(Array.empty[String]) :+ "[SEP]").map(vocabulary.getIndex)
  }
}
