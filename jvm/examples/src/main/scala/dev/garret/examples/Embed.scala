package dev.garret.examples

import java.io.IOException
import java.nio.file.{Path, Paths}

import org.apache.mxnet.infer.{ModelFile, Predictor}

/** Prints how alike sentences are in meaning, by an ONNX sentence encoder. */
object Embed {
  private val Name = "all-MiniLM-L6-v2"
  private val ModelName = "model.onnx"
  private val VocabularyName = "vocab.txt"

  /** The longest text that the default model has positions for. */
  private val MostTokens = 512

  def main(args: Array[String]): Unit = Command.run {
    val (folder, sentences) = args.toList match {
      case "--model" :: folder :: rest => (Some(Paths.get(folder)), rest)
      case all => (None, all)
    }
    require(
      sentences.length > 1 && !sentences.exists(_.startsWith("--")),
      """usage: scripts/run embed [--model FOLDER] "one sentence" "another"..."""
    )
    val vectors = embed(folder.getOrElse(cached()), sentences)
    for ((sentence, vector) <- sentences.zip(vectors).tail) {
      val cosine =
        dot(vectors.head, vector) / math.sqrt(dot(vectors.head, vectors.head) * dot(vector, vector))
      println(Command.format("%.4f  \"%s\" and \"%s\"", cosine, sentences.head, sentence))
    }
  }

  /** The mean of each sentence's token vectors. */
  private def embed(folder: Path, sentences: List[String]): List[Array[Double]] = {
    val tokenizer = new WordPieces(folder.resolve(VocabularyName))
    val predictor = Predictor.builder().fromFiles(folder.resolve(ModelName).toString).build()
    try sentences.map { sentence =>
        val ids = tokenizer.ids(sentence)
        val length = ids.length
        require(length <= MostTokens, s"a sentence has $length tokens, and the most is $MostTokens")
        val inputs = Map(
          "input_ids" -> ids,
          "attention_mask" -> ids.map(_ => 1L),
          "token_type_ids" -> ids.map(_ => 0L)
        )
        val request = predictor.request()
        for (name <- predictor.inputNames; values <- inputs.get(name))
          request.input(name, values, 1, length)
        val result = request.run()
        val states =
          try result.doubles(result.names.head)
          finally result.close()
        states.grouped(states.length / length).toArray.transpose.map(_.sum / length)
      }
    finally predictor.close()
  }

  private def dot(a: Array[Double], b: Array[Double]): Double =
    a.indices.map(at => a(at) * b(at)).sum

  private def cached(): Path = {
    val folder = Download.cacheFolder(Name)
    def fetch(source: String, name: String) =
      Download.unlessWhole(Download.onHub(s"Xenova/$Name", source), folder.resolve(name)) _
    try {
      fetch(VocabularyName, VocabularyName)(new WordPieces(_))
      fetch(s"onnx/$ModelName", ModelName)(file => ModelFile.fromFiles(file.toString).dispose())
    } catch {
      case cause: IOException =>
        throw new IOException(
          s"cannot download Xenova/$Name ($cause).\nPut its $ModelName and $VocabularyName in a folder, and give --model FOLDER."
        )
    }
    folder
  }
}
