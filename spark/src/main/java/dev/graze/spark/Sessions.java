package dev.graze.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.SparkConf;
import org.jspecify.annotations.Nullable;

/** How the command sets Spark up. Whatever spark-submit or a system property has set stays. */
final class Sessions {
  static final String LOOPBACK = "127.0.0.1";

  /** The launcher names the jars to send to executors. spark-submit sends its own. */
  private static final String JARS_FOLDER = "graze.spark.jars";

  /** What a tile of the default size needs, with room to spare. */
  private static final long HEAP_PER_THREAD = 200L << 20;

  private Sessions() {}

  static SparkConf settings(@Nullable String master) {
    SparkConf conf =
        new SparkConf()
            .setIfMissing("spark.app.name", "Graze")
            .setIfMissing("spark.master", "local[" + threads() + "]")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "" + Boolean.getBoolean("graze.progress"))
            // Packed bodies are nearly all digits of floats, which do not compress.
            .setIfMissing("spark.shuffle.compress", "false")
            .setIfMissing("spark.shuffle.spill.compress", "false")
            // The usual one leaves a hidden checksum beside every file.
            .setIfMissing("spark.hadoop.fs.file.impl", "org.apache.hadoop.fs.RawLocalFileSystem");
    if (master != null) {
      conf.setMaster(master);
    }
    if (isEmbedded(conf)) {
      conf.setIfMissing("spark.driver.host", LOOPBACK)
          .setIfMissing("spark.driver.bindAddress", LOOPBACK)
          .setIfMissing("spark.executorEnv.SPARK_LOCAL_IP", LOOPBACK)
          .setIfMissing("spark.executor.extraClassPath", System.getProperty("java.class.path"))
          // A task that runs out of heap would otherwise end this JVM without a word.
          .setIfMissing("spark.executor.killOnFatalError.depth", "0");
    } else if (System.getProperty(JARS_FOLDER) != null) {
      conf.setIfMissing("spark.jars", jarsIn(Path.of(System.getProperty(JARS_FOLDER))));
    }
    return conf;
  }

  private static String jarsIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.toUri().toString())
          .filter(file -> file.endsWith(".jar"))
          .collect(Collectors.joining(","));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isEmbedded(SparkConf conf) {
    return conf.get("spark.master").startsWith("local");
  }

  private static int threads() {
    Runtime jvm = Runtime.getRuntime();
    return Math.clamp(jvm.maxMemory() / HEAP_PER_THREAD, 1, jvm.availableProcessors());
  }
}
