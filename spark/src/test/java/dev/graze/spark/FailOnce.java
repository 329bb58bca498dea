package dev.graze.spark;

import java.util.concurrent.atomic.AtomicInteger;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.util.TaskCompletionListener;

/**
 * While a job has the property {@link #SWITCH}, the first attempt at the second task of every stage
 * fails, after it has done its work and written its output.
 */
public final class FailOnce implements SparkPlugin {
  static final String SWITCH = "graze.test.failOnce";

  /** Counts the attempts that failed. */
  static final class Counter extends SparkListener {
    final AtomicInteger failures = new AtomicInteger();

    @Override
    public void onTaskEnd(SparkListenerTaskEnd end) {
      if (end.taskInfo().failed()) {
        failures.incrementAndGet();
      }
    }
  }

  @Override
  public DriverPlugin driverPlugin() {
    return null;
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return new ExecutorPlugin() {
      @Override
      public void onTaskStart() {
        TaskContext task = TaskContext.get();
        if (task.getLocalProperty(SWITCH) != null
            && task.partitionId() == 1
            && task.attemptNumber() == 0) {
          TaskCompletionListener fail =
              _ -> {
                throw new IllegalStateException("planned failure");
              };
          task.addTaskCompletionListener(fail);
        }
      }
    };
  }
}
