/**
 * Contacts of scenes and recordings on Apache Spark. {@link dev.graze.spark.SparkContacts} is the
 * call, and {@link dev.graze.spark.SparkCommand} the command. An input is read once into a {@code
 * PackedScene}, and {@code TiledJob} cuts that into tiles, each of which is a task.
 */
@NullMarked
package dev.graze.spark;

import org.jspecify.annotations.NullMarked;
